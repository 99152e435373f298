// The last two tricks, solved without a branch. Four seats with two cards each can play in 16 ways, and a vector
// has a byte for each. Bits 3, 2, 1 and 0 of a byte's place say whether each seat in turn plays its higher card.
import { highest, lowest, RANK_POINTS, TRUMP } from './cards';
import { handAfter } from './hands';

/** Set on every card, so that 0 can stand for one with no power. */
const PRESENT: i32 = 0x40;

/** The hand's two cards, a byte each. */
function pairOf(leader: i32, steps: i32): v128 {
  const hand = handAfter(leader, steps);
  return i16x8.splat(i16(lowest(hand) | (highest(hand) << 8) | (PRESENT * 0x101)));
}

function suitsOf(cards: v128): v128 {
  return v128.and(cards, i8x16.splat(0x30));
}

function pointsOf(cards: v128): v128 {
  return i8x16.swizzle(v128.load(RANK_POINTS), v128.and(cards, i8x16.splat(15)));
}

function powersOf(cards: v128, led: v128): v128 {
  const isTrump = i8x16.eq(suitsOf(cards), i8x16.splat(i8(TRUMP << 4)));
  return v128.and(cards, v128.or(i8x16.eq(suitsOf(cards), led), isTrump));
}

/** Where a seat's card would be a revoke, it plays the other one instead. */
function legal(pair: v128, cards: v128, led: v128): v128 {
  const others = otherOf(pair, cards);
  const isRevoke = v128.andnot(i8x16.eq(suitsOf(others), led), i8x16.eq(suitsOf(cards), led));
  return v128.bitselect(others, cards, isRevoke);
}

function otherOf(pair: v128, cards: v128): v128 {
  const swapped = v128.or(i16x8.shl(pair, 8), i16x8.shr_u(pair, 8));
  return v128.xor(v128.xor(pair, swapped), cards);
}

/** The power of the winning card. */
function bestOf(a: v128, b: v128, led: v128): v128 {
  return i8x16.max_s(powersOf(a, led), powersOf(b, led));
}

/** The card that a seat has kept, where it played the winning one. */
function keptByWinner(played: v128, kept: v128, winning: v128): v128 {
  return v128.and(kept, i8x16.eq(played, winning));
}

/** The seats choose in turn, for and against the leader. */
function minimax(points: v128): i32 {
  const afterThird = i8x16.min_s(points, i16x8.shr_u(points, 8));
  const afterSecond = i8x16.max_s(afterThird, i32x4.shr_u(afterThird, 16));
  const afterLead = i8x16.min_s(afterSecond, i64x2.shr_u(afterSecond, 32));
  return max<i32>(i8x16.extract_lane_u(afterLead, 0), i8x16.extract_lane_u(afterLead, 8));
}

/** The exact points that the leader's pair takes of the `stake`. */
export function lastTwoTricks(leader: i32, stake: i32): i32 {
  const pair0 = pairOf(leader, 0);
  const pair1 = pairOf(leader, 1);
  const pair2 = pairOf(leader, 2);
  const pair3 = pairOf(leader, 3);
  const first = i8x16.shuffle(pair0, pair0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1);
  const led = suitsOf(first);
  const second = legal(
    pair1,
    i8x16.shuffle(pair1, pair1, 0, 0, 0, 0, 1, 1, 1, 1, 0, 0, 0, 0, 1, 1, 1, 1),
    led,
  );
  const third = legal(
    pair2,
    i8x16.shuffle(pair2, pair2, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1, 1),
    led,
  );
  const fourth = legal(pair3, pair3, led);
  const ours = bestOf(first, third, led);
  const theirs = bestOf(second, fourth, led);
  const pot = i8x16.add(
    i8x16.add(pointsOf(first), pointsOf(second)),
    i8x16.add(pointsOf(third), pointsOf(fourth)),
  );

  const winning = i8x16.max_s(ours, theirs);
  const kept0 = otherOf(pair0, first);
  const kept1 = otherOf(pair1, second);
  const kept2 = otherOf(pair2, third);
  const kept3 = otherOf(pair3, fourth);
  const ourLead = v128.or(keptByWinner(first, kept0, winning), keptByWinner(third, kept2, winning));
  const theirLead = v128.or(keptByWinner(second, kept1, winning), keptByWinner(fourth, kept3, winning));
  const lastLed = suitsOf(v128.or(ourLead, theirLead));
  const winsLast = i8x16.gt_s(bestOf(kept0, kept2, lastLed), bestOf(kept1, kept3, lastLed));
  const lastPot = i8x16.sub(i8x16.splat(i8(stake)), pot);
  return minimax(i8x16.add(v128.and(pot, i8x16.gt_s(ours, theirs)), v128.and(lastPot, winsLast)));
}
