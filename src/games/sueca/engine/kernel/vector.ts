// Rows of 64 fixed-point numbers, by address. Each is an i16 in 1024ths, so every machine gives the same bits.
// The sums are written out, so that they stay in registers.

export const WIDTH: i32 = 64;
export const ROW_BYTES: i32 = WIDTH * 2;
export const FRACTION_BITS: i32 = 10;
export const UNIT: f32 = 1 / f32(1 << FRACTION_BITS);

function positive(value: v128): v128 {
  return i16x8.max_s(value, i16x8.splat(0));
}

/** Adds to the row `start` the `count` rows whose addresses are listed at `list`. */
export function sumRows(out: usize, start: usize, list: usize, count: i32): void {
  let s0 = v128.load(start, 0);
  let s1 = v128.load(start, 16);
  let s2 = v128.load(start, 32);
  let s3 = v128.load(start, 48);
  let s4 = v128.load(start, 64);
  let s5 = v128.load(start, 80);
  let s6 = v128.load(start, 96);
  let s7 = v128.load(start, 112);
  for (let index = 0; index < count; index++) {
    const row = load<usize>(list + (index << 2));
    s0 = i16x8.add_sat_s(s0, v128.load(row, 0));
    s1 = i16x8.add_sat_s(s1, v128.load(row, 16));
    s2 = i16x8.add_sat_s(s2, v128.load(row, 32));
    s3 = i16x8.add_sat_s(s3, v128.load(row, 48));
    s4 = i16x8.add_sat_s(s4, v128.load(row, 64));
    s5 = i16x8.add_sat_s(s5, v128.load(row, 80));
    s6 = i16x8.add_sat_s(s6, v128.load(row, 96));
    s7 = i16x8.add_sat_s(s7, v128.load(row, 112));
  }
  v128.store(out, s0, 0);
  v128.store(out, s1, 16);
  v128.store(out, s2, 32);
  v128.store(out, s3, 48);
  v128.store(out, s4, 64);
  v128.store(out, s5, 80);
  v128.store(out, s6, 96);
  v128.store(out, s7, 112);
}

/** The sum of the positive parts of five rows that lie one after another. */
export function poolRows(out: usize, rows: usize): void {
  for (let at = 0; at < ROW_BYTES; at += 16) {
    const from = rows + at;
    const first = i16x8.add_sat_s(positive(v128.load(from)), positive(v128.load(from, ROW_BYTES)));
    const second = i16x8.add_sat_s(
      positive(v128.load(from, 2 * ROW_BYTES)),
      positive(v128.load(from, 3 * ROW_BYTES)),
    );
    const last = positive(v128.load(from, 4 * ROW_BYTES));
    v128.store(out + at, i16x8.add_sat_s(i16x8.add_sat_s(first, second), last));
  }
}

function rescaled(low: v128, high: v128, floor: i16): v128 {
  const narrow = i16x8.narrow_i32x4_s(i32x4.shr_s(low, FRACTION_BITS), i32x4.shr_s(high, FRACTION_BITS));
  return i16x8.max_s(narrow, i16x8.splat(floor));
}

/**
 * Writes half a row: `pairs` pairs of inputs times a matrix, and no less than `floor`. The matrix has a row for
 * each pair, in which the two weights of each output lie side by side.
 */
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
    const row = matrix + index * ROW_BYTES;
    s0 = i32x4.add(s0, i32x4.dot_i16x8_s(pair, v128.load(row, 0)));
    s1 = i32x4.add(s1, i32x4.dot_i16x8_s(pair, v128.load(row, 16)));
    s2 = i32x4.add(s2, i32x4.dot_i16x8_s(pair, v128.load(row, 32)));
    s3 = i32x4.add(s3, i32x4.dot_i16x8_s(pair, v128.load(row, 48)));
    s4 = i32x4.add(s4, i32x4.dot_i16x8_s(pair, v128.load(row, 64)));
    s5 = i32x4.add(s5, i32x4.dot_i16x8_s(pair, v128.load(row, 80)));
    s6 = i32x4.add(s6, i32x4.dot_i16x8_s(pair, v128.load(row, 96)));
    s7 = i32x4.add(s7, i32x4.dot_i16x8_s(pair, v128.load(row, 112)));
  }
  v128.store(out, rescaled(s0, s1, floor), 0);
  v128.store(out, rescaled(s2, s3, floor), 16);
  v128.store(out, rescaled(s4, s5, floor), 32);
  v128.store(out, rescaled(s6, s7, floor), 48);
}

function activeTerm(a: usize, b: usize, weights: usize, at: i32): v128 {
  const active = positive(i16x8.add_sat_s(v128.load(a + at), v128.load(b + at)));
  return i32x4.dot_i16x8_s(active, v128.load(weights + at));
}

/** The positive part of the sum of two rows, dotted with a third. */
export function activeDot(a: usize, b: usize, weights: usize): f32 {
  let total = i32x4.add(activeTerm(a, b, weights, 0), activeTerm(a, b, weights, 16));
  total = i32x4.add(total, i32x4.add(activeTerm(a, b, weights, 32), activeTerm(a, b, weights, 48)));
  total = i32x4.add(total, i32x4.add(activeTerm(a, b, weights, 64), activeTerm(a, b, weights, 80)));
  total = i32x4.add(total, i32x4.add(activeTerm(a, b, weights, 96), activeTerm(a, b, weights, 112)));
  const low = i32x4.extract_lane(total, 0) + i32x4.extract_lane(total, 1);
  return f32(low + i32x4.extract_lane(total, 2) + i32x4.extract_lane(total, 3)) * (UNIT * UNIT);
}
