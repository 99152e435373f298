/** In order of play. 0 and 2 are partners. */
export const SEATS = [0, 1, 2, 3] as const;
/** 0 to 3, in order of play. 0 and 2 are partners. */
export type Seat = (typeof SEATS)[number];

/** Pair 0 is seats 0 and 2. */
export type Pair = 0 | 1;
export type ByPair<Value> = readonly [Value, Value];
export type BySeat<Value> = readonly [Value, Value, Value, Value];

export function seatAfter(seat: Seat, steps = 1): Seat {
  return SEATS[(seat + steps) & 3] ?? seat;
}

export function pairOf(seat: Seat): Pair {
  return seat % 2 === 0 ? 0 : 1;
}

export function otherPair(pair: Pair): Pair {
  return pair === 0 ? 1 : 0;
}

export function bySeat<Value>(make: (seat: Seat) => Value): BySeat<Value> {
  return [make(0), make(1), make(2), make(3)];
}

export function byPair<Value>(make: (pair: Pair) => Value): ByPair<Value> {
  return [make(0), make(1)];
}
