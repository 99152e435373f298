import { proxy } from 'comlink';
import { useEffect, useState } from 'preact/hooks';
import { reviewOf, type CardReview, type Judgement, type Swing } from '../../../games/sueca/coach/verdict.ts';
import { DECK_SIZE } from '../../../games/sueca/rules/cards.ts';
import type { Deal } from '../../../games/sueca/rules/deal.ts';
import type { Stakes } from '../../../games/sueca/rules/view.ts';
import { suecaEngine } from '../../workers/start.ts';
import { useAnswer, useWorker } from '../../workers/use-worker.ts';

/** The last review that was finished, so that coming back from a lesson does not start it again. */
let finished: { readonly key: string; readonly reviews: readonly (Judgement | CardReview)[] } | undefined;

/** The cards judged so far, in order of play, each with its exact values once those have come. */
export function useReviews(deal: Deal, stakes: Stakes): readonly (Judgement | CardReview)[] {
  const key = JSON.stringify([deal, stakes]);
  const [known] = useState(finished?.key === key ? finished.reviews : undefined);
  const [judgements, setJudgements] = useState<readonly Judgement[]>([]);
  const [swings, setSwings] = useState<Readonly<Record<number, Swing>>>({});
  const onJudged = (judgement: Judgement): void => setJudgements((earlier) => [...earlier, judgement]);
  const onSolved = (index: number, swing: Swing): void =>
    setSwings((later) => ({ ...later, [index]: swing }));
  useAnswer(useWorker(suecaEngine), known ? undefined : 'whole deal', (api) =>
    api.review(deal, proxy(onJudged), proxy(onSolved), stakes),
  );
  const reviews = judgements.map((judgement) => {
    const swing = swings[judgement.index];
    return swing ? reviewOf(judgement, swing) : judgement;
  });
  const isFinished = reviews.filter((review) => 'openLoss' in review).length === DECK_SIZE;
  useEffect(() => {
    if (isFinished) finished = { key, reviews };
  }, [isFinished]);
  return known ?? reviews;
}
