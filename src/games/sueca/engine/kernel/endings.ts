// The exact values of the last three tricks: what the pair to move takes of the `stake`. With so little below each
// card, choosing an order costs more than it saves, so this is plain alpha-beta.
import { bit, larger, lowest, suitOf } from './cards';
import { handAfter, handOf } from './hands';
import { arePartners, legalCards, playedOf, potOf, reachOf, seatAfter, winnerOf, withCard } from './trick';
import { pairOf, valueOfPairs } from './two-tricks';

/** A seat's two cards, in its place among those of all four. */
function pairAt(seat: i32, hand: u64): u64 {
  return pairOf(hand) << u64(16 * seat);
}

function valueFrom(leader: i32, pairs: u64, stake: i32): i32 {
  return valueOfPairs(rotr<u64>(pairs, u64(16 * leader)), stake);
}

/** Exact between `low` and `high`. `pairs` has the cards kept by the seats that have played to the trick. */
function valueWithin(seat: i32, trick: i32, pairs: u64, stake: i32, low: i32, high: i32): i32 {
  const hand = handOf(seat);
  for (let moves = legalCards(hand, trick); moves !== 0 && low < high; moves &= moves - 1) {
    const next = withCard(trick, seat, lowest(moves));
    const kept = pairs | pairAt(seat, hand ^ bit(lowest(moves)));
    if (playedOf(next) < 4) {
      low = larger(
        low,
        stake - valueWithin(seatAfter(seat, 1), next, kept, stake, stake - high, stake - low),
      );
    } else {
      const won = potOf(next) + valueFrom(winnerOf(next), kept, stake - potOf(next));
      low = larger(low, select<i32>(won, stake - won, arePartners(winnerOf(next), seat)));
    }
  }
  return low;
}

/** The seat to move has three cards. */
export function lastThreeTricks(seat: i32, trick: i32, stake: i32): i32 {
  let pairs: u64 = 0;
  for (let steps = 4 - playedOf(trick); steps < 4; steps++)
    pairs |= pairAt(seatAfter(seat, steps), handAfter(seat, steps));
  return valueWithin(seat, trick, pairs, stake, 0, stake);
}

export function lastTwoTricks(leader: i32, stake: i32): i32 {
  const pairs = pairAt(0, handOf(0)) | pairAt(1, handOf(1)) | pairAt(2, handOf(2)) | pairAt(3, handOf(3));
  return valueFrom(leader, pairs, stake);
}

export function lastTrick(leader: i32, stake: i32): i32 {
  const lead = lowest(handOf(leader));
  const led = suitOf(lead);
  const ours = larger(lead, reachOf(handAfter(leader, 2), led));
  const theirs = larger(reachOf(handAfter(leader, 1), led), reachOf(handAfter(leader, 3), led));
  return select<i32>(stake, 0, ours > theirs);
}
