// The solver's table of bounds, for positions at the start of a trick. Keys are whole, so a hit is never false.
//
// A bucket is one cache line: three 16-byte keys, then three 4-byte notes. A note holds a byte each of: the lower
// bound, the upper bound, the best lead's place in the leader's hand plus one, and the tricks left.
import { DECK, LANES, WORTHLESS } from './cards';

const BUCKET_BYTES: usize = 64;
const WAYS: usize = 3;
const NOTES: usize = 48;
/** 32 MB, of which only the part in use is ever touched. */
const MOST_BITS: i32 = 19;
/** Short endings are many and cheap. They keep to a part that fits the processor's cache. */
const SHORT_BITS: i32 = 15;
const SHORT_TRICKS: i32 = 4;

const buckets =
  (heap.alloc((BUCKET_BYTES << MOST_BITS) + (BUCKET_BYTES << SHORT_BITS) + BUCKET_BYTES) + BUCKET_BYTES) &
  ~(BUCKET_BYTES - 1);
let mask: u32 = (1 << MOST_BITS) - 1;

export let keyA: u64 = 0;
export let keyB: u64 = 0;

/** Sets how much of the table is used, as a power of two of buckets. What it holds stays true. */
export function resizeMemo(bits: i32): void {
  mask = (1 << min(bits, MOST_BITS)) - 1;
}

/** Empties the part in use, since the large positions of an earlier deal would keep their places. */
export function clearMemo(): void {
  memory.fill(buckets, 0, usize(mask + 1) * BUCKET_BYTES);
  memory.fill(
    buckets + (BUCKET_BYTES << MOST_BITS),
    0,
    usize(min<u32>(mask + 1, 1 << SHORT_BITS)) * BUCKET_BYTES,
  );
}

/** Sets the key from the hands in order of play. Worthless cards are pushed together: only their order counts. */
export function makeKey(first: u64, second: u64, third: u64, fourth: u64): void {
  let held = first | second | third | fourth;
  let odd = second | fourth;
  let late = third | fourth;
  const gaps = ~held & DECK;
  for (let rank: u64 = 1; rank < 5; rank++) {
    const gap = gaps & (LANES << rank);
    const below = gap - (gap >> rank);
    // Adding bits to themselves moves them up one place.
    held += held & below;
    odd += odd & below;
    late += late & below;
  }
  keyA = odd | ((held & WORTHLESS) << 10);
  keyB = late | ((held & ~WORTHLESS) << 5);
}

export function bucketOf(tricks: i32): usize {
  const mixed = (keyA ^ (keyA >> 29)) * 0xbf58_476d_1ce4_e5b9 + (keyB ^ (keyB >> 31)) * 0x94d0_49bb_1331_11eb;
  const index = u32(mixed >> 40) & mask;
  const short = (1 << MOST_BITS) + (index & ((1 << SHORT_BITS) - 1));
  return buckets + usize(select<u32>(short, index, tricks <= SHORT_TRICKS)) * BUCKET_BYTES;
}

function holds(bucket: usize, way: usize, a: u64, b: u64): bool {
  return ((load<u64>(bucket + way * 16) ^ a) | (load<u64>(bucket + way * 16, 8) ^ b)) === 0;
}

/** The note kept under the current key, or 0. */
export function recall(bucket: usize): i32 {
  let note = select<i32>(load<i32>(bucket, NOTES), 0, holds(bucket, 0, keyA, keyB));
  note |= select<i32>(load<i32>(bucket + 4, NOTES), 0, holds(bucket, 1, keyA, keyB));
  return note | select<i32>(load<i32>(bucket + 8, NOTES), 0, holds(bucket, 2, keyA, keyB));
}

/** Writes over the same key, or else over the position with the fewest tricks, the oldest first. */
export function remember(bucket: usize, a: u64, b: u64, note: i32): void {
  let victim: usize = 0;
  for (let way: usize = 0; way < WAYS; way++) {
    if (holds(bucket, way, a, b)) {
      victim = way;
      break;
    }
    if (tricksOf(load<i32>(bucket + way * 4, NOTES)) <= tricksOf(load<i32>(bucket + victim * 4, NOTES)))
      victim = way;
  }
  for (let way = victim; way > 0; way--) {
    v128.store(bucket + way * 16, v128.load(bucket + way * 16 - 16));
    store<i32>(bucket + way * 4, load<i32>(bucket + way * 4 - 4, NOTES), NOTES);
  }
  store<u64>(bucket, a);
  store<u64>(bucket, b, 8);
  store<i32>(bucket, note, NOTES);
}

export function makeNote(low: i32, high: i32, leadPlace: i32, tricks: i32): i32 {
  return low | (high << 8) | ((leadPlace + 1) << 16) | (tricks << 24);
}

/** The tighter bounds of two notes on one position, either of which may be 0. */
export function mergeNotes(a: i32, b: i32): i32 {
  if (a === 0 || b === 0) return a | b;
  const surer = lowOf(a) >= lowOf(b) ? a : b;
  return makeNote(lowOf(surer), min(highOf(a), highOf(b)), leadPlaceOf(surer), tricksOf(a));
}

export function lowOf(note: i32): i32 {
  return note & 255;
}

export function highOf(note: i32): i32 {
  return (note >> 8) & 255;
}

/** −1 if no lead has succeeded yet. */
export function leadPlaceOf(note: i32): i32 {
  return ((note >> 16) & 255) - 1;
}

function tricksOf(note: i32): i32 {
  return note >> 24;
}
