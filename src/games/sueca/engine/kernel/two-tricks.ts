// The last two tricks, solved without a branch. Four seats with two cards each can play in 16 ways, and a vector
// has a byte for each. Bits 3, 2, 1 and 0 of a byte's place say whether each seat in turn plays its higher card.
//
// What depends on one card alone is worked out first, in a vector of choices: the eight cards in order of play,
// once for each lead. `byFirst` to `byFourth` then spread a seat's choices over the 16 ways.
import { highest, lowest, RANK_POINTS, TRUMP } from './cards';

const SUIT_BITS: i8 = 0x30;

/** A hand's two cards, a byte each. */
export function pairOf(hand: u64): u64 {
  return u64(lowest(hand) | (highest(hand) << 8));
}

function byFirst(choices: v128): v128 {
  return i8x16.shuffle(choices, choices, 0, 0, 0, 0, 0, 0, 0, 0, 9, 9, 9, 9, 9, 9, 9, 9);
}

function bySecond(choices: v128): v128 {
  return i8x16.shuffle(choices, choices, 2, 2, 2, 2, 3, 3, 3, 3, 10, 10, 10, 10, 11, 11, 11, 11);
}

function byThird(choices: v128): v128 {
  return i8x16.shuffle(choices, choices, 4, 4, 5, 5, 4, 4, 5, 5, 12, 12, 13, 13, 12, 12, 13, 13);
}

function byFourth(choices: v128): v128 {
  return i8x16.shuffle(choices, choices, 6, 7, 6, 7, 6, 7, 6, 7, 14, 15, 14, 15, 14, 15, 14, 15);
}

/** Each seat's other choice. */
function swapped(choices: v128): v128 {
  return v128.or(i16x8.shl(choices, 8), i16x8.shr_u(choices, 8));
}

/** The seats choose in turn, for and against the leader. */
function minimax(points: v128): i32 {
  const afterThird = i8x16.min_s(points, i16x8.shr_u(points, 8));
  const afterSecond = i8x16.max_s(afterThird, i32x4.shr_u(afterThird, 16));
  const afterLead = i8x16.min_s(afterSecond, i64x2.shr_u(afterSecond, 32));
  return max<i32>(i8x16.extract_lane_u(afterLead, 0), i8x16.extract_lane_u(afterLead, 8));
}

/** The exact points that the leader's pair takes of the `stake`. `pairs` has each seat's `pairOf`, in order of play. */
export function valueOfPairs(pairs: u64, stake: i32): i32 {
  const suitBits = i8x16.splat(SUIT_BITS);
  const cards = i64x2.splat(pairs);
  const led = byFirst(v128.and(cards, suitBits));
  const follows = i8x16.eq(v128.and(cards, suitBits), led);
  // Where a card would be a revoke, its seat plays the other one instead.
  const both = v128.xor(cards, swapped(cards));
  const played = v128.xor(cards, v128.and(both, v128.andnot(swapped(follows), follows)));
  const suits = v128.and(played, suitBits);
  const hasPower = v128.or(i8x16.eq(suits, led), i8x16.eq(suits, i8x16.splat(i8(TRUMP << 4))));

  // One suit up, trumps alone have bit 6. A `boost` that sets both suit bits of the suit led then ranks a trick.
  const kept = i8x16.add(v128.xor(played, both), i8x16.splat(0x10));
  const boosts = v128.andnot(suitBits, kept);
  // A card's power carries the boost of its seat's last card, so the winner's comes out with the highest.
  const powers = v128.and(v128.or(i16x8.shl(played, 2), i16x8.shr_u(boosts, 4)), hasPower);
  const ours = i8x16.max_u(byFirst(powers), byThird(powers));
  const winning = i8x16.max_u(ours, i8x16.max_u(bySecond(powers), byFourth(powers)));
  const boost = v128.and(i16x8.shl(winning, 4), suitBits);
  const winsLast = i8x16.gt_s(
    i8x16.max_s(v128.xor(byFirst(kept), boost), v128.xor(byThird(kept), boost)),
    i8x16.max_s(v128.xor(bySecond(kept), boost), v128.xor(byFourth(kept), boost)),
  );

  const points = i8x16.swizzle(v128.load(RANK_POINTS), v128.andnot(played, suitBits));
  const pot = i8x16.add(
    i8x16.add(byFirst(points), bySecond(points)),
    i8x16.add(byThird(points), byFourth(points)),
  );
  const lastPot = i8x16.sub(i8x16.splat(i8(stake)), pot);
  return minimax(i8x16.add(v128.and(pot, i8x16.eq(ours, winning)), v128.and(lastPot, winsLast)));
}
