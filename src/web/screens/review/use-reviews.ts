import { proxy } from 'comlink';
import { useEffect, useState } from 'preact/hooks';
import { reviewOf, type CardReview, type Judgement, type Swing } from '../../../games/sueca/coach/verdict.ts';
import type { Deal } from '../../../games/sueca/rules/deal.ts';
import type { Stakes } from '../../../games/sueca/rules/view.ts';
import { suecaEngine } from '../../workers/start.ts';
import { useAnswer, useWorker } from '../../workers/use-worker.ts';

/** By the card's place in the deal. */
interface Found {
  readonly judgements: Readonly<Record<number, Judgement>>;
  readonly swings: Readonly<Record<number, Swing>>;
}

/** The last review, however far it got, so that coming back from a lesson does not start it again. */
let latest: { readonly key: string; readonly found: Found } | undefined;

/**
 * The cards judged so far, in order of play, each with its exact values once those have come. The card that is on
 * show when the review opens is judged before the others.
 */
export function useReviews(deal: Deal, stakes: Stakes, shown: number): readonly (Judgement | CardReview)[] {
  const key = JSON.stringify([deal, stakes]);
  const [known] = useState(latest?.key === key ? latest.found : { judgements: {}, swings: {} });
  const [judgements, setJudgements] = useState<Found['judgements']>(known.judgements);
  const [swings, setSwings] = useState<Found['swings']>(known.swings);
  const onJudged = (judgement: Judgement): void =>
    setJudgements((others) => ({ ...others, [judgement.index]: judgement }));
  const onSolved = (index: number, swing: Swing): void =>
    setSwings((later) => ({ ...later, [index]: swing }));
  const wanted = [...new Set([shown, ...deal.play.keys()])].filter((index) => !(index in known.judgements));
  // The first card's values come last of all.
  useAnswer(useWorker(suecaEngine), 0 in known.swings ? undefined : 'whole deal', (api) =>
    api.review(deal, wanted, proxy(onJudged), proxy(onSolved), stakes),
  );
  useEffect(() => {
    latest = { key, found: { judgements, swings } };
  }, [judgements, swings]);
  return Object.values(judgements).map((judgement) => {
    const swing = swings[judgement.index];
    return swing ? reviewOf(judgement, swing) : judgement;
  });
}
