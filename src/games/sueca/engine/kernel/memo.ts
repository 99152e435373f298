// The solver's table of notes, for positions at the start of a trick. Shapes are kept whole, so a hit is never false.
//
// A bucket is one cache line of four entries, the newest first, and a shape always goes to the same one. An entry is
// two words: `shapeA` with the honours, and `shapeB` above the note.
import { inferFrom, NOTE_BITS, tricksOf } from './note';
import { driftOf, HONOUR_BITS } from './shape';

const BUCKET_BYTES: usize = 64;
const ENTRY_BYTES: usize = 16;
/** 16 MB, of which only the part in use is ever touched. */
const MOST_BITS: i32 = 18;
/** Short endings are many and cheap. They keep to a part that fits the processor's cache. */
const SHORT_BITS: i32 = 13;
const SHORT_TRICKS: i32 = 3;

const buckets =
  (heap.alloc((BUCKET_BYTES << MOST_BITS) + (BUCKET_BYTES << SHORT_BITS) + BUCKET_BYTES) + BUCKET_BYTES) &
  ~(BUCKET_BYTES - 1);
let mask: u32 = (1 << MOST_BITS) - 1;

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

export function bucketOf(a: u64, b: u64, tricks: i32): usize {
  const mixed = (a ^ (a >> 29)) * 0xbf58_476d_1ce4_e5b9 + b * 0x94d0_49bb_1331_11eb;
  const index = u32(mixed >> 40) & mask;
  const short = (1 << MOST_BITS) + (index & ((1 << SHORT_BITS) - 1));
  return buckets + usize(select<u32>(short, index, tricks <= SHORT_TRICKS)) * BUCKET_BYTES;
}

function hasShape(entry: usize, a: u64, b: u64): i32 {
  return i32((((load<u64>(entry) & ~HONOUR_BITS) ^ a) | ((load<u64>(entry, 8) >> NOTE_BITS) ^ b)) === 0);
}

/** One bit for each entry of the bucket that has the shape. */
function matchesIn(bucket: usize, a: u64, b: u64): i32 {
  return (
    hasShape(bucket, a, b) |
    (hasShape(bucket + ENTRY_BYTES, a, b) << 1) |
    (hasShape(bucket + 2 * ENTRY_BYTES, a, b) << 2) |
    (hasShape(bucket + 3 * ENTRY_BYTES, a, b) << 3)
  );
}

/** Adds to the note `known` what follows from every position of this shape in the table. */
export function recall(bucket: usize, a: u64, b: u64, honours: u64, known: i32): i32 {
  for (let matches = matchesIn(bucket, a, b); matches !== 0; matches &= matches - 1) {
    const entry = bucket + usize(ctz(matches)) * ENTRY_BYTES;
    known = inferFrom(known, load<i32>(entry, 8), driftOf(load<u64>(entry) & HONOUR_BITS, honours));
  }
  return known;
}

/** Writes over the same position, or else over the one with the fewest tricks, the oldest first. */
export function remember(bucket: usize, a: u64, b: u64, honours: u64, note: i32): void {
  let victim = bucket;
  for (let entry = bucket; entry < bucket + BUCKET_BYTES; entry += ENTRY_BYTES) {
    if (load<u64>(entry) === (a | honours) && load<u64>(entry, 8) >> NOTE_BITS === b) {
      victim = entry;
      break;
    }
    victim = select<usize>(entry, victim, tricksOf(load<i32>(entry, 8)) <= tricksOf(load<i32>(victim, 8)));
  }
  for (; victim > bucket; victim -= ENTRY_BYTES) v128.store(victim, v128.load(victim - ENTRY_BYTES));
  store<u64>(bucket, a | honours);
  store<u64>(bucket, (b << NOTE_BITS) | u64(note), 8);
}
