// A network that sees every hand and foretells the points that the policy's play will bring. Training stops a
// play-out early and asks it instead, which is quicker and leaves out the luck of the later tricks.
//
//   pool  = the sum over the suits of (the sum of the suit's facts' rows)⁺
//   value = (pool × a matrix)⁺ · a last row
import { pointsIn } from '../../src/games/sueca/engine/kernel/cards';
import { Table } from '../../src/games/sueca/engine/kernel/table';
import {
  activeDot,
  clearRow,
  layer,
  ROW_BYTES,
  sumRows,
  WIDTH,
} from '../../src/games/sueca/engine/kernel/vector';
import { CRITIC_ROWS, listFacts } from './critic-facts';
import {
  addWherePositive,
  backThroughDot,
  backThroughLayer,
  clearSlope,
  creditFacts,
  gradientOf,
  originOf,
  SLOPE_BYTES,
} from './slopes';

export const CRITIC_FACTS_SIZE: i32 = CRITIC_ROWS * WIDTH;
export const CRITIC_SIZE: i32 = CRITIC_FACTS_SIZE + WIDTH + WIDTH * WIDTH;
export const CRITIC_WEIGHTS = memory.data(CRITIC_SIZE * 2, 64);
export const CRITIC_GRADIENT = memory.data(CRITIC_SIZE * 4, 64);
const LAST_ROW = CRITIC_WEIGHTS + CRITIC_FACTS_SIZE * 2;
const MATRICES = LAST_ROW + ROW_BYTES;
const ORIGIN = originOf(CRITIC_WEIGHTS, CRITIC_GRADIENT);
/** The points that an output of 1 stands for. */
const SCALE: f32 = 8;

const FACTS = memory.data(4 * 32, 16);
const PARTS = memory.data(4 * ROW_BYTES, 64);
const POOL = memory.data(ROW_BYTES, 64);
const HIDDEN = memory.data(ROW_BYTES, 64);
const ZEROS = memory.data(ROW_BYTES, 64);
const HIDDEN_SLOPE = memory.data(SLOPE_BYTES, 64);
const POOL_SLOPE = memory.data(SLOPE_BYTES, 64);
const PART_SLOPE = memory.data(SLOPE_BYTES, 64);

function rowOf(fact: i32): usize {
  return CRITIC_WEIGHTS + fact * ROW_BYTES;
}

/** At the start of a trick: the points that seats 0 and 2 can expect to end with. */
export function foretell(table: Table): f32 {
  listFacts(table, FACTS);
  for (let at = FACTS; at < FACTS + 4 * 32; at += 4) store<usize>(at, rowOf(load<i32>(at)));
  clearRow(POOL);
  for (let suit = 0; suit < 4; suit++) sumRows(PARTS + suit * ROW_BYTES, POOL, FACTS + suit * 32);
  layer(HIDDEN, WIDTH, POOL, WIDTH, MATRICES, 0);
  const leadersEdge = SCALE * activeDot(HIDDEN, ZEROS, ZEROS, ZEROS, ZEROS, LAST_ROW);
  return f32(table.points) + f32(pointsIn(table.held())) / 2 + (table.seat & 1 ? -leadersEdge : leadersEdge);
}

/** Moves `foretell` towards `outcome`. */
export function teachCritic(table: Table, outcome: f32): void {
  const miss = outcome - foretell(table);
  backThroughDot(
    (table.seat & 1 ? -miss : miss) / SCALE,
    HIDDEN,
    LAST_ROW,
    HIDDEN_SLOPE,
    gradientOf(ORIGIN, LAST_ROW),
  );
  backThroughLayer(ORIGIN, HIDDEN_SLOPE, WIDTH, POOL, POOL_SLOPE, WIDTH, MATRICES);
  for (let suit = 0; suit < 4; suit++) {
    addWherePositive(PART_SLOPE, POOL_SLOPE, PARTS + suit * ROW_BYTES, WIDTH);
    creditFacts(ORIGIN, FACTS + suit * 32, 8, PART_SLOPE);
    clearSlope(PART_SLOPE, WIDTH);
  }
  clearSlope(POOL_SLOPE, WIDTH);
}
