import { hundredths } from '../../core/decimals.ts';
import { sum } from '../../core/lists.ts';
import type { Seed } from '../../games/sueca/coach/opinion.ts';
import { judgeCard } from '../../games/sueca/coach/review.ts';
import { playsOf } from '../../games/sueca/rules/view.ts';
import type { OwnDeal } from './own-deals.ts';
import type { DealCost } from './skill.ts';

/** Judges the seat's ten cards as a review would. Points that could make no difference to the match are not lost. */
export function costOf({ deal, seat, stakes }: OwnDeal, seed: Seed = 0): DealCost {
  const judged = playsOf(deal).flatMap((play, index) =>
    play.seat === seat ? [judgeCard(deal, index, { ...stakes, seed })] : [],
  );
  return {
    loss: hundredths(sum(judged.map(({ fairLoss, isHarmless }) => (isHarmless ? 0 : fairLoss)))),
    mistakes: judged.flatMap(({ index, explanation, fairLoss }) =>
      explanation ? [{ index, theme: explanation.theme, loss: fairLoss }] : [],
    ),
  };
}
