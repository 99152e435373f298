// The four hands that the solver is searching, at a fixed address because every node reads them.
import { bit } from './cards';
import { Table } from './table';
import { seatAfter } from './trick';

const HANDS = memory.data(32, 16);

export function loadHands(table: Table): void {
  for (let seat = 0; seat < 4; seat++) store<u64>(seat << 3, table.hand(seat), HANDS);
}

export function handOf(seat: i32): u64 {
  return load<u64>(seat << 3, HANDS);
}

export function handAfter(seat: i32, steps: i32): u64 {
  return handOf(seatAfter(seat, steps));
}

export function allHands(): u64 {
  return handOf(0) | handOf(1) | handOf(2) | handOf(3);
}

/** Takes the card out of the hand, or puts it back. */
export function toggleCard(seat: i32, card: i32): void {
  store<u64>(seat << 3, handOf(seat) ^ bit(card), HANDS);
}
