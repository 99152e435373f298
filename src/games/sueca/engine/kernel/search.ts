// Open-hand search. Every function answers one question: can the pair to move take `need` of the `stake` points
// not yet won? An answer of `need` or more is a lower bound on what it takes; a smaller one is an upper bound.
import {
  bit,
  capped,
  larger,
  lowest,
  NO_CARD,
  nthCard,
  pointsIn,
  pointsOfRanks,
  ranksIn,
  sizeOf,
  TRUMP,
} from './cards';
import { lastThreeTricks, lastTrick, lastTwoTricks } from './endings';
import { allHands, handAfter, handOf, loadHands, toggleCard } from './hands';
import { claimMove, releaseMove, reportProgress } from './host';
import { bucketOf, recall, remember } from './memo';
import { highOf, leadPlaceOf, lowOf, makeNote, NO_PLACE } from './note';
import { mostPromising, rateMoves } from './ordering';
import { honoursIn, makeShape, shapeA, shapeB } from './shape';
import { Table } from './table';
import { askTeam, isDivided, isShared, markOf, tellTeam } from './team';
import {
  arePartners,
  distinctMoves,
  EMPTY_TRICK,
  playedOf,
  potOf,
  rivalsOf,
  seatAfter,
  winnerOf,
  withCard,
} from './trick';

const PROGRESS_NODES: i64 = 1 << 20;
/** What solving the last three tricks counts as, being about as slow. */
const THREE_TRICKS_NODES: i64 = 6;
/** The answer of a glance, which only looks at what is known, when that is not enough. */
const UNSETTLED: i32 = -1;
/** One row of promises for each number of cards left. */
const PROMISES = memory.data(41 * 64 * 4, 16);

let nodes: i64 = 0;
let nextProgress: i64 = PROGRESS_NODES;
let provedLow = 0;
let provedHigh = 0;
/** The card with which `searchMoves` last succeeded. */
let goodCard = NO_CARD;

/** Told of each choice that a card has settled, with the hands as they were before it. */
type Observer = (seat: i32, trick: i32, stake: i32, need: i32) => void;
let observer: Observer = () => {};

/** Only the training build calls the observer. */
export function observeChoices(newObserver: Observer): void {
  observer = newObserver;
}

export function nodeCount(): f64 {
  return f64(nodes);
}

/** A pair's trumps above all of the other pair's, which it cannot lose. */
function safeTrumps(ours: u64, theirs: u64): u64 {
  return ours & (u64.MAX_VALUE << u64(16 * TRUMP + 32 - clz(ranksIn(theirs, TRUMP))));
}

function searchLead(leader: i32, stake: i32, need: i32, isGlance: bool): i32 {
  const hand = handOf(leader);
  const tricks = sizeOf(hand);
  if (tricks <= 2) return tricks === 2 ? lastTwoTricks(leader, stake) : lastTrick(leader, stake);
  const ours = hand | handAfter(leader, 2);
  const theirs = handAfter(leader, 1) | handAfter(leader, 3);
  const ourSafe = safeTrumps(ours, theirs);
  const theirSafe = safeTrumps(theirs, ours);
  const floor = pointsOfRanks(ranksIn(ourSafe, TRUMP));
  const ceiling = stake - pointsOfRanks(ranksIn(theirSafe, TRUMP));
  if (floor >= need) return floor;
  if (ceiling < need) return ceiling;

  // Notes leave the safe trumps out, so that they hold whatever those are worth.
  const honours = honoursIn((ours ^ ourSafe) | (theirs ^ theirSafe));
  makeShape(hand, handAfter(leader, 1), handAfter(leader, 2), handAfter(leader, 3));
  const a = shapeA;
  const b = shapeB;
  const bucket = bucketOf(a, b, tricks);
  let note = recall(bucket, a, b, honours, makeNote(0, ceiling - floor, NO_PLACE, tricks));
  if (!isGlance && isShared(tricks)) note = askTeam(a, b, honours, note);
  const low = lowOf(note);
  const high = highOf(note);
  if (floor + low >= need) return floor + low;
  if (floor + high < need) return floor + high;
  if (isGlance) return UNSETTLED;

  if (tricks === 3) {
    const exact = lastThreeTricks(leader, EMPTY_TRICK, stake);
    nodes += THREE_TRICKS_NODES;
    remember(bucket, a, b, honours, makeNote(exact - floor, exact - floor, NO_PLACE, tricks));
    return exact;
  }
  if (nodes >= nextProgress) {
    nextProgress = nodes + PROGRESS_NODES;
    reportProgress(provedLow, provedHigh);
  }
  const place = leadPlaceOf(note);
  const hint = place === NO_PLACE ? NO_CARD : nthCard(hand, place);
  const value = searchMoves(leader, EMPTY_TRICK, stake, need, hint);
  note =
    value >= need
      ? makeNote(value - floor, high, sizeOf(hand & (bit(goodCard) - 1)), tricks)
      : makeNote(low, value - floor, place, tricks);
  remember(bucket, a, b, honours, note);
  if (isShared(tricks)) tellTeam(a, b, honours, note);
  return value;
}

function searchLastCard(seat: i32, trick: i32, card: i32, stake: i32, need: i32, isGlance: bool): i32 {
  const full = withCard(trick, seat, card);
  const pot = potOf(full);
  const rest = stake - pot;
  const isOurs = arePartners(winnerOf(full), seat);
  nodes++;
  toggleCard(seat, card);
  const later = searchLead(winnerOf(full), rest, select<i32>(need - pot, rest - need + 1, isOurs), isGlance);
  toggleCard(seat, card);
  return select<i32>(UNSETTLED, select<i32>(pot + later, rest - later, isOurs), later === UNSETTLED);
}

export function searchCard(seat: i32, trick: i32, card: i32, stake: i32, need: i32): i32 {
  if (playedOf(trick) === 3) return searchLastCard(seat, trick, card, stake, need, false);
  nodes++;
  toggleCard(seat, card);
  const theirs = searchMoves(
    seatAfter(seat, 1),
    withCard(trick, seat, card),
    stake,
    stake - need + 1,
    NO_CARD,
  );
  toggleCard(seat, card);
  return stake - theirs;
}

function searchMoves(seat: i32, trick: i32, stake: i32, need: i32, hint: i32): i32 {
  const held = allHands();
  const promises = PROMISES + (sizeOf(held) << 8);
  let moves = distinctMoves(handOf(seat), rivalsOf(held ^ handOf(seat), trick), trick);
  let best = -1;
  // Most positions after a trick are already in the table, and one of them may spare searching the others.
  if (playedOf(trick) === 3 && sizeOf(moves) > 1) {
    for (let rest = moves; rest !== 0; rest &= rest - 1) {
      const value = searchLastCard(seat, trick, lowest(rest), stake, need, true);
      if (value >= need) return value;
      best = larger(best, value);
      moves ^= select<u64>(0, rest & -rest, value === UNSETTLED);
    }
  }
  let isRated = false;
  let hasFailed = false;
  let putOff: u64 = 0;
  while (moves !== 0) {
    const fresh = moves & ~putOff;
    let card = lowest(moves);
    if (hint !== NO_CARD) {
      card = hint;
      hint = NO_CARD;
    } else if (moves !== bit(card)) {
      if (!isRated) rateMoves(seat, trick, moves, stake, need, promises);
      isRated = true;
      card = mostPromising(select<u64>(fresh, moves, fresh !== 0), promises);
    }
    // The first card usually succeeds, so the team divides only the others.
    const mark = isDivided(sizeOf(held)) && hasFailed && fresh !== 0 ? markOf(seat, trick, card) : 0;
    if (mark !== 0 && !claimMove(mark)) {
      putOff |= bit(card);
      continue;
    }
    const value = searchCard(seat, trick, card, stake, need);
    if (mark !== 0) releaseMove(mark);
    if (value >= need) {
      if (isDefined(TRAINING)) observer(seat, trick, stake, need);
      goodCard = card;
      return value;
    }
    hasFailed = true;
    best = larger(best, value);
    moves &= ~bit(card);
  }
  return best;
}

export function stakeOf(table: Table): i32 {
  return pointsIn(table.held()) + potOf(table.trick);
}

/** A bound on what the pair to move takes, from the trick in progress on, that settles whether it is `need`. */
function probe(table: Table, need: i32): i32 {
  if (table.trick === EMPTY_TRICK) return searchLead(table.seat, stakeOf(table), need, false);
  return searchMoves(table.seat, table.trick, stakeOf(table), need, NO_CARD);
}

/** The exact value: steps away from the guess, ever further, and halves the gap once it has stepped over. */
export function solve(table: Table, guess: i32, firstStep: i32): i32 {
  loadHands(table);
  const tricks = sizeOf(handOf(table.seat));
  if (tricks === 3) return lastThreeTricks(table.seat, table.trick, stakeOf(table));
  if (tricks === 2 && table.trick === EMPTY_TRICK) return lastTwoTricks(table.seat, stakeOf(table));
  provedLow = 0;
  provedHigh = stakeOf(table);
  let need = guess;
  for (let step = firstStep; provedLow < provedHigh; step = capped(2 * step, 128)) {
    need = larger(provedLow + 1, capped(need, provedHigh));
    const bound = probe(table, need);
    if (bound >= need) provedLow = bound;
    else provedHigh = bound;
    const middle = (provedLow + provedHigh + 1) >> 1;
    need = bound >= need ? capped(bound + step, middle) : larger(bound + 1 - step, middle);
  }
  return provedLow;
}
