// A position's shape is who holds each suit's highest card, its second highest, and so on, as seen from the leader.
// Positions of one shape allow the same play with the same winners. They differ only in what the cards are worth,
// and that follows from which honours are left: the Q, J, K, 7 and A of each suit.
import { DECK, LANES, pointsOf, WORTHLESS } from './cards';

const HONOUR_RANKS: i32 = 5;
/** Where `shapeA` leaves room for the honours, in every lane. */
export const HONOUR_BITS: u64 = LANES * 0xf800;

/** By one suit's honours in two positions: the points that its cards lose from one to the other, and gain. */
const DRIFTS = memory.data(2 << (2 * HONOUR_RANKS));

/** Eleven bits a lane: the low bit of each card's seat, highest card first, and then a 1 that ends the suit. */
export let shapeA: u64 = 0;
/** Forty bits: the high bit of each card's seat. */
export let shapeB: u64 = 0;

/** Sets the shape from the hands in order of play. */
export function makeShape(first: u64, second: u64, third: u64, fourth: u64): void {
  const gaps = (DECK & ~(first | second | third | fourth)) << 1;
  let odd = ((second | fourth) << 1) | LANES;
  let late = (third | fourth) << 1;
  for (let place: u64 = 1; place <= 10; place++) {
    const gap = (gaps >> place) & LANES;
    const below = (gap << place) - gap;
    // Adding bits to themselves moves them up one place.
    odd += odd & below;
    late += late & below;
  }
  const paired = ((late >> 1) & 0x3ff_0000_03ff) | ((late >> 7) & 0xf_fc00_000f_fc00);
  shapeA = odd;
  shapeB = u64(u32(paired)) | ((paired >> 32) << 20);
}

/** The honours among some cards, placed in `HONOUR_BITS`. */
export function honoursIn(cards: u64): u64 {
  return (cards & ~WORTHLESS) << 6;
}

function topPoints(honours: i32): i32 {
  return honours === 0 ? 0 : pointsOf(HONOUR_RANKS + 31 - clz(honours));
}

function withoutTop(honours: i32): i32 {
  return honours === 0 ? 0 : honours ^ (1 << (31 - clz(honours)));
}

/** Call once the cards have their points. */
export function measureDrifts(): void {
  for (let pair = 1; pair < 1 << (2 * HONOUR_RANKS); pair++) {
    const before = pair >> HONOUR_RANKS;
    const after = pair & 31;
    const gain = topPoints(after) - topPoints(before);
    const ofLower = load<u16>(((withoutTop(before) << HONOUR_RANKS) | withoutTop(after)) << 1, DRIFTS);
    store<u16>(pair << 1, ofLower + (gain > 0 ? gain << 8 : -gain), DRIFTS);
  }
}

/** Between two positions of one shape, card by card: the points lost in the low byte, and those gained above. */
export function driftOf(before: u64, after: u64): i32 {
  const offsets = (before >> 5) | (after >> 10);
  const low = u32(offsets);
  const high = u32(offsets >> 32);
  return (
    i32(load<u16>(low & 0xffff, DRIFTS)) +
    i32(load<u16>(low >> 16, DRIFTS)) +
    i32(load<u16>(high & 0xffff, DRIFTS)) +
    i32(load<u16>(high >> 16, DRIFTS))
  );
}
