import { sizeOf } from './cards';
import { favouriteCard } from './policy';
import { solve, stakeOf } from './search';
import { Table } from './table';

const scratch = new Table();

/**
 * Plays a card, then lets every seat play by the policy until `exactFrom` cards a hand are left, which are solved.
 * The low byte is the final points of seats 0 and 2; above it are the table's `takers`.
 */
export function playOut(table: Table, card: i32, exactFrom: i32): i32 {
  scratch.copy(table);
  scratch.play(card);
  while (sizeOf(scratch.hand(scratch.seat)) > exactFrom) scratch.play(favouriteCard(scratch));
  if (scratch.held() === 0) return scratch.points | (scratch.takers << 8);
  const stake = stakeOf(scratch);
  const value = solve(scratch, stake >> 1, stake);
  const even = (scratch.seat & 1) === 0 ? value : stake - value;
  // The solver counts no tricks, so a pair that takes no points from here is taken to win none.
  return (scratch.points + even) | ((scratch.takers | i32(even > 0) | (i32(even < stake) << 1)) << 8);
}
