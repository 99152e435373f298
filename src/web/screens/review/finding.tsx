import type { VNode } from 'preact';
import type { CardReview, Judgement } from '../../../games/sueca/coach/verdict.ts';
import { formatNumber } from '../../../messages/common/catalog.ts';
import { adviceMessages, explainCard } from '../../../messages/sueca/advice.ts';
import { webSuecaMessages } from '../../../messages/sueca/screens.ts';
import { inLanguage, language } from '../../storage/settings.ts';
import { nameOf } from '../../components/card-table/faces.ts';

/** What the review says of one card. */
export function Finding({ review }: { readonly review: Judgement | CardReview }): VNode {
  const { verdict, fairLoss, fairError, best } = review;
  const [loss, margin] = [
    formatNumber(fairLoss, language.value, 1),
    formatNumber(fairError, language.value, 1),
  ];
  const { fine, sound } = inLanguage(webSuecaMessages).reviewing;
  return (
    <p>
      {explainCard(review, nameOf(best), language.value) || ('openLoss' in review ? fine : sound)}{' '}
      {verdict === 'mistake' && (
        <span class="muted">{inLanguage(adviceMessages).fairCost(loss, margin)}</span>
      )}
    </p>
  );
}
