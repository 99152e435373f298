export { RANK_POINTS, type Rank } from './cards.ts';
export {
  EMPTY_TALLY,
  isPossiblePile,
  tallyLine,
  tallyPile,
  type Tally,
  type TallyProblem,
  type TallyProblemCode,
} from './tally.ts';
export { gamesForPoints } from './worth.ts';
