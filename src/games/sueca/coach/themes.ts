/** What there is to learn, in the order of the course. Each is a lesson, and every mistake belongs to one. */
export const THEMES = [
  'card-order',
  'following',
  'cashing-aces',
  'guarding-the-seven',
  'loading',
  'winning-cheaply',
  'trump-or-discard',
  'singleton',
  'counting-trumps',
  'voids',
  'drawing-trumps',
  'establishing',
  'holding-up',
  'endings',
] as const;

/** A lesson of the course, and the habit that it teaches. */
export type Theme = (typeof THEMES)[number];
