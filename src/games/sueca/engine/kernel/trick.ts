// A trick in progress is one i32. Bits 0–5: the winning card; 6–7: the suit led; 8–9: the winning seat;
// 10–12: how many cards are down; from 13: their points. An empty trick is 0.
import { bit, DECK, highest, NO_CARD, pointsOf, suitCards, suitOf, TRUMP, WORTHLESS } from './cards';

export const EMPTY_TRICK: i32 = 0;

export function bestOf(trick: i32): i32 {
  return trick & 63;
}

export function ledOf(trick: i32): i32 {
  return (trick >> 6) & 3;
}

export function winnerOf(trick: i32): i32 {
  return (trick >> 8) & 3;
}

export function playedOf(trick: i32): i32 {
  return (trick >> 10) & 7;
}

export function potOf(trick: i32): i32 {
  return trick >> 13;
}

export function seatAfter(seat: i32, steps: i32): i32 {
  return (seat + steps) & 3;
}

export function arePartners(a: i32, b: i32): bool {
  return ((a ^ b) & 1) === 0;
}

/** Within a trick a higher power wins: trumps are the top lane, and other suits than the one led have none. */
export function powerOf(card: i32, led: i32): i32 {
  return select<i32>(card, NO_CARD, i32(suitOf(card) === led) | i32(suitOf(card) === TRUMP));
}

/** The highest power that a hand can put on a suit. */
export function reachOf(hand: u64, led: i32): i32 {
  const following = hand & suitCards(led);
  return highest(select<u64>(following, hand & suitCards(TRUMP), following !== 0));
}

export function withCard(trick: i32, seat: i32, card: i32): i32 {
  const counted = trick + (1 << 10) + (pointsOf(card) << 13);
  if (trick === EMPTY_TRICK) return counted | card | (suitOf(card) << 6) | (seat << 8);
  const taken = (counted & ~0x33f) | card | (seat << 8);
  return select<i32>(taken, counted, powerOf(card, ledOf(trick)) > bestOf(trick));
}

/** The cards that still rank against a hand's own: those in other hands, and the one winning the trick. */
export function rivalsOf(others: u64, trick: i32): u64 {
  return select<u64>(others, others | bit(bestOf(trick)), trick === EMPTY_TRICK);
}

export function legalCards(hand: u64, trick: i32): u64 {
  const following = select<u64>(0, hand & suitCards(ledOf(trick)), trick === EMPTY_TRICK);
  return select<u64>(following, hand, following !== 0);
}

/** The legal cards, keeping only the lowest of worthless cards with no rival between them. */
export function distinctMoves(hand: u64, rivals: u64, trick: i32): u64 {
  const legal = legalCards(hand, trick);
  // The addition carries each card's bit up through the gaps, onto the next card that is left.
  const justAboveOwn = (legal << 1) + (DECK & ~(hand | rivals));
  return legal & ~(justAboveOwn & WORTHLESS);
}
