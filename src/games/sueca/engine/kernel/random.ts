// SplitMix64. The kernel draws too often to call out for each number.
import { nthCard, sizeOf } from './cards';

let state: u64 = 0;

export function seedRandom(high: u32, low: u32): void {
  state = (u64(high) << 32) | u64(low);
}

function nextBits(): u64 {
  state += 0x9e37_79b9_7f4a_7c15;
  let bits = (state ^ (state >> 30)) * 0xbf58_476d_1ce4_e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d0_49bb_1331_11eb;
  return bits ^ (bits >> 31);
}

/** From 0 up to, but not including, 1. */
export function randomFraction(): f64 {
  return f64(i64(nextBits() >> 11)) / f64(i64(1) << 53);
}

export function randomBelow(limit: i32): i32 {
  return i32(((nextBits() >> 32) * u64(limit)) >> 32);
}

export function randomCard(cards: u64): i32 {
  return nthCard(cards, randomBelow(sizeOf(cards)));
}
