// Rows of floats that say how the objective changes with each number of a fixed-point row.
import {
  activeAt,
  LINE_BYTES,
  OUTPUTS,
  ROW_BYTES,
  UNIT,
  WIDTH,
} from '../../src/games/sueca/engine/kernel/vector';

export const SLOPE_BYTES: i32 = WIDTH * 4;

/** A matrix's outputs' slopes, each twice over, as its lines are laid out. */
const DOUBLED = memory.data(OUTPUTS * 8, 64);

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

export function addSlope(out: usize, slope: usize): void {
  for (let at = 0; at < SLOPE_BYTES; at += 16) addTo(out + at, v128.load(slope + at));
}

export function clearSlope(slope: usize, count: i32): void {
  for (let at = 0; at < count * 4; at += 16) v128.store(slope + at, f32x4.splat(0));
}

/** Adds the first `count` slopes, where the row's own numbers are positive. */
export function addWherePositive(out: usize, slope: usize, row: usize, count: i32): void {
  for (let at = 0; at < count * 4; at += 16) addTo(out + at, where(floatsAt(row, at), v128.load(slope + at)));
}

/** The row that `activeDot` dots with its weights. */
export function writeActive(out: usize, a: usize, b: usize, c: usize, d: usize, e: usize): void {
  for (let at = 0; at < ROW_BYTES; at += 16) v128.store(out + at, activeAt(a, b, c, d, e, at));
}

/** The reverse of `activeDot`. Writes `sumSlope`, and adds to `weightSlope`. */
export function backThroughDot(
  slope: f32,
  active: usize,
  weights: usize,
  sumSlope: usize,
  weightSlope: usize,
): void {
  for (let at = 0; at < SLOPE_BYTES; at += 16) {
    const scale = where(floatsAt(active, at), f32x4.splat(slope));
    addTo(weightSlope + at, f32x4.mul(scale, floatsAt(active, at)));
    v128.store(sumSlope + at, f32x4.mul(scale, floatsAt(weights, at)));
  }
}

function backThroughColumn(pair: v128, line: usize, gradient: usize, start: i32): v128 {
  let total = f32x4.splat(0);
  for (let at = start; at < 2 * LINE_BYTES; at += 64) {
    addTo(gradient + at, f32x4.mul(v128.load(DOUBLED + at), pair));
    total = f32x4.add(total, f32x4.mul(v128.load(DOUBLED + at), floatsAt(line, at)));
  }
  return total;
}

function backThroughLine(input: usize, inputSlope: usize, line: usize, gradient: usize): void {
  const pair = f32x4.mul(
    f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_s(v128.load32_splat(input))),
    f32x4.splat(UNIT),
  );
  const total = f32x4.add(
    f32x4.add(backThroughColumn(pair, line, gradient, 0), backThroughColumn(pair, line, gradient, 32)),
    f32x4.add(backThroughColumn(pair, line, gradient, 16), backThroughColumn(pair, line, gradient, 48)),
  );
  const first = f32x4.extract_lane(total, 0) + f32x4.extract_lane(total, 2);
  const second = f32x4.extract_lane(total, 1) + f32x4.extract_lane(total, 3);
  store<f32>(inputSlope, load<f32>(inputSlope) + first);
  store<f32>(inputSlope, load<f32>(inputSlope, 4) + second, 4);
}

/** The reverse of `multiply`. Adds to `inputSlope`, except where both inputs of a pair are off. */
function backThroughMatrix(
  outSlope: usize,
  input: usize,
  inputSlope: usize,
  pairs: i32,
  matrix: usize,
  gradient: usize,
): void {
  for (let index = 0; index < 2 * OUTPUTS; index++)
    store<f32>(DOUBLED + (index << 2), load<f32>(outSlope + ((index >> 1) << 2)));
  for (let index = 0; index < pairs; index++) {
    const pair = input + (index << 2);
    const line = index * LINE_BYTES;
    if (load<i32>(pair) !== 0)
      backThroughLine(pair, inputSlope + (index << 3), matrix + line, gradient + 2 * line);
  }
}

/** A network's gradient is laid out as its weights are, at twice the size. This ties the two together. */
export function originOf(weights: usize, gradient: usize): usize {
  return gradient - 2 * weights;
}

export function gradientOf(origin: usize, weights: usize): usize {
  return origin + 2 * weights;
}

/** Adds a slope to the gradient of each of the `count` rows listed. */
export function creditFacts(origin: usize, list: usize, count: i32, slope: usize): void {
  for (let index = 0; index < count; index++)
    addSlope(gradientOf(origin, load<usize>(list + (index << 2))), slope);
}

/** The reverse of `layer`. Adds to `inputSlope`, and clears `outSlope`. */
export function backThroughLayer(
  origin: usize,
  outSlope: usize,
  outputs: i32,
  input: usize,
  inputSlope: usize,
  inputs: i32,
  matrices: usize,
): void {
  for (let done = 0; done < outputs; done += OUTPUTS) {
    const matrix = matrices + done * inputs * 2;
    backThroughMatrix(
      outSlope + done * 4,
      input,
      inputSlope,
      inputs >> 1,
      matrix,
      gradientOf(origin, matrix),
    );
  }
  clearSlope(outSlope, outputs);
}
