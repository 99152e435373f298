import type { Method, NetworkName } from './networks.ts';

export interface Pupil {
  readonly name: NetworkName;
  /** The first step's learning rate. It falls evenly to nothing. */
  readonly rate: number;
  /** The rows of facts start at random within this. */
  readonly spread: number;
}

interface Course {
  readonly method: Method;
  readonly steps: number;
  /** In each batch. */
  readonly deals: number;
  /** The first is the one that is shipped. */
  readonly pupils: readonly Pupil[];
}

export const COURSES: Readonly<Record<'policy' | 'ordering', Course>> = {
  policy: {
    method: 'learnPolicy',
    steps: 32_000,
    deals: 256,
    pupils: [
      { name: 'POLICY', rate: 0.015, spread: 0.03 },
      { name: 'CRITIC', rate: 0.01, spread: 0.03 },
    ],
  },
  ordering: {
    method: 'learnOrdering',
    steps: 1000,
    deals: 24,
    pupils: [{ name: 'ORDERING', rate: 0.03, spread: 0 }],
  },
};
