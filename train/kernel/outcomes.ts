// What a card leads to in the real deal, if everybody goes on with the policy's favourites.
import { sizeOf } from '../../src/games/sueca/engine/kernel/cards';
import { favouriteCard } from '../../src/games/sueca/engine/kernel/policy';
import { Table } from '../../src/games/sueca/engine/kernel/table';
import { foretell } from './critic';

/** The tricks played out, the present one included. With fewer, the critic's errors teach the policy wrong. */
export const HORIZON: i32 = 3;
const FEWEST_FORETOLD: i32 = 2;
const POINTS_A_GAME: f32 = 3;

const scratch = new Table();

/** The tricks that a play-out from here leaves to the critic. */
function tricksForetold(table: Table): i32 {
  const tricks = sizeOf(table.hand(table.seat)) - HORIZON;
  return tricks < FEWEST_FORETOLD ? 0 : tricks;
}

/** At the start of a trick: whether play-outs now go further than those of the last one did. */
export function horizonHasMoved(table: Table): bool {
  return sizeOf(table.hand(table.seat)) + 1 - HORIZON >= FEWEST_FORETOLD;
}

/** The final points of seats 0 and 2. */
export function outcomeAfter(table: Table, card: i32): f32 {
  const foretold = tricksForetold(table);
  scratch.copy(table);
  scratch.play(card);
  while (sizeOf(scratch.hand(scratch.seat)) > foretold) scratch.play(favouriteCard(scratch));
  return foretold === 0 ? f32(scratch.points) : foretell(scratch);
}

/** From 0 to 1: the chance of passing a line of the score, for points that may yet move by `spread`. */
function chanceOver(line: f32, points: f32, spread: f32): f32 {
  return min<f32>(1, max<f32>(0, 0.5 + (points - line) / spread));
}

/** An outcome's points and games, to the seat to move. */
export function worthOf(table: Table, outcome: f32): f32 {
  const points = (table.seat & 1) === 0 ? outcome : 120 - outcome;
  const spread = f32(tricksForetold(table)) * 4 + 1;
  const games =
    chanceOver(29.5, points, spread) + 2 * chanceOver(60, points, spread) + chanceOver(90.5, points, spread);
  return points + POINTS_A_GAME * games;
}
