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
export type { Suit } from '../../core/suits.ts';
export { chooseCard } from './bots/choose.ts';
export { ENGINE_VERSION, type Level } from './bots/levels.ts';
export type { Card } from './cards.ts';
export { positionOf, resultOf, type Deal } from './deal.ts';
export { solve, solveCards, type SolveOptions, type SolveProgress } from './engine/solver.ts';
export { hintFor, type Hint } from './hint.ts';
export {
  askRedeal,
  dealInProgress,
  dealNext,
  hasCards,
  mayAskRedeal,
  newMatch,
  playInMatch,
  scoreOf,
  type Match,
  type MatchDeal,
  type Player,
  type Score,
} from './match.ts';
export { formatHand, formatPosition, parseCard, parseHand, parsePosition } from './notation.ts';
export { afterCard, legalCards, type Position } from './position.ts';
export type { Problem } from './problems.ts';
export { formatRequest, parseRequest } from './protocol.ts';
export { formatRecord, parseRecord } from './record.ts';
export { reviewDeal, type ReviewOptions } from './review.ts';
export { PRESETS, type Rules } from './rules.ts';
export type { Pair, Seat } from './seats.ts';
export type { CardReview } from './verdict.ts';
export { choicesOf, viewInMatch, type View } from './view.ts';
export { gamesForDeal, type DealResult } from './worth.ts';
