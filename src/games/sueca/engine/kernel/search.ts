// Open-hand search. Every function answers one question: can the pair to move take `need` of the `stake` points
// not yet won? An answer of `need` or more is a lower bound on what it takes; a smaller one is an upper bound.
import {
  bit,
  capped,
  highest,
  larger,
  lowest,
  NO_CARD,
  nthCard,
  pointsIn,
  pointsOf,
  pointsOfRanks,
  ranksIn,
  sizeOf,
  suitCards,
  suitOf,
  TRUMP,
} from './cards';
import { allHands, handAfter, handOf, loadHands, toggleCard } from './hands';
import { claimMove, releaseMove, reportProgress } from './host';
import {
  bucketOf,
  highOf,
  keyA,
  keyB,
  leadPlaceOf,
  lowOf,
  makeKey,
  makeNote,
  mergeNotes,
  recall,
  remember,
} from './memo';
import { mostPromising, rateMoves } from './ordering';
import { Table } from './table';
import { isDivided, isShared, markOf, teamNote, tellTeam } from './team';
import {
  arePartners,
  distinctMoves,
  EMPTY_TRICK,
  playedOf,
  potOf,
  reachOf,
  rivalsOf,
  seatAfter,
  winnerOf,
  withCard,
} from './trick';
import { lastTwoTricks } from './two-tricks';

const PROGRESS_NODES: i64 = 1 << 20;
/** One row of promises for each number of cards left. */
const PROMISES = memory.data(41 * 64 * 4, 16);

let nodes: i64 = 0;
let nextProgress: i64 = PROGRESS_NODES;
let provedLow = 0;
let provedHigh = 0;
/** The card with which `searchMoves` last succeeded. */
let goodCard = NO_CARD;

export function nodeCount(): f64 {
  return f64(nodes);
}

/** The points of the trumps above all of the other pair's, which cannot be lost. */
function safeTrumpPoints(ours: u64, theirs: u64): i32 {
  const beaten = 32 - clz(ranksIn(theirs, TRUMP));
  return pointsOfRanks((ranksIn(ours, TRUMP) >> beaten) << beaten);
}

function lastTrick(leader: i32, stake: i32): i32 {
  const lead = lowest(handOf(leader));
  const led = suitOf(lead);
  const ours = larger(lead, reachOf(handAfter(leader, 2), led));
  return select<i32>(
    stake,
    0,
    ours > larger(reachOf(handAfter(leader, 1), led), reachOf(handAfter(leader, 3), led)),
  );
}

function searchRemembered(leader: i32, stake: i32, need: i32, floor: i32, ceiling: i32): i32 {
  const hand = handOf(leader);
  makeKey(hand, handAfter(leader, 1), handAfter(leader, 2), handAfter(leader, 3));
  const tricks = sizeOf(hand);
  const a = keyA;
  const b = keyB;
  const bucket = bucketOf(tricks);
  let note = recall(bucket);
  if (isShared(tricks)) note = mergeNotes(note, teamNote(tricks, a, b));
  let low = select<i32>(lowOf(note), floor, note !== 0);
  let high = select<i32>(highOf(note), ceiling, note !== 0);
  if (low >= need) return low;
  if (high < need) return high;
  if (nodes >= nextProgress) {
    nextProgress = nodes + PROGRESS_NODES;
    reportProgress(provedLow, provedHigh);
  }
  let place = leadPlaceOf(note);
  const value = searchMoves(leader, EMPTY_TRICK, stake, need, place < 0 ? NO_CARD : nthCard(hand, place));
  if (value >= need) {
    low = value;
    place = sizeOf(hand & (bit(goodCard) - 1));
  } else {
    high = value;
  }
  note = makeNote(low, high, place, tricks);
  remember(bucket, a, b, note);
  if (isShared(tricks)) tellTeam(tricks, a, b, note);
  return value;
}

function searchLead(leader: i32, stake: i32, need: i32): i32 {
  const tricks = sizeOf(handOf(leader));
  if (tricks === 2) return lastTwoTricks(leader, stake);
  const ours = handOf(leader) | handAfter(leader, 2);
  const theirs = handAfter(leader, 1) | handAfter(leader, 3);
  const floor = safeTrumpPoints(ours, theirs);
  if (floor >= need) return floor;
  const ceiling = stake - safeTrumpPoints(theirs, ours);
  if (ceiling < need) return ceiling;
  if (tricks === 1) return lastTrick(leader, stake);
  return searchRemembered(leader, stake, need, floor, ceiling);
}

export function searchCard(seat: i32, trick: i32, card: i32, stake: i32, need: i32): i32 {
  const next = withCard(trick, seat, card);
  const rest = stake - potOf(next);
  let value = 0;
  nodes++;
  toggleCard(seat, card);
  if (playedOf(next) < 4) {
    value = stake - searchMoves(seatAfter(seat, 1), next, stake, stake - need + 1, NO_CARD);
  } else {
    const isOurs = arePartners(winnerOf(next), seat);
    const later = searchLead(winnerOf(next), rest, select<i32>(need - potOf(next), rest - need + 1, isOurs));
    value = select<i32>(potOf(next) + later, rest - later, isOurs);
  }
  toggleCard(seat, card);
  return value;
}

/** The cards of `moves` that no rival separates from `card`. */
function neighboursOf(card: i32, moves: u64, rivals: u64): u64 {
  const above = rivals & -bit(card);
  const upToNextRival = (above & -above) - 1;
  return moves & suitCards(suitOf(card)) & upToNextRival & -bit(highest(rivals & (bit(card) - 1)) + 1);
}

function searchMoves(seat: i32, trick: i32, stake: i32, need: i32, hint: i32): i32 {
  const held = allHands();
  const rivals = rivalsOf(held ^ handOf(seat), trick);
  const promises = PROMISES + (sizeOf(held) << 8);
  let moves = distinctMoves(handOf(seat), rivals, trick);
  let isRated = false;
  let best = -1;
  let putOff: u64 = 0;
  do {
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
    const mark = isDivided(sizeOf(held)) && best >= 0 && fresh !== 0 ? markOf(seat, trick, card) : 0;
    if (mark !== 0 && !claimMove(mark)) {
      putOff |= bit(card);
      continue;
    }
    const value = searchCard(seat, trick, card, stake, need);
    if (mark !== 0) releaseMove(mark);
    if (value >= need) {
      goodCard = card;
      return value;
    }
    best = larger(best, value);
    moves &= ~bit(card);
    // Neighbours win the same tricks, so one does better than another by at most their difference in points.
    for (let others = neighboursOf(card, moves, rivals); others !== 0; others &= others - 1) {
      const bound = value + abs(pointsOf(lowest(others)) - pointsOf(card));
      if (bound >= need) continue;
      best = larger(best, bound);
      moves ^= others & -others;
    }
  } while (moves !== 0);
  return best;
}

export function stakeOf(table: Table): i32 {
  return pointsIn(table.held()) + potOf(table.trick);
}

/** A bound on what the pair to move takes, from the trick in progress on, that settles whether it is `need`. */
function probe(table: Table, need: i32): i32 {
  loadHands(table);
  if (table.trick === EMPTY_TRICK) return searchLead(table.seat, stakeOf(table), need);
  return searchMoves(table.seat, table.trick, stakeOf(table), need, NO_CARD);
}

/** The exact value: steps away from the guess, ever further, and halves the gap once it has stepped over. */
export function solve(table: Table, guess: i32, firstStep: i32): i32 {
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
