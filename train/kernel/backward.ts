// The policy run backwards: how the objective changes with each weight. Slopes are rows of 64 floats.
import { suitOf } from '../../src/games/sueca/engine/kernel/cards';
import {
  CARD,
  CONTEXT,
  CONTEXT_MATRICES,
  describeCard,
  FACTS_A_CARD,
  FACTS_A_PART,
  factsOf,
  HIDDEN,
  LAST_ROW,
  PART_COUNT,
  PARTS,
  POLICY_SIZE,
  POLICY_WEIGHTS,
  POOL,
  POOL_MATRIX,
  weightRow,
} from '../../src/games/sueca/engine/kernel/policy';
import { Table } from '../../src/games/sueca/engine/kernel/table';
import { ROW_BYTES, UNIT, WIDTH } from '../../src/games/sueca/engine/kernel/vector';

export const POLICY_GRADIENT = memory.data(POLICY_SIZE * 4, 64);

const SLOPE_BYTES: i32 = WIDTH * 4;
const PART_SLOPES = memory.data(PART_COUNT * SLOPE_BYTES, 64);
const POOL_SLOPE = memory.data(SLOPE_BYTES, 64);
const HIDDEN_SLOPE = memory.data(SLOPE_BYTES, 64);
const CONTEXT_SLOPE = memory.data(SLOPE_BYTES, 64);
const CARD_SLOPE = memory.data(SLOPE_BYTES, 64);
/** Half a row of slopes, each twice over, as a matrix's rows are laid out. */
const DOUBLED = memory.data(SLOPE_BYTES, 64);

function gradientOf(row: usize): usize {
  return POLICY_GRADIENT + 2 * (row - POLICY_WEIGHTS);
}

/** The four numbers of a fixed-point row that match the floats at byte `at` of a slope. */
function floatsAt(row: usize, at: i32): v128 {
  return f32x4.mul(f32x4.convert_i32x4_s(v128.load16x4_s(row + (at >> 1))), f32x4.splat(UNIT));
}

function where(gate: v128, value: v128): v128 {
  return v128.and(value, f32x4.gt(gate, f32x4.splat(0)));
}

function addTo(address: usize, value: v128): void {
  v128.store(address, f32x4.add(v128.load(address), value));
}

function addRow(out: usize, slope: usize): void {
  for (let at = 0; at < SLOPE_BYTES; at += 16) addTo(out + at, v128.load(slope + at));
}

function clearSlope(slope: usize): void {
  for (let at = 0; at < SLOPE_BYTES; at += 16) v128.store(slope + at, f32x4.splat(0));
}

function creditFacts(list: usize, count: i32, slope: usize): void {
  for (let index = 0; index < count; index++) addRow(gradientOf(load<usize>(list + (index << 2))), slope);
}

function backThroughPair(input: usize, inputSlope: usize, row: usize): void {
  const pair = f32x4.mul(
    f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_s(v128.load32_splat(input))),
    f32x4.splat(UNIT),
  );
  let total = f32x4.splat(0);
  for (let at = 0; at < SLOPE_BYTES; at += 16) {
    addTo(gradientOf(row) + at, f32x4.mul(v128.load(DOUBLED + at), pair));
    total = f32x4.add(total, f32x4.mul(v128.load(DOUBLED + at), floatsAt(row, at)));
  }
  const first = f32x4.extract_lane(total, 0) + f32x4.extract_lane(total, 2);
  const second = f32x4.extract_lane(total, 1) + f32x4.extract_lane(total, 3);
  store<f32>(inputSlope, load<f32>(inputSlope) + first);
  store<f32>(inputSlope, load<f32>(inputSlope, 4) + second, 4);
}

/** The reverse of `multiply`. Adds to `inputSlope`, except where both inputs of a pair are off. */
function backThroughMatrix(outSlope: usize, input: usize, inputSlope: usize, pairs: i32, matrix: i32): void {
  for (let index = 0; index < WIDTH; index++)
    store<f32>(DOUBLED + (index << 2), load<f32>(outSlope + ((index >> 1) << 2)));
  for (let index = 0; index < pairs; index++) {
    if (load<i32>(input + (index << 2)) !== 0)
      backThroughPair(input + (index << 2), inputSlope + (index << 3), weightRow(matrix + index));
  }
}

/** After `weighMoves`: `slope` is how the objective changes with the card's liking. */
export function backThroughCard(table: Table, card: i32, slope: f32): void {
  describeCard(table, card);
  for (let at = 0; at < SLOPE_BYTES; at += 16) {
    const sum = f32x4.add(floatsAt(CARD, at), floatsAt(CONTEXT, at));
    const scale = where(sum, f32x4.splat(slope));
    addTo(gradientOf(weightRow(LAST_ROW)) + at, f32x4.mul(scale, sum));
    v128.store(CARD_SLOPE + at, f32x4.mul(scale, floatsAt(weightRow(LAST_ROW), at)));
  }
  creditFacts(factsOf(PART_COUNT), FACTS_A_CARD, CARD_SLOPE);
  addRow(CONTEXT_SLOPE, CARD_SLOPE);
  addRow(PART_SLOPES + suitOf(card) * SLOPE_BYTES, CARD_SLOPE);
}

function backThroughPart(part: i32): void {
  const slope = PART_SLOPES + part * SLOPE_BYTES;
  for (let at = 0; at < SLOPE_BYTES; at += 16)
    addTo(slope + at, where(floatsAt(PARTS + part * ROW_BYTES, at), v128.load(POOL_SLOPE + at)));
  creditFacts(factsOf(part), FACTS_A_PART, slope);
  clearSlope(slope);
}

/** After every card's `backThroughCard`. Leaves the slopes clear for the next choice. */
export function backThroughTable(): void {
  for (let half = 0; half < 2; half++) {
    const slope = CONTEXT_SLOPE + (half * SLOPE_BYTES) / 2;
    backThroughMatrix(slope, HIDDEN, HIDDEN_SLOPE, WIDTH / 4, CONTEXT_MATRICES + (half * WIDTH) / 4);
  }
  for (let at = 0; at < SLOPE_BYTES / 2; at += 16)
    v128.store(HIDDEN_SLOPE + at, where(floatsAt(HIDDEN, at), v128.load(HIDDEN_SLOPE + at)));
  backThroughMatrix(HIDDEN_SLOPE, POOL, POOL_SLOPE, WIDTH / 2, POOL_MATRIX);
  for (let part = 0; part < PART_COUNT; part++) backThroughPart(part);
  clearSlope(CONTEXT_SLOPE);
  clearSlope(HIDDEN_SLOPE);
  clearSlope(POOL_SLOPE);
}
