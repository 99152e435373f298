// What the policy is told. Each fact picks one learned row, and uses only what the seat to move may know: its
// own hand, the cards that it has not seen (never who holds them), and what has been played and shown.
// A worthless card is known only by its place among those left, so positions that play alike look alike.
import { bit, capped, LANES, larger, rankOf, ranksIn, sizeOf, suitOf, tierOf, TRUMP } from './cards';
import { Table } from './table';
import { TELL_KINDS } from './tells';
import { arePartners, bestOf, EMPTY_TRICK, ledOf, playedOf, potOf, winnerOf } from './trick';

// The first row of each kind of fact.
const HONOURS: i32 = 0;
const SMALL_CARDS: i32 = HONOURS + 2 * 243;
const TOP_CARDS: i32 = SMALL_CARDS + 4 * 64;
const VOIDS: i32 = TOP_CARDS + 4 * 64;
const LENGTHS: i32 = VOIDS + 4 * 64;
const TELLS: i32 = LENGTHS + 4 * 7 * 11;
const LEAD: i32 = TELLS + 4 * 3 * TELL_KINDS;
const POT: i32 = LEAD + 4 * 4 * 3 * 3;
const STAGE: i32 = POT + 4 * 2 * 6;
const SHOWN: i32 = STAGE + 10 * 4;
const SCORE: i32 = SHOWN + 4 * 4;
const STRENGTH: i32 = SCORE + 2 * 25;
const DANGER: i32 = STRENGTH + 6 * 8 * 3;
const RANK: i32 = DANGER + 3 * 4 * 4 * 6;
const STANDING: i32 = RANK + 4 * 6 * 2;
const EFFECT: i32 = STANDING + 2 * 4 * 4 * 3 * 3;
const VERDICT: i32 = EFFECT + 4 * 2 * 2 * 4 * 3 * 2;
export const FACT_ROWS: i32 = VERDICT + 10 * 4;

/** Five bits read as five digits in base 3. */
const TERNARY = memory.data(32);
for (let bits = 1; bits < 32; bits++)
  store<u8>(TERNARY + bits, (bits & 1) + 3 * load<u8>(TERNARY + (bits >> 1)));

/** By five own ranks × 32 + five unseen ranks: a 1, and then a bit for each card left, set if it is the seat's. */
const PATTERNS = memory.data(32 * 32);
for (let index = 0; index < 32 * 32; index++) {
  let pattern = 1;
  for (let rank = 4; rank >= 0; rank--)
    if (((index >> rank) & 33) !== 0) pattern = 2 * pattern + ((index >> (rank + 5)) & 1);
  store<u8>(PATTERNS + index, pattern);
}

function patternOf(own: i32, unseen: i32): i32 {
  return i32(load<u8>((own << 5) | unseen, PATTERNS));
}

// In the facts of a suit, `own` and `unseen` are its ranks, and `role` is from `roleOf`.

/** Bit 0: the suit is trumps. Bit 1: it was led. */
export function roleOf(trick: i32, suit: i32): i32 {
  return i32(suit === TRUMP) + 2 * (i32(trick !== EMPTY_TRICK) & i32(suit === ledOf(trick)));
}

/** One bit for each of the next three seats. */
export function voidsIn(voids: i32, seat: i32, suit: i32): i32 {
  return ((((voids >> (suit * 4)) & 15) * 17) >> (seat + 1)) & 7;
}

/** The number of cards down, and whether the partner is winning them. */
export function turnOf(trick: i32, seat: i32): i32 {
  return playedOf(trick) * 2 + (i32(trick !== EMPTY_TRICK) & i32(arePartners(winnerOf(trick), seat)));
}

export function honoursFact(role: i32, own: i32, unseen: i32): i32 {
  return (
    HONOURS + (role & 1) * 243 + i32(load<u8>(own >> 5, TERNARY)) + 2 * i32(load<u8>(unseen >> 5, TERNARY))
  );
}

export function smallCardsFact(role: i32, own: i32, unseen: i32): i32 {
  return SMALL_CARDS + role * 64 + patternOf(own & 31, unseen & 31);
}

/** Which of the five highest cards left are the seat's. */
export function topCardsFact(role: i32, own: i32, unseen: i32): i32 {
  const small = popcnt((own | unseen) & 31);
  const whole = ((patternOf(own >> 5, unseen >> 5) - 1) << small) + patternOf(own & 31, unseen & 31);
  return TOP_CARDS + role * 64 + (whole >> larger(popcnt(own | unseen) - 5, 0));
}

export function voidsFact(role: i32, inSuit: i32, inTrumps: i32): i32 {
  return VOIDS + role * 64 + inSuit * 8 + inTrumps;
}

export function lengthsFact(role: i32, own: i32, unseen: i32): i32 {
  return LENGTHS + (role * 7 + capped(popcnt(own), 6)) * 11 + popcnt(unseen);
}

/** What the seat `steps` on last did in the suit. `tells` is from `tellsFrom`. */
export function tellFact(role: i32, tells: i32, steps: i32): i32 {
  return TELLS + (role * 3 + steps - 1) * TELL_KINDS + ((tells >> (4 * steps)) & 15);
}

/** Who is winning the trick, how, and how many unseen cards of that suit are higher. */
export function leadFact(trick: i32, seat: i32, unseen: u64): i32 {
  const best = bestOf(trick);
  const way = i32(suitOf(best) === TRUMP) + i32(ledOf(trick) === TRUMP);
  const above = capped(popcnt(ranksIn(unseen, suitOf(best)) >> rankOf(best)), 2);
  const lead = ((playedOf(trick) * 4 + ((winnerOf(trick) - seat) & 3)) * 3 + way) * 3 + above;
  return LEAD + select<i32>(0, lead, trick === EMPTY_TRICK);
}

export function potFact(trick: i32, turn: i32): i32 {
  const pot = potOf(trick);
  return POT + turn * 6 + i32(pot > 0) + i32(pot > 3) + i32(pot > 9) + i32(pot > 13) + i32(pot > 19);
}

function stageOf(trick: i32, own: u64): i32 {
  return (sizeOf(own) - 1) * 4 + playedOf(trick);
}

export function stageFact(trick: i32, own: u64): i32 {
  return STAGE + stageOf(trick, own);
}

/** Where the shown trump lies and how high it is, until it is played. */
export function shownFact(table: Table, held: u64): i32 {
  const isHeld = i32((held & bit(table.shown)) !== 0);
  return SHOWN + isHeld * (((table.dealer - table.seat) & 3) * 4 + 1 + tierOf(table.shown));
}

/** The points taken by the seat's pair (side 0) or the other, in fives, so that 61 and 91 each begin a row. */
export function scoreFact(table: Table, side: i32): i32 {
  const points = select<i32>(table.otherPoints, table.points, (table.seat ^ side) & 1);
  return SCORE + side * 25 + (((points + 4) * 205) >> 10);
}

/** The seat's trumps, the unseen ones, and the seat's aces and 7s of other suits. */
export function strengthFact(own: u64, unseen: u64): i32 {
  const trumps = capped(popcnt(ranksIn(own, TRUMP)), 5) * 8 + capped(popcnt(ranksIn(unseen, TRUMP)), 7);
  return STRENGTH + trumps * 3 + capped(sizeOf(own & ((LANES >> 16) * 0x300)), 2);
}

/** What the seats still to play may do: whether each lacks the suit led or trumps, and how much of it is out. */
export function dangerFact(trick: i32, inLed: i32, inTrumps: i32, unseen: u64): i32 {
  const played = playedOf(trick);
  const toPlay = 7 >> played;
  const lacks = (inLed & toPlay) * 4 + (inTrumps & toPlay);
  const danger = (played * 16 + lacks) * 6 + capped(popcnt(ranksIn(unseen, ledOf(trick))), 5);
  return DANGER + select<i32>(danger, 0, i32(played === 1) | i32(played === 2));
}

export function rankFact(role: i32, card: i32, takesLead: i32): i32 {
  return RANK + (role * 6 + larger(rankOf(card) - 4, 0)) * 2 + takesLead;
}

/** How many unseen cards, and how many of the seat's own, lie above and below the card. */
export function standingFact(role: i32, card: i32, own: i32, unseen: i32): i32 {
  const below = (1 << rankOf(card)) - 1;
  const amongUnseen = capped(popcnt(unseen & ~below), 3) * 4 + capped(popcnt(unseen & below), 3);
  const amongOwn = capped(popcnt(own & ~below) - 1, 2) * 3 + capped(popcnt(own & below), 2);
  return STANDING + ((role & 1) * 16 + amongUnseen) * 9 + amongOwn;
}

export function effectFact(role: i32, card: i32, takesLead: i32, turn: i32, unseen: i32): i32 {
  const play = (turn * 2 + takesLead) * 4 + role;
  return EFFECT + (play * 3 + tierOf(card)) * 2 + i32(unseen >> rankOf(card) === 0);
}

/** Not an input: the row that weighs a card's features, which differs as the deal goes on. */
export function verdictRow(trick: i32, own: u64): i32 {
  return VERDICT + stageOf(trick, own);
}
