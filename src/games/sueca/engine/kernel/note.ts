// What is known of a position, in 24 bits. Bits 0–7: a lower bound on the points still to win; 8–15: an upper bound;
// 16–19: the place in the leader's hand of a lead that has succeeded, plus one; 20–23: the tricks left.
import { capped, larger } from './cards';

export const NOTE_BITS: u64 = 24;
export const NO_PLACE: i32 = -1;

export function makeNote(low: i32, high: i32, leadPlace: i32, tricks: i32): i32 {
  return low | (high << 8) | ((leadPlace + 1) << 16) | (tricks << 20);
}

export function lowOf(note: i32): i32 {
  return note & 255;
}

export function highOf(note: i32): i32 {
  return (note >> 8) & 255;
}

export function leadPlaceOf(note: i32): i32 {
  return ((note >> 16) & 15) - 1;
}

export function tricksOf(note: i32): i32 {
  return (note >> 20) & 15;
}

/**
 * Adds to `known` what follows from a note on another position of the same shape. The same play wins the same
 * cards in both, so at worst a pair's cards are all those that lose points, and at best all those that gain.
 */
export function inferFrom(known: i32, other: i32, drift: i32): i32 {
  const low = larger(lowOf(known), lowOf(other) - (drift & 255));
  const high = capped(highOf(known), highOf(other) + (drift >> 8));
  const isBetterLead = i32(leadPlaceOf(known) === NO_PLACE) | i32(low > lowOf(known));
  return makeNote(low, high, leadPlaceOf(select<i32>(other, known, isBetterLead)), tricksOf(known));
}
