// Which card the solver tries first. A card's promise is the sum of a few learned weights, each picked out by
// some facts about it. The weights change only how soon the answer comes, never the answer.
import {
  capped,
  highest,
  larger,
  lowest,
  NO_CARD,
  pointsOf,
  rankOf,
  ranksIn,
  suitCards,
  suitOf,
  tierOf,
  TRUMP,
} from './cards';
import { handAfter, handOf } from './hands';
import {
  arePartners,
  bestOf,
  EMPTY_TRICK,
  ledOf,
  playedOf,
  potOf,
  powerOf,
  reachOf,
  winnerOf,
} from './trick';

/** Every group of facts indexes a block of its own. */
const BLOCK: i32 = 2048;
const GROUPS: i32 = 9;
export const ORDERING_SIZE: i32 = GROUPS * BLOCK;
export const ORDERING_WEIGHTS = memory.data(ORDERING_SIZE * 4, 16);

/** In the training build, the weight that each card last drew from each group. */
export const DRAWN_WEIGHTS = memory.data(64 * GROUPS * 4);
export const DRAWN_PER_CARD: i32 = GROUPS;

function weight(group: i32, facts: i32, cards: u64): f32 {
  if (isDefined(TRAINING)) {
    assert(facts >= 0 && facts < BLOCK);
    for (let rest = cards; rest !== 0; rest &= rest - 1)
      store<i32>((lowest(rest) * GROUPS + group) << 2, group * BLOCK + facts, DRAWN_WEIGHTS);
  }
  return load<f32>((group * BLOCK + facts) << 2, ORDERING_WEIGHTS);
}

/** 0 when nothing more is needed, then 1 to 3 by the share of the stake. */
function hunger(need: i32, stake: i32): i32 {
  return i32(need > 0) + i32(4 * need > stake) + i32(5 * need > 3 * stake);
}

/** How many seats on from the mover the highest of four holdings of one suit lies. */
function topHolder(mine: i32, left: i32, partner: i32, right: i32): i32 {
  return i32((left | right) > (mine | partner)) + 2 * i32((partner | right) > (mine | left));
}

function lengthOf(ranks: i32): i32 {
  return capped(popcnt(ranks), 3);
}

/** What a seat can do about a lead: 0 only discard, 1 follow lower, 2 follow higher, 3 trump it. */
function answerTo(card: i32, reach: i32): i32 {
  return i32(reach !== NO_CARD) + i32(reach > card) + i32(suitOf(reach) > suitOf(card));
}

/** The tier of the cheapest card that a seat must follow with, or 3 if it is void. */
function forcedTier(ranks: i32): i32 {
  return select<i32>(tierOf(ctz(ranks)), 3, ranks !== 0);
}

/** 0 to 19: who holds the top trump, and which pair has the longer trumps. */
function trumpBalance(seat: i32): i32 {
  const mine = ranksIn(handOf(seat), TRUMP);
  const left = ranksIn(handAfter(seat, 1), TRUMP);
  const partner = ranksIn(handAfter(seat, 2), TRUMP);
  const right = ranksIn(handAfter(seat, 3), TRUMP);
  const edge = larger(popcnt(mine), popcnt(partner)) - larger(popcnt(left), popcnt(right));
  return topHolder(mine, left, partner, right) * 5 + larger(0, capped(edge + 2, 4));
}

function rateLeads(seat: i32, suit: i32, moves: u64, outlook: i32, promises: usize): void {
  const isTrump = i32(suit === TRUMP);
  const mine = ranksIn(handOf(seat), suit);
  const left = ranksIn(handAfter(seat, 1), suit);
  const partner = ranksIn(handAfter(seat, 2), suit);
  const right = ranksIn(handAfter(seat, 3), suit);
  const leftReach = reachOf(handAfter(seat, 1), suit);
  const partnerReach = reachOf(handAfter(seat, 2), suit);
  const rightReach = reachOf(handAfter(seat, 3), suit);
  const theirReach = larger(leftReach, rightReach);
  const partnerCovers = i32(partnerReach > leftReach) * 2 + i32(partnerReach > rightReach);
  const canWin = i32(larger(partnerReach, highest(moves)) > theirReach) * 2 + isTrump;
  const lengths =
    ((lengthOf(mine) * 5 + capped(popcnt(left), 4)) * 4 + lengthOf(partner)) * 5 + capped(popcnt(right), 4);
  const gifts =
    (forcedTier(left) * 4 + forcedTier(right)) * 4 + select<i32>(tierOf(31 - clz(partner)), 3, partner !== 0);
  const holder = topHolder(mine, left, partner, right);
  const ofSuit =
    weight(0, lengths * 4 + canWin, moves) +
    weight(1, ((gifts * 4 + canWin) * 4 + holder) * 2 + i32((left | right) >> 8 !== 0), moves);
  for (let rest = moves; rest !== 0; rest &= rest - 1) {
    const card = lowest(rest);
    const only = rest & -rest;
    const answers =
      (answerTo(card, leftReach) * 4 + answerTo(card, partnerReach)) * 4 + answerTo(card, rightReach);
    const winner = select<i32>(
      1,
      2 * i32(partnerReach > theirReach),
      card > larger(theirReach, partnerReach),
    );
    const kind = (winner * 2 + isTrump) * 3 + tierOf(card);
    const ends = i32(card === lowest(moves)) * 2 + i32(card === highest(moves));
    const promise =
      weight(2, ((answers * 4 + partnerCovers) * 2 + isTrump) * 3 + tierOf(card), only) +
      weight(3, outlook * 18 + kind, only) +
      weight(
        4,
        ((((winner * 2 + isTrump) * 10 + rankOf(card)) * 4 + ends) * 4 + holder) * 2 +
          i32((mine | partner) >> 8 !== 0),
        only,
      );
    store<f32>(promises + (card << 2), ofSuit + promise);
  }
}

function rateReplies(
  seat: i32,
  trick: i32,
  suit: i32,
  moves: u64,
  stake: i32,
  need: i32,
  promises: usize,
): void {
  const led = ledOf(trick);
  const played = playedOf(trick);
  const isOurs = i32(arePartners(winnerOf(trick), seat));
  const theirReach = select<i32>(reachOf(handAfter(seat, 1), led), NO_CARD, played < 3);
  const partnerReach = select<i32>(reachOf(handAfter(seat, 2), led), NO_CARD, played === 1);
  // Following or not, with a trump or not.
  const way = i32(suit === led) * 2 + i32(suit === TRUMP);
  const mine = ranksIn(handOf(seat), suit);
  const left = ranksIn(handAfter(seat, 1), suit);
  const partner = ranksIn(handAfter(seat, 2), suit);
  const right = ranksIn(handAfter(seat, 3), suit);
  const lengths = ((lengthOf(mine) * 4 + lengthOf(left)) * 4 + lengthOf(partner)) * 4 + lengthOf(right);
  const hasTrumps = i32((handOf(seat) & suitCards(TRUMP)) !== 0);
  const holder = topHolder(mine, left, partner, right);
  const potTier = i32(potOf(trick) > 2) + i32(potOf(trick) > 9);
  const ofSuit = weight(5, (lengths * 4 + way) * 2 + hasTrumps, moves);
  for (let rest = moves; rest !== 0; rest &= rest - 1) {
    const card = lowest(rest);
    const only = rest & -rest;
    const wins = i32(powerOf(card, led) > bestOf(trick));
    const best = larger(powerOf(card, led), bestOf(trick));
    const isBeaten = i32(theirReach > best);
    const isSaved = i32(partnerReach > larger(best, theirReach));
    const endsOurs = isSaved | ((wins | isOurs) & (1 - isBeaten));
    const fate = ((wins * 2 + isOurs) * 2 + isBeaten) * 2 + isSaved;
    const kind = (way * 2 + endsOurs) * 3 + tierOf(card);
    const stillNeeded = hunger(need - endsOurs * (potOf(trick) + pointsOf(card)), stake);
    const theirsAbove = capped(popcnt((left | right) >> rankOf(card)), 2);
    const ownBelow = i32(card !== lowest(moves));
    const promise =
      weight(6, (((played - 1) * 4 + way) * 16 + fate) * 10 + rankOf(card), only) +
      weight(7, (((kind * 4 + stillNeeded) * 3 + potTier) * 2 + wins) * 2 + ownBelow, only) +
      weight(8, (((kind * 3 + theirsAbove) * 4 + holder) * 3 + lengthOf(mine) - 1) * 2 + ownBelow, only);
    store<f32>(promises + (card << 2), ofSuit + promise);
  }
}

/** Writes each move's promise, as an f32, at `promises` indexed by card. */
export function rateMoves(seat: i32, trick: i32, moves: u64, stake: i32, need: i32, promises: usize): void {
  const outlook = trick === EMPTY_TRICK ? trumpBalance(seat) * 4 + hunger(need, stake) : 0;
  let rest = moves;
  while (rest !== 0) {
    const suit = suitOf(lowest(rest));
    const inSuit = rest & suitCards(suit);
    if (trick === EMPTY_TRICK) rateLeads(seat, suit, inSuit, outlook, promises);
    else rateReplies(seat, trick, suit, inSuit, stake, need, promises);
    rest ^= inSuit;
  }
}

export function mostPromising(moves: u64, promises: usize): i32 {
  let best = lowest(moves);
  for (let rest = moves & (moves - 1); rest !== 0; rest &= rest - 1) {
    const card = lowest(rest);
    best = select<i32>(card, best, load<f32>(promises + (card << 2)) > load<f32>(promises + (best << 2)));
  }
  return best;
}
