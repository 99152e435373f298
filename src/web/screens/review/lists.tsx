import type { VNode } from 'preact';
import { trickNumberOf, type CardReview, type Judgement } from '../../../games/sueca/coach/verdict.ts';
import { formatNumber } from '../../../messages/common/catalog.ts';
import { adviceMessages } from '../../../messages/sueca/advice.ts';
import { webSuecaMessages } from '../../../messages/sueca/screens.ts';
import { CardTag } from '../../components/card.tsx';
import { inLanguage, language } from '../../storage/settings.ts';
import { faceOf } from '../../components/card-table/faces.ts';
import type { Seating } from '../../components/card-table/seating.ts';

interface Props {
  readonly reviews: readonly (Judgement | CardReview)[];
  /** Which lists can grow no more. */
  readonly complete: Readonly<Record<'mistake' | 'luck', boolean>>;
  /** Given where the cards are of several seats. */
  readonly names: Seating['names'] | undefined;
  readonly onShow: (index: number) => void;
  readonly onRetry: (index: number) => void;
}

/** Mistakes apart from bad luck. Neither list names the better card, so that it can still be tried for. */
export function Lists({ reviews, complete, names, onShow, onRetry }: Props): VNode {
  const [messages, advice] = [inLanguage(webSuecaMessages).reviewing, inLanguage(adviceMessages)];
  const sections = [
    { verdict: 'mistake', title: messages.mistakes, none: messages.noMistakes },
    { verdict: 'praise', title: messages.praised, none: undefined },
    { verdict: 'luck', title: messages.luck, none: messages.noLuck },
  ] as const;
  return (
    <div class="stack">
      {sections.map(({ verdict, title, none }) => {
        const found = reviews.filter((review) =>
          verdict === 'praise' ? review.praise : review.verdict === verdict && !review.praise,
        );
        if (verdict === 'praise' && found.length === 0) return null;
        return (
          <section key={verdict} class={`panel findings ${verdict}`}>
            <h2>{title}</h2>
            {verdict !== 'praise' && complete[verdict] && found.length === 0 && <p class="muted">{none}</p>}
            <ul>
              {found.map(({ index, seat, card, fairLoss, ...exact }) => (
                <li key={index} class="row">
                  <button class="row" onClick={() => onShow(index)}>
                    <CardTag {...faceOf(card)} />
                    <span>
                      {advice.trick(trickNumberOf(index))}{' '}
                      {names && <small class="muted">{names[seat]}</small>}
                    </span>
                    {verdict !== 'praise' && (
                      <b>
                        −
                        {exact.verdict === 'luck'
                          ? exact.openLoss
                          : formatNumber(fairLoss, language.value, 1)}
                      </b>
                    )}
                  </button>
                  {verdict === 'mistake' && (
                    <button class="button compact" onClick={() => onRetry(index)}>
                      {messages.tryAgain}
                    </button>
                  )}
                </li>
              ))}
            </ul>
          </section>
        );
      })}
    </div>
  );
}
