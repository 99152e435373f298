/** Highest first. */
export const RANKS = ['A', '7', 'K', 'J', 'Q', '6', '5', '4', '3', '2'] as const;
export type Rank = (typeof RANKS)[number];

export const RANK_POINTS: Readonly<Record<Rank, number>> = Object.freeze({
  A: 11,
  7: 10,
  K: 4,
  J: 3,
  Q: 2,
  6: 0,
  5: 0,
  4: 0,
  3: 0,
  2: 0,
});

export const DECK_SIZE = 40;
export const TOTAL_POINTS = 120;
