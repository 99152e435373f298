// What every beginner is taught, and most people go on playing by.
import { bit, highest, lowest, pointsOf, suitCards, suitOf, TRUMP } from './cards';
import { Table } from './table';
import { arePartners, bestOf, EMPTY_TRICK, ledOf, playedOf, powerOf, seatAfter, winnerOf } from './trick';

function lacks(table: Table, steps: i32, suit: i32): bool {
  return ((table.voids >> (suit * 4 + seatAfter(table.seat, steps))) & 1) !== 0;
}

/** Whether, as far as anyone has shown, no opponent still to play can beat the card. */
function looksSafe(table: Table, card: i32): bool {
  const unseen = table.held() ^ table.hand(table.seat);
  const suit = suitOf(card);
  if (highest(unseen & suitCards(suit)) > card) return false;
  for (let steps = 1; playedOf(table.trick) + steps < 4; steps += 2)
    if (lacks(table, steps, suit) && !lacks(table, steps, TRUMP) && (unseen & suitCards(TRUMP)) !== 0)
      return false;
  return true;
}

/** Those with the most points if `sign` is 1, or the fewest if it is -1: one of a suit, and no trump if it can be kept. */
function byPoints(cards: u64, sign: i32): u64 {
  if ((cards & ~suitCards(TRUMP)) === 0) return bit(lowest(cards));
  let chosen: u64 = 0;
  let most = i32.MIN_VALUE;
  for (let suit = 0; suit < TRUMP; suit++) {
    const own = cards & suitCards(suit);
    if (own === 0) continue;
    const card = sign > 0 ? highest(own) : lowest(own);
    if (sign * pointsOf(card) > most) chosen = 0;
    most = max(most, sign * pointsOf(card));
    if (sign * pointsOf(card) === most) chosen |= bit(card);
  }
  return chosen;
}

/** Cash a winner, load a safe trick, trump low, take what is sure to be taken, and otherwise play cheaply. */
export function taughtMoves(table: Table, moves: u64): u64 {
  const trick = table.trick;
  let winners: u64 = 0;
  let masters: u64 = 0;
  for (let rest = moves; rest !== 0; rest &= rest - 1) {
    const card = lowest(rest);
    if (trick !== EMPTY_TRICK && powerOf(card, ledOf(trick)) <= bestOf(trick)) continue;
    winners |= bit(card);
    if (looksSafe(table, card)) masters |= bit(card);
  }
  if (trick === EMPTY_TRICK) {
    const cashed = masters & ~suitCards(TRUMP);
    return cashed !== 0 ? byPoints(cashed, 1) : byPoints(moves, -1);
  }
  const isLast = playedOf(trick) === 3;
  const isTrumped = suitOf(bestOf(trick)) !== ledOf(trick);
  if (arePartners(winnerOf(trick), table.seat) && (isLast || isTrumped || looksSafe(table, bestOf(trick))))
    return byPoints(moves, 1);
  if (winners !== 0 && (isLast || (moves & suitCards(ledOf(trick))) === 0)) return byPoints(winners, 1);
  return masters !== 0 ? bit(highest(masters)) : byPoints(moves, -1);
}
