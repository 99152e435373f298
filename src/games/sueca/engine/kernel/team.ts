// Threads that solve one position all run the same search. They share the bounds of large positions, and each
// puts off a move that another is searching, so that they spread over the moves that must all be tried.
import { handOf } from './hands';
import { recallShared, rememberShared } from './host';
import { inferFrom, NOTE_BITS, tricksOf } from './note';
import { driftOf, HONOUR_BITS } from './shape';

/** Smaller positions are too many to be worth a call out of the kernel. */
const FEWEST_SHARED: i32 = 5;
/** By `setTeamwork`'s argument: the fewest tricks of a shared position. */
const SHARED_FROM: StaticArray<i32> = [11, 7, FEWEST_SHARED];

let fewestShared = 11;

/** 0: alone. 1: alone so far, leaving the largest positions for a helper to start from. 2: together. */
export function setTeamwork(degree: i32): void {
  fewestShared = SHARED_FROM[degree];
}

export function isShared(tricks: i32): bool {
  return tricks >= fewestShared;
}

/** Whether the positions after this trick are shared, without which nobody could use another's result. */
export function isDivided(cardsHeld: i32): bool {
  return cardsHeld > 4 * fewestShared;
}

/** Small positions come so fast that they would push the large ones out of a common table. */
function shelfOf(note: i32): i32 {
  return min(tricksOf(note) - FEWEST_SHARED, 2);
}

/** Into 26 bits, so that the honours and a note fit one JavaScript number. */
function foldHonours(honours: u64): u64 {
  return u64(u32(honours >> 11) | u32(honours >> 38));
}

function unfoldHonours(folded: u64): u64 {
  return ((folded << 11) | (folded << 38)) & HONOUR_BITS;
}

/** Adds to the note `known` what follows from the last position of this shape that any thread has searched. */
export function askTeam(a: u64, b: u64, honours: u64, known: i32): i32 {
  const found = u64(recallShared(shelfOf(known), i32(a), i32(a >> 32), i32(b), i32(b >> 32)));
  if (found === 0) return known;
  return inferFrom(known, i32(found), driftOf(unfoldHonours(found >> NOTE_BITS), honours));
}

export function tellTeam(a: u64, b: u64, honours: u64, note: i32): void {
  const finding = f64((foldHonours(honours) << NOTE_BITS) | u64(note));
  rememberShared(shelfOf(note), i32(a), i32(a >> 32), i32(b), i32(b >> 32), finding);
}

/** A hash, never 0. Two moves that share one only change the order of the search. */
export function markOf(seat: i32, trick: i32, card: i32): i32 {
  let mixed = u64((trick << 8) | (seat << 6) | card);
  for (let holder = 0; holder < 4; holder++)
    mixed = (rotl(mixed, 29) ^ handOf(holder)) * 0x9e37_79b9_7f4a_7c15;
  return i32(mixed >> 32) | 1;
}
