import { bit, lowest, sizeOf } from './cards';
import { taughtMoves } from './maxims';
import { bestLiked, favouriteCard, weighMoves } from './policy';
import { solve, stakeOf } from './search';
import { Table } from './table';

const scratch = new Table();
const trial = new Table();
const TRACE = memory.data(40);

function nextCard(table: Table, byRote: i32): i32 {
  return ((byRote >> table.seat) & 1) === 0
    ? favouriteCard(table)
    : lowest(taughtMoves(table, table.moves()));
}

/**
 * Plays a card, then lets every seat play by the policy until `exactFrom` cards a hand are left, which are solved.
 * The seats in `byRote` play by the maxims instead, and to the end, since they would miss what solving finds.
 * The low byte is the final points of seats 0 and 2; above it are the table's `takers`.
 */
export function playOut(table: Table, card: i32, exactFrom: i32, byRote: i32): i32 {
  const solved = byRote === 0 ? exactFrom : 0;
  scratch.copy(table);
  scratch.play(card);
  while (sizeOf(scratch.hand(scratch.seat)) > solved) scratch.play(nextCard(scratch, byRote));
  if (scratch.held() === 0) return scratch.points | (scratch.takers << 8);
  const stake = stakeOf(scratch);
  const value = solve(scratch, stake >> 1, stake);
  const even = (scratch.seat & 1) === 0 ? value : stake - value;
  // The solver counts no tricks, so a pair that takes no points from here is taken to win none.
  return (scratch.points + even) | ((scratch.takers | i32(even > 0) | (i32(even < stake) << 1)) << 8);
}

/** The final points of seats 0 and 2 under perfect play. */
function perfectPoints(table: Table): i32 {
  if (table.held() === 0) return table.points;
  const stake = stakeOf(table);
  const value = solve(table, stake >> 1, stake);
  return table.points + ((table.seat & 1) === 0 ? value : stake - value);
}

/** Of the cards that keep the result of perfect play, the one that the policy likes best. */
function perfectCard(table: Table, points: i32): i32 {
  let moves = table.moves();
  weighMoves(table, moves);
  while (sizeOf(moves) > 1) {
    const card = bestLiked(moves);
    trial.copy(table);
    trial.play(card);
    if (perfectPoints(trial) === points) return card;
    moves ^= bit(card);
  }
  return bestLiked(moves);
}

/** The line that `playOut` values, card by card. `tracedCard` gives those after the first. */
export function traceOut(table: Table, card: i32, exactFrom: i32): void {
  scratch.copy(table);
  scratch.play(card);
  let points = -1;
  for (let place = 0; scratch.held() !== 0; place++) {
    if (points < 0 && sizeOf(scratch.hand(scratch.seat)) <= exactFrom) points = perfectPoints(scratch);
    const next = points < 0 ? favouriteCard(scratch) : perfectCard(scratch, points);
    store<u8>(TRACE + place, next);
    scratch.play(next);
  }
}

export function tracedCard(place: i32): i32 {
  return load<u8>(TRACE + place);
}
