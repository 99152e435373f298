// The kernel is AssemblyScript. docs/engine.md explains how it works.
//
// A card is suit × 16 + rank, where ranks 0 to 9 are 2 3 4 5 6 Q J K 7 A. A set of cards is a u64 with one bit a
// card, so each suit has a 16-bit lane. The caller renames suits so that trumps are always the top lane.

export const TRUMP: i32 = 3;
/** The lowest bit of every lane. */
export const LANES: u64 = 0x0001_0001_0001_0001;
export const DECK: u64 = LANES * 0x3ff;
/** The 2 to the 6 of every suit. */
export const WORTHLESS: u64 = LANES * 0x1f;
export const NO_CARD: i32 = -1;

/** The points of each set of the five high ranks of a suit. */
const HONOUR_POINTS = memory.data(32);
export const RANK_POINTS = memory.data(16);

/** The values come from the game's one table of them. */
export function setRankPoints(rank: i32, points: i32): void {
  store<u8>(RANK_POINTS + rank, points);
  for (let honours = 0; honours < 32; honours++) {
    let total = 0;
    for (let high = 0; high < 5; high++) total += ((honours >> high) & 1) * pointsOf(5 + high);
    store<u8>(HONOUR_POINTS + honours, total);
  }
}

export function suitOf(card: i32): i32 {
  return card >> 4;
}

export function rankOf(card: i32): i32 {
  return card & 15;
}

export function bit(card: i32): u64 {
  return u64(1) << u64(card);
}

export function pointsOf(card: i32): i32 {
  return i32(load<u8>(rankOf(card), RANK_POINTS));
}

/** 0 for a worthless card, 1 for a picture, 2 for the 7 or the ace. */
export function tierOf(card: i32): i32 {
  return i32(rankOf(card) >= 5) + i32(rankOf(card) >= 8);
}

export function suitCards(suit: i32): u64 {
  return u64(0x3ff) << u64(suit << 4);
}

/** One suit of a set, as ten bits. */
export function ranksIn(cards: u64, suit: i32): i32 {
  return i32(cards >> u64(suit << 4)) & 0x3ff;
}

export function pointsOfRanks(ranks: i32): i32 {
  return i32(load<u8>(ranks >> 5, HONOUR_POINTS));
}

export function pointsIn(cards: u64): i32 {
  let points = 0;
  for (let suit = 0; suit < 4; suit++) points += pointsOfRanks(ranksIn(cards, suit));
  return points;
}

export function sizeOf(cards: u64): i32 {
  return i32(popcnt(cards));
}

export function lowest(cards: u64): i32 {
  return i32(ctz(cards));
}

/** `NO_CARD` for an empty set. */
export function highest(cards: u64): i32 {
  return 63 - i32(clz(cards));
}

/** The card of a set that has `index` cards below it. */
export function nthCard(cards: u64, index: i32): i32 {
  for (let skipped = 0; skipped < index; skipped++) cards &= cards - 1;
  return lowest(cards);
}

/** Branch-free, since the comparison is rarely predictable. */
export function capped(value: i32, cap: i32): i32 {
  return select<i32>(value, cap, value < cap);
}

export function larger(a: i32, b: i32): i32 {
  return select<i32>(a, b, a > b);
}
