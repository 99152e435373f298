// What each seat last did in each suit, which everyone has seen. A tell is four bits, at suit × 16 + seat × 4 of a
// u64: 0 for nothing yet, or else 1 + 3 × the act + the tier of the card.
import { suitOf, tierOf, TRUMP } from './cards';
import { arePartners, ledOf, playedOf, potOf, winnerOf } from './trick';

const LED: i32 = 0;
const OVERTOOK: i32 = 1;
const UNDER_PARTNER: i32 = 2;
const UNDER_OPPONENT: i32 = 3;
/** In trumps, which are never discarded: let the opponents have a trick that it was free to trump. */
const DISCARDED: i32 = 4;

export const TELL_KINDS: i32 = 16;

/** The tells of one suit, turned so that the seat's own comes first. */
export function tellsFrom(tells: u64, suit: i32, seat: i32): i32 {
  return ((i32(tells >> u64(suit * 16)) & 0xffff) * 0x1_0001) >> (seat * 4);
}

function withTell(tells: u64, suit: i32, seat: i32, act: i32, tier: i32): u64 {
  const place = u64(suit * 16 + seat * 4);
  return (tells & ~(u64(15) << place)) | (u64(1 + 3 * act + tier) << place);
}

/** `trick` already holds the card. */
export function tellsAfter(tells: u64, seat: i32, card: i32, trick: i32): u64 {
  const suit = suitOf(card);
  const isOurs = i32(arePartners(winnerOf(trick), seat));
  const isDiscard = i32(suit !== ledOf(trick)) & i32(suit !== TRUMP);
  const onTop = select<i32>(LED, OVERTOOK, playedOf(trick) === 1);
  const beneath = select<i32>(DISCARDED, select<i32>(UNDER_PARTNER, UNDER_OPPONENT, isOurs), isDiscard);
  const told = withTell(
    tells,
    suit,
    seat,
    select<i32>(onTop, beneath, winnerOf(trick) === seat),
    tierOf(card),
  );
  const potTier = i32(potOf(trick) > 2) + i32(potOf(trick) > 9);
  return select<u64>(withTell(told, TRUMP, seat, DISCARDED, potTier), told, isDiscard & (1 - isOurs));
}
