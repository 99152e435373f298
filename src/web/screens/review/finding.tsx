import type { VNode } from 'preact';
import type { CardReview, Judgement } from '../../../games/sueca/coach/verdict.ts';
import { formatNumber } from '../../../messages/common/catalog.ts';
import { adviceMessages, remarkOn } from '../../../messages/sueca/advice.ts';
import { webSuecaMessages } from '../../../messages/sueca/screens.ts';
import type { Seating } from '../../components/card-table/seating.ts';
import { inLanguage, language } from '../../storage/settings.ts';
import { Explained } from './explanation.tsx';

interface Props {
  readonly review: Judgement | CardReview;
  readonly seating: Seating;
}

/** What the review says of one card. */
export function Finding({ review, seating }: Props): VNode {
  const { fairLoss, fairError, explanation, praise } = review;
  const { fine, sound } = inLanguage(webSuecaMessages).reviewing;
  const tenths = (points: number): string => formatNumber(points, language.value, 1);
  const remark = remarkOn(review, language.value);
  if (explanation)
    return (
      <>
        <Explained explanation={explanation} mood="mistake" seating={seating} />
        <p class="muted small">{inLanguage(adviceMessages).fairCost(tenths(fairLoss), tenths(fairError))}</p>
      </>
    );
  if (praise === undefined) return <p>{remark ?? ('openLoss' in review ? fine : sound)}</p>;
  return (
    <>
      <Explained explanation={praise} mood="praise" seating={seating} />
      {remark && <p class="muted small">{remark}</p>}
    </>
  );
}
