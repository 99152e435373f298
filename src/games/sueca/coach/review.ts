import { at } from '../../../core/lists.ts';
import { solve, stakeOf, type SolveOptions } from '../engine/solver.ts';
import { suitOf } from '../rules/cards.ts';
import { checkDeal, dealAfter, positionOf, tricksOf, type Deal } from '../rules/deal.ts';
import { legalCards } from '../rules/position.ts';
import { pairOf } from '../rules/seats.ts';
import { pointsTaken, turnIn } from '../rules/trick.ts';
import { viewOf, type Stakes } from '../rules/view.ts';
import { explain } from './explain.ts';
import { opinionOf, type Seed } from './opinion.ts';
import { praiseFor } from './praise.ts';
import { flawOf, meritOf } from './reasons.ts';
import { reviewOf, type CardReview, type Judgement, type Swing } from './verdict.ts';
import { weighCard } from './weighing.ts';

/** Without `rules` and `score`, the deal is taken as the first of a match in Portugal. */
export interface JudgeOptions extends Partial<Stakes> {
  /** For the imagined layouts. Without it, a deal gets the same review every time. */
  readonly seed?: Seed;
}

/** For `reviewDeal`. */
export interface ReviewOptions extends JudgeOptions, Pick<SolveOptions, 'onProgress'> {}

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
export function judgeCard(deal: Deal, index: number, { seed, rules, score }: JudgeOptions = {}): Judgement {
  const [view, card] = [viewOf(dealAfter(deal, index), undefined, rules, score), at(deal.play, index)];
  const opinion = opinionOf(view, seed);
  const judged = { index, seat: view.seat, ...weighCard(opinion, card) };
  if (judged.verdict === 'fine') {
    const praise = praiseFor(opinion, card);
    return { ...judged, ...(praise && { praise }) };
  }
  const [merit, flaw] = [meritOf(view, judged.best), flawOf(view, card, judged.best)];
  return { ...judged, merit, ...(flaw && { flaw }), explanation: explain(opinion, judged) };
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
export function* reviewDeal(deal: Deal, options: ReviewOptions = {}): Generator<CardReview, void> {
  const problem = checkDeal(deal);
  if (problem !== undefined) throw new RangeError(`not a deal: ${JSON.stringify(problem)}`);
  for (const [index, swing] of swingsOf(deal, options))
    yield reviewOf(judgeCard(deal, index, options), swing);
}
