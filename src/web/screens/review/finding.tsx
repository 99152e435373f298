import type { VNode } from 'preact';
import type { CardReview } from '../../../games/sueca/coach/verdict.ts';
import { formatNumber } from '../../../messages/common/catalog.ts';
import { adviceMessages, explainCard } from '../../../messages/sueca/advice.ts';
import { webSuecaMessages } from '../../../messages/sueca/screens.ts';
import { inLanguage, language } from '../../storage/settings.ts';
import { nameOf } from '../../components/card-table/faces.ts';

/** What the review says of one card. */
export function Finding({ review }: { readonly review: CardReview }): VNode {
  const { verdict, fairLoss, fairError, best } = review;
  const [loss, margin] = [
    formatNumber(fairLoss, language.value, 1),
    formatNumber(fairError, language.value, 1),
  ];
  return (
    <p>
      {explainCard(review, nameOf(best), language.value) || inLanguage(webSuecaMessages).reviewing.fine}{' '}
      {verdict === 'mistake' && (
        <span class="muted">{inLanguage(adviceMessages).fairCost(loss, margin)}</span>
      )}
    </p>
  );
}
