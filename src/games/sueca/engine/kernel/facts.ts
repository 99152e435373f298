// What the policy is told. Each fact picks one learned row, and uses only what the seat to move may know: its
// own hand, the cards that it has not seen (never who holds them), and what has been played and shown.
import { bit, capped, LANES, rankOf, ranksIn, suitOf, sizeOf, tierOf, TRUMP } from './cards';
import { Table } from './table';
import { TELL_KINDS, tellOf } from './tells';
import {
  arePartners,
  bestOf,
  EMPTY_TRICK,
  ledOf,
  playedOf,
  potOf,
  powerOf,
  seatAfter,
  winnerOf,
} from './trick';

// The first row of each kind of fact.
const HONOURS: i32 = 0;
const SMALL_CARDS: i32 = HONOURS + 2 * 243;
const VOIDS: i32 = SMALL_CARDS + 4 * 36;
const LENGTHS: i32 = VOIDS + 4 * 64;
const TELLS: i32 = LENGTHS + 4 * 7 * 11;
const LEAD: i32 = TELLS + 4 * 3 * TELL_KINDS;
const POT: i32 = LEAD + 4 * 4 * 3 * 3;
const STAGE: i32 = POT + 4 * 2 * 6;
const SHOWN: i32 = STAGE + 10 * 4;
const SCORE: i32 = SHOWN + 4 * 4;
const STRENGTH: i32 = SCORE + 2 * 25;
const RANK: i32 = STRENGTH + 6 * 8 * 3;
const STANDING: i32 = RANK + 4 * 10 * 2;
const EFFECT: i32 = STANDING + 2 * 4 * 4 * 3 * 3;
export const FACT_ROWS: i32 = EFFECT + 4 * 2 * 2 * 4 * 3 * 2;

/** Five bits read as five digits in base 3. */
const TERNARY = memory.data(32);
for (let bits = 1; bits < 32; bits++)
  store<u8>(TERNARY + bits, (bits & 1) + 3 * load<u8>(TERNARY + (bits >> 1)));

function ownRanks(table: Table, suit: i32): i32 {
  return ranksIn(table.hand(table.seat), suit);
}

function unseenRanks(table: Table, suit: i32): i32 {
  return ranksIn(table.held() ^ table.hand(table.seat), suit);
}

/** Bit 0: the suit is trumps. Bit 1: it was led. */
function roleOf(table: Table, suit: i32): i32 {
  return i32(suit === TRUMP) + 2 * (i32(table.trick !== EMPTY_TRICK) & i32(suit === ledOf(table.trick)));
}

/** One bit for each of the next three seats. */
function voidsIn(table: Table, suit: i32): i32 {
  const seats = (table.voids >> (suit * 4)) & 15;
  return ((seats * 17) >> (table.seat + 1)) & 7;
}

/** The number of cards down, and whether the partner is winning them. */
function turnOf(table: Table): i32 {
  const isOurs = i32(table.trick !== EMPTY_TRICK) & i32(arePartners(winnerOf(table.trick), table.seat));
  return playedOf(table.trick) * 2 + isOurs;
}

export function honoursFact(table: Table, suit: i32): i32 {
  const own = i32(load<u8>(ownRanks(table, suit) >> 5, TERNARY));
  return (
    HONOURS + i32(suit === TRUMP) * 243 + own + 2 * i32(load<u8>(unseenRanks(table, suit) >> 5, TERNARY))
  );
}

export function smallCardsFact(table: Table, suit: i32): i32 {
  return (
    SMALL_CARDS +
    roleOf(table, suit) * 36 +
    popcnt(ownRanks(table, suit) & 31) * 6 +
    popcnt(unseenRanks(table, suit) & 31)
  );
}

export function voidsFact(table: Table, suit: i32): i32 {
  return VOIDS + roleOf(table, suit) * 64 + voidsIn(table, suit) * 8 + voidsIn(table, TRUMP);
}

export function lengthsFact(table: Table, suit: i32): i32 {
  return (
    LENGTHS +
    (roleOf(table, suit) * 7 + capped(popcnt(ownRanks(table, suit)), 6)) * 11 +
    popcnt(unseenRanks(table, suit))
  );
}

/** What the seat `steps` on last did in the suit. */
export function tellFact(table: Table, suit: i32, steps: i32): i32 {
  const tell = tellOf(table.tells, suit, seatAfter(table.seat, steps));
  return TELLS + (roleOf(table, suit) * 3 + steps - 1) * TELL_KINDS + tell;
}

/** Who is winning the trick, how, and how many unseen cards of that suit are higher. */
export function leadFact(table: Table): i32 {
  const trick = table.trick;
  if (trick === EMPTY_TRICK) return LEAD;
  const best = bestOf(trick);
  const way = i32(suitOf(best) === TRUMP) + i32(ledOf(trick) === TRUMP);
  const above = capped(popcnt(unseenRanks(table, suitOf(best)) >> rankOf(best)), 2);
  return LEAD + ((playedOf(trick) * 4 + ((winnerOf(trick) - table.seat) & 3)) * 3 + way) * 3 + above;
}

export function potFact(table: Table): i32 {
  const pot = potOf(table.trick);
  return POT + turnOf(table) * 6 + i32(pot > 0) + i32(pot > 3) + i32(pot > 9) + i32(pot > 13) + i32(pot > 19);
}

export function stageFact(table: Table): i32 {
  return STAGE + (sizeOf(table.hand(table.seat)) - 1) * 4 + playedOf(table.trick);
}

/** Where the shown trump lies and how high it is, until it is played. */
export function shownFact(table: Table): i32 {
  const isHeld = i32((table.held() & bit(table.shown)) !== 0);
  return SHOWN + isHeld * (((table.dealer - table.seat) & 3) * 4 + 1 + tierOf(table.shown));
}

/** The points taken by the seat's pair (side 0) or the other, in fives, so that 61 and 91 each begin a row. */
export function scoreFact(table: Table, side: i32): i32 {
  const points = select<i32>(table.otherPoints, table.points, (table.seat ^ side) & 1);
  return SCORE + side * 25 + (points + 4) / 5;
}

/** The seat's trumps, the unseen ones, and the seat's aces and 7s of other suits. */
export function strengthFact(table: Table): i32 {
  const trumps = capped(popcnt(ownRanks(table, TRUMP)), 5) * 8 + capped(popcnt(unseenRanks(table, TRUMP)), 7);
  return STRENGTH + trumps * 3 + capped(sizeOf(table.hand(table.seat) & ((LANES >> 16) * 0x300)), 2);
}

function takesLead(table: Table, card: i32): i32 {
  return i32(table.trick === EMPTY_TRICK) | i32(powerOf(card, ledOf(table.trick)) > bestOf(table.trick));
}

export function rankFact(table: Table, card: i32): i32 {
  return RANK + (roleOf(table, suitOf(card)) * 10 + rankOf(card)) * 2 + takesLead(table, card);
}

/** How many unseen cards, and how many of the seat's own, lie above and below the card. */
export function standingFact(table: Table, card: i32): i32 {
  const unseen = unseenRanks(table, suitOf(card));
  const own = ownRanks(table, suitOf(card));
  const below = (1 << rankOf(card)) - 1;
  const amongUnseen = capped(popcnt(unseen & ~below), 3) * 4 + capped(popcnt(unseen & below), 3);
  const amongOwn = capped(popcnt(own & ~below) - 1, 2) * 3 + capped(popcnt(own & below), 2);
  return STANDING + (i32(suitOf(card) === TRUMP) * 16 + amongUnseen) * 9 + amongOwn;
}

export function effectFact(table: Table, card: i32): i32 {
  const isMaster = i32(unseenRanks(table, suitOf(card)) >> rankOf(card) === 0);
  const play = (turnOf(table) * 2 + takesLead(table, card)) * 4 + roleOf(table, suitOf(card));
  return EFFECT + (play * 3 + tierOf(card)) * 2 + isMaster;
}
