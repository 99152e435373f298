import { at } from '../../../core/lists.ts';
import { seededRandom } from '../../../core/random.ts';
import { suitOf, TOTAL_POINTS, type Card } from '../rules/cards.ts';
import { checkDeal, dealAfter, positionOf, tricksOf, type Deal } from '../rules/deal.ts';
import { frontRunner, holdContest, leadOver } from '../engine/contest.ts';
import { loadView } from '../engine/imagine.ts';
import { solve, stakeOf, type SolveOptions } from '../engine/solver.ts';
import { legalCards } from '../rules/position.ts';
import { formatRequest } from '../formats/protocol.ts';
import { flawOf, meritOf } from './reasons.ts';
import { pairOf } from '../rules/seats.ts';
import { pointsTaken, turnIn } from '../rules/trick.ts';
import {
  isMistake,
  reviewOf,
  type CardReview,
  type FairLoss,
  type Judgement,
  type Swing,
} from './verdict.ts';
import { viewOf, type View } from '../rules/view.ts';

const Z_95 = 1.96;
/** Less than level 4 spends on a move, since a review plays out the moves that a bot would not consider. */
const EFFORT = 0.6;

/** For `reviewDeal`. */
export interface ReviewOptions extends Pick<SolveOptions, 'onProgress'> {
  /** For the imagined layouts. Without it, a deal gets the same review every time. */
  readonly seed?: number | bigint | string;
}

function hundredths(value: number): number {
  return Math.round(100 * value) / 100;
}

/** Takes a view, not a deal, so the unseen cards cannot sway it. */
function fairLossOf(view: View, card: Card, seed: ReviewOptions['seed'] = 0): FairLoss {
  const moves = loadView(view);
  const kept = moves.find(({ cards }) => cards.includes(card));
  const flawless = { fairLoss: 0, fairError: 0, best: card };
  if (kept === undefined || moves.length === 1) return flawless;
  const contest = holdContest(view, [kept, ...moves.filter((move) => move !== kept)], {
    random: seededRandom(`${seed} ${formatRequest(view)}`),
    payoff: ({ points }) => (pairOf(view.seat) === 0 ? points : TOTAL_POINTS - points),
    effort: EFFORT,
    kept,
  });
  const best = frontRunner(contest);
  if (best.move === kept) return flawless;
  const { mean, standardError } = leadOver(best, at(contest.entrants, 0), contest.layouts);
  return {
    fairLoss: hundredths(mean),
    fairError: hundredths(Z_95 * standardError),
    best: at(best.move.cards, 0),
  };
}

/** The final points of seats 0 and 2 if all play perfectly from here. `guess` is in the same terms. */
function perfectOutcome(deal: Deal, { guess, ...options }: SolveOptions): number {
  const position = positionOf(deal);
  const [taken] = pointsTaken(tricksOf(deal).done, suitOf(deal.trump));
  const flip = (points: number): number =>
    pairOf(turnIn(position.trick)) === 0 ? points : stakeOf(position) - points;
  return (
    taken + flip(solve(position, guess === undefined ? options : { ...options, guess: flip(guess - taken) }))
  );
}

/** Judges the deal's card at `index` by what its seat could know. */
export function judgeCard(deal: Deal, index: number, seed?: ReviewOptions['seed']): Judgement {
  const [view, card] = [viewOf(dealAfter(deal, index)), at(deal.play, index)];
  const judged = { index, seat: view.seat, card, ...fairLossOf(view, card, seed) };
  if (!isMistake(judged)) return { ...judged, verdict: 'fine' };
  const flaw = flawOf(view, card, judged.best);
  return { ...judged, verdict: 'mistake', merit: meritOf(view, judged.best), ...(flaw && { flaw }) };
}

/** Of every card played, last first: endings are quick, and each value is a good guess at the one before. */
export function* swingsOf(deal: Deal, options: SolveOptions = {}): Generator<[index: number, Swing], void> {
  if (deal.play.length === 0) return;
  let after = perfectOutcome(deal, options);
  for (let index = deal.play.length - 1; index >= 0; index--) {
    const earlier = dealAfter(deal, index);
    const isForced = legalCards(positionOf(earlier)).length === 1;
    const before = isForced ? after : perfectOutcome(earlier, { ...options, guess: after });
    yield [index, { before, after }];
    after = before;
  }
}

/** Reviews every card played, last first. Throws a `RangeError` if the deal could not have been played. */
export function* reviewDeal(
  deal: Deal,
  { seed, ...options }: ReviewOptions = {},
): Generator<CardReview, void> {
  const problem = checkDeal(deal);
  if (problem !== undefined) throw new RangeError(`not a deal: ${JSON.stringify(problem)}`);
  for (const [index, swing] of swingsOf(deal, options)) yield reviewOf(judgeCard(deal, index, seed), swing);
}
