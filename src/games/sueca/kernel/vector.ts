// Rows of 32 floats, by address. There is no fused multiply-add, so every machine gives the same bits.

export const WIDTH: i32 = 32;
export const ROW_BYTES: i32 = WIDTH * 4;

export function relu(value: v128): v128 {
  return f32x4.pmax(value, f32x4.splat(0));
}

export function laneSum(value: v128): f32 {
  return (
    f32x4.extract_lane(value, 0) +
    f32x4.extract_lane(value, 1) +
    f32x4.extract_lane(value, 2) +
    f32x4.extract_lane(value, 3)
  );
}

export function clearRows(rows: usize, count: i32): void {
  for (let at = 0; at < count * ROW_BYTES; at += 16) v128.store(rows + at, f32x4.splat(0));
}

export function sumRows(out: usize, a: usize, b: usize, c: usize, d: usize): void {
  for (let at = 0; at < ROW_BYTES; at += 16) {
    const first = f32x4.add(v128.load(a + at), v128.load(b + at));
    v128.store(out + at, f32x4.add(first, f32x4.add(v128.load(c + at), v128.load(d + at))));
  }
}

/** Adds the positive part of a row. */
export function addActive(out: usize, row: usize): void {
  for (let at = 0; at < ROW_BYTES; at += 16)
    v128.store(out + at, f32x4.add(v128.load(out + at), relu(v128.load(row + at))));
}

/** Bit i is set where the row's entry i is positive. */
function positives(row: usize): i32 {
  let mask = 0;
  for (let at = 0; at < ROW_BYTES; at += 16)
    mask |= i32x4.bitmask(f32x4.gt(v128.load(row + at), f32x4.splat(0))) << (at >> 2);
  return mask;
}

/** Adds the positive part of `input` times a square matrix. Written out so that the sums stay in registers. */
export function addProduct(out: usize, input: usize, matrix: usize): void {
  let s0 = v128.load(out, 0);
  let s1 = v128.load(out, 16);
  let s2 = v128.load(out, 32);
  let s3 = v128.load(out, 48);
  let s4 = v128.load(out, 64);
  let s5 = v128.load(out, 80);
  let s6 = v128.load(out, 96);
  let s7 = v128.load(out, 112);
  for (let active = positives(input); active !== 0; active &= active - 1) {
    const scale = v128.load32_splat(input + (ctz(active) << 2));
    const row = matrix + ctz(active) * ROW_BYTES;
    s0 = f32x4.add(s0, f32x4.mul(scale, v128.load(row, 0)));
    s1 = f32x4.add(s1, f32x4.mul(scale, v128.load(row, 16)));
    s2 = f32x4.add(s2, f32x4.mul(scale, v128.load(row, 32)));
    s3 = f32x4.add(s3, f32x4.mul(scale, v128.load(row, 48)));
    s4 = f32x4.add(s4, f32x4.mul(scale, v128.load(row, 64)));
    s5 = f32x4.add(s5, f32x4.mul(scale, v128.load(row, 80)));
    s6 = f32x4.add(s6, f32x4.mul(scale, v128.load(row, 96)));
    s7 = f32x4.add(s7, f32x4.mul(scale, v128.load(row, 112)));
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

/** The positive part of the sum of two rows, dotted with a third. */
export function activeDot(a: usize, b: usize, weights: usize): f32 {
  let total = f32x4.splat(0);
  for (let at = 0; at < ROW_BYTES; at += 16) {
    const active = relu(f32x4.add(v128.load(a + at), v128.load(b + at)));
    total = f32x4.add(total, f32x4.mul(active, v128.load(weights + at)));
  }
  return laneSum(total);
}
