export { RANK_POINTS, type Rank } from './rules/cards.ts';
export {
  EMPTY_TALLY,
  isPossiblePile,
  tallyLine,
  tallyPile,
  type Tally,
  type TallyProblem,
  type TallyProblemCode,
} from './rules/tally.ts';
export { gamesForPoints } from './rules/worth.ts';
export type { Suit } from '../cards/suits.ts';
export { chooseCard } from './bots/choose.ts';
export { ENGINE_VERSION, type Level } from './bots/levels.ts';
export type { Card } from './rules/cards.ts';
export { positionOf, resultOf, type Deal } from './rules/deal.ts';
export { solve, solveCards, type SolveOptions, type SolveProgress } from './engine/solver.ts';
export { hintFor, type Hint } from './coach/hint.ts';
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
} from './rules/match.ts';
export { formatHand, formatPosition, parseCard, parseHand, parsePosition } from './formats/notation.ts';
export { afterCard, legalCards, type Position } from './rules/position.ts';
export type { Problem } from './rules/problems.ts';
export { formatRequest, parseRequest } from './formats/protocol.ts';
export { formatRecord, parsePlainRecord as parseRecord } from './formats/record.ts';
export { reviewDeal, type ReviewOptions } from './coach/review.ts';
export { PRESETS, type Rules } from './rules/rules.ts';
export type { Pair, Seat } from './rules/seats.ts';
export type { CardReview } from './coach/verdict.ts';
export { choicesOf, viewInMatch, type View } from './rules/view.ts';
export { gamesForDeal, type DealResult } from './rules/worth.ts';
