// Rows of fixed-point numbers, by address. Each is an i16 in 1024ths, so every machine gives the same bits.
// The sums are written out, so that they stay in registers.

export const WIDTH: i32 = 96;
export const ROW_BYTES: i32 = WIDTH * 2;
const FRACTION_BITS: i32 = 10;
export const UNIT: f32 = 1 / f32(1 << FRACTION_BITS);

/** A matrix has this many outputs. It has a line for each pair of inputs, with each output's two weights together. */
export const OUTPUTS: i32 = 32;
export const LINE_BYTES: i32 = OUTPUTS * 4;

function positive(value: v128): v128 {
  return i16x8.max_s(value, i16x8.splat(0));
}

function sumOfFour(a: usize, b: usize, c: usize, d: usize, at: i32): v128 {
  return i16x8.add(
    i16x8.add(v128.load(a + at), v128.load(b + at)),
    i16x8.add(v128.load(c + at), v128.load(d + at)),
  );
}

/** Writes the sum of the eight rows whose addresses are listed at `list`, and adds its positive part to `pool`. */
export function sumRows(out: usize, pool: usize, list: usize): void {
  const a = load<usize>(list, 0);
  const b = load<usize>(list, 4);
  const c = load<usize>(list, 8);
  const d = load<usize>(list, 12);
  const e = load<usize>(list, 16);
  const f = load<usize>(list, 20);
  const g = load<usize>(list, 24);
  const h = load<usize>(list, 28);
  for (let at = 0; at < ROW_BYTES; at += 16) {
    const sum = i16x8.add_sat_s(sumOfFour(a, b, c, d, at), sumOfFour(e, f, g, h, at));
    v128.store(out + at, sum);
    v128.store(pool + at, i16x8.add_sat_s(v128.load(pool + at), positive(sum)));
  }
}

export function clearRow(row: usize): void {
  for (let at = 0; at < ROW_BYTES; at += 16) v128.store(row + at, i16x8.splat(0));
}

export function addRows(out: usize, a: usize, b: usize): void {
  for (let at = 0; at < ROW_BYTES; at += 16)
    v128.store(out + at, i16x8.add_sat_s(v128.load(a + at), v128.load(b + at)));
}

function rescaled(low: v128, high: v128, floor: i16): v128 {
  const narrow = i16x8.narrow_i32x4_s(i32x4.shr_s(low, FRACTION_BITS), i32x4.shr_s(high, FRACTION_BITS));
  return i16x8.max_s(narrow, i16x8.splat(floor));
}

/** Writes `pairs` pairs of inputs times a matrix, each output no less than `floor`. */
export function multiply(out: usize, input: usize, pairs: i32, matrix: usize, floor: i16): void {
  let s0 = i32x4.splat(0);
  let s1 = s0;
  let s2 = s0;
  let s3 = s0;
  let s4 = s0;
  let s5 = s0;
  let s6 = s0;
  let s7 = s0;
  for (let index = 0; index < pairs; index++) {
    const pair = v128.load32_splat(input + (index << 2));
    const line = matrix + index * LINE_BYTES;
    s0 = i32x4.add(s0, i32x4.dot_i16x8_s(pair, v128.load(line, 0)));
    s1 = i32x4.add(s1, i32x4.dot_i16x8_s(pair, v128.load(line, 16)));
    s2 = i32x4.add(s2, i32x4.dot_i16x8_s(pair, v128.load(line, 32)));
    s3 = i32x4.add(s3, i32x4.dot_i16x8_s(pair, v128.load(line, 48)));
    s4 = i32x4.add(s4, i32x4.dot_i16x8_s(pair, v128.load(line, 64)));
    s5 = i32x4.add(s5, i32x4.dot_i16x8_s(pair, v128.load(line, 80)));
    s6 = i32x4.add(s6, i32x4.dot_i16x8_s(pair, v128.load(line, 96)));
    s7 = i32x4.add(s7, i32x4.dot_i16x8_s(pair, v128.load(line, 112)));
  }
  v128.store(out, rescaled(s0, s1, floor), 0);
  v128.store(out, rescaled(s2, s3, floor), 16);
  v128.store(out, rescaled(s4, s5, floor), 32);
  v128.store(out, rescaled(s6, s7, floor), 48);
}

/** `outputs` of them, a matrix at a time. */
export function layer(
  out: usize,
  outputs: i32,
  input: usize,
  inputs: i32,
  matrices: usize,
  floor: i16,
): void {
  for (let done = 0; done < outputs; done += OUTPUTS)
    multiply(out + done * 2, input, inputs >> 1, matrices + done * inputs * 2, floor);
}

/** Eight numbers of the positive part of the sum of five rows. */
export function activeAt(a: usize, b: usize, c: usize, d: usize, e: usize, at: i32): v128 {
  return positive(i16x8.add_sat_s(sumOfFour(a, b, c, d, at), v128.load(e + at)));
}

/** The positive part of the sum of five rows, dotted with a sixth. */
export function activeDot(a: usize, b: usize, c: usize, d: usize, e: usize, weights: usize): f32 {
  let total = i32x4.splat(0);
  for (let at = 0; at < ROW_BYTES; at += 16)
    total = i32x4.add(total, i32x4.dot_i16x8_s(activeAt(a, b, c, d, e, at), v128.load(weights + at)));
  const low = i32x4.extract_lane(total, 0) + i32x4.extract_lane(total, 1);
  return f32(low + i32x4.extract_lane(total, 2) + i32x4.extract_lane(total, 3)) * (UNIT * UNIT);
}
