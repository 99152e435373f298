// Deals the cards that a seat has not seen to the other three, uniformly among the layouts that fit the voids
// shown and the dealer's trump. Layouts are counted suit by suit, so no draw is ever thrown away.
import { bit, sizeOf, suitCards } from './cards';
import { randomCard, randomFraction } from './random';
import { Table } from './table';
import { playedOf, seatAfter } from './trick';

const COUNTS: i32 = 11;
/** By suit, and the room left in the first two hands: the ways to deal that suit and the later ones. */
const ways = new StaticArray<f64>(5 * COUNTS * COUNTS);
const FACTORIALS: StaticArray<f64> = [1, 1, 2, 6, 24, 120, 720, 5040, 40_320, 362_880, 3_628_800];

const known = new Table();
let hidden: u64 = 0;
let firstRoom = 0;
let secondRoom = 0;

function waysIndex(suit: i32, first: i32, second: i32): i32 {
  return (suit * COUNTS + first) * COUNTS + second;
}

function mayHold(steps: i32, suit: i32, count: i32): bool {
  return count === 0 || ((known.voids >> (suit * 4 + seatAfter(known.seat, steps))) & 1) === 0;
}

/** The layouts in which the next two seats get `a` and `b` cards of the suit, out of that much room. */
function waysWith(suit: i32, first: i32, second: i32, a: i32, b: i32): f64 {
  const c = sizeOf(hidden & suitCards(suit)) - a - b;
  if (c < 0 || !mayHold(1, suit, a) || !mayHold(2, suit, b) || !mayHold(3, suit, c)) return 0;
  const splits = FACTORIALS[a + b + c] / (FACTORIALS[a] * FACTORIALS[b] * FACTORIALS[c]);
  return splits * ways[waysIndex(suit + 1, first - a, second - b)];
}

function roomOf(steps: i32): i32 {
  const hasPlayed = steps + playedOf(known.trick) > 3;
  return sizeOf(known.hand(known.seat)) - i32(hasPlayed) - sizeOf(known.hand(seatAfter(known.seat, steps)));
}

/** `table` holds only the cards whose place is known. Returns how many layouts there are. */
export function countLayouts(table: Table, hiddenCards: u64): f64 {
  known.copy(table);
  hidden = hiddenCards;
  firstRoom = roomOf(1);
  secondRoom = roomOf(2);
  if (firstRoom < 0 || secondRoom < 0 || roomOf(3) < 0) return 0;
  ways.fill(0);
  ways[waysIndex(4, 0, 0)] = 1;
  for (let suit = 3; suit >= 0; suit--) {
    for (let first = 0; first <= firstRoom; first++) {
      for (let second = 0; second <= secondRoom; second++)
        ways[waysIndex(suit, first, second)] = waysOf(suit, first, second);
    }
  }
  return ways[waysIndex(0, firstRoom, secondRoom)];
}

function waysOf(suit: i32, first: i32, second: i32): f64 {
  let total: f64 = 0;
  for (let a = 0; a <= first; a++)
    for (let b = 0; b <= second; b++) total += waysWith(suit, first, second, a, b);
  return total;
}

/** How many cards of the suit go to the next two seats, as a × COUNTS + b. */
function drawSplit(suit: i32, first: i32, second: i32): i32 {
  const size = sizeOf(hidden & suitCards(suit));
  let ticket = Math.floor(randomFraction() * ways[waysIndex(suit, first, second)]);
  for (let a = 0; a <= min(first, size); a++) {
    for (let b = 0; b <= min(second, size - a); b++) {
      ticket -= waysWith(suit, first, second, a, b);
      if (ticket < 0) return a * COUNTS + b;
    }
  }
  // The counts are whole numbers below 2^53, so they add up exactly.
  return unreachable();
}

function dealFrom(cards: u64, count: i32, layout: Table, steps: i32): u64 {
  const seat = seatAfter(layout.seat, steps);
  let rest = cards;
  if (count === sizeOf(cards)) rest = 0;
  else for (let dealt = 0; dealt < count; dealt++) rest ^= bit(randomCard(rest));
  layout.setHand(seat, layout.hand(seat) | (cards ^ rest));
  return rest;
}

/** After `countLayouts`: fills in every hand. */
export function drawLayout(layout: Table): void {
  layout.copy(known);
  let first = firstRoom;
  let second = secondRoom;
  for (let suit = 0; suit < 4; suit++) {
    const split = drawSplit(suit, first, second);
    const afterFirst = dealFrom(hidden & suitCards(suit), split / COUNTS, layout, 1);
    const afterSecond = dealFrom(afterFirst, split % COUNTS, layout, 2);
    dealFrom(afterSecond, sizeOf(afterSecond), layout, 3);
    first -= split / COUNTS;
    second -= split % COUNTS;
  }
}

/** Deals the two opponents' hidden cards again, uniformly among the ways that leave the partner's hand alone. */
export function redealOpponents(layout: Table): void {
  let free: u64 = 0;
  for (let suit = 0; suit < 4; suit++)
    if (mayHold(1, suit, 1) && mayHold(3, suit, 1)) free |= hidden & suitCards(suit);
  const left = seatAfter(layout.seat, 1);
  const right = seatAfter(layout.seat, 3);
  free &= layout.hand(left) | layout.hand(right);
  const count = sizeOf(layout.hand(left) & free);
  layout.setHand(left, layout.hand(left) & ~free);
  layout.setHand(right, layout.hand(right) & ~free);
  const rest = dealFrom(free, count, layout, 1);
  dealFrom(rest, sizeOf(rest), layout, 3);
}
