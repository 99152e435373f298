import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { suitOf, type Card } from '../../../games/sueca/cards.ts';
import { playCard, tricksOf, type Deal } from '../../../games/sueca/deal.ts';
import { choicesOf, turnOf, viewOf } from '../../../games/sueca/view.ts';
import { tableMessages } from '../../../messages/sueca-table.ts';
import { shellMessages } from '../../../messages/web-shell.ts';
import { webSuecaMessages } from '../../../messages/web-sueca.ts';
import { CardTag } from '../../components/card.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { inLanguage } from '../../state/settings.ts';
import { suecaEngine } from '../../workers/start.ts';
import { useAnswer, useWorker } from '../../workers/use-worker.ts';
import { faceOf } from '../sueca/faces.ts';
import { Felt, type Seating } from '../sueca/felt.tsx';
import { Hand } from '../sueca/hand.tsx';

interface Props {
  /** As it stood when the card was to be chosen. */
  readonly deal: Deal;
  readonly seating: Seating;
  readonly onClose: () => void;
  readonly onReveal: () => void;
}

/** One decision again, from the seat's own view, judged without giving the best card away. */
export function Retry({ deal, seating, onClose, onReveal }: Props): VNode {
  const messages = inLanguage(webSuecaMessages).reviewing;
  const [tried, setTried] = useState<Card>();
  const view = viewOf(deal);
  const legal = choicesOf(view);
  const { done, current } = tricksOf(deal);
  const review = useAnswer(useWorker(suecaEngine), tried, (api) =>
    api.reviewLastCard(tried ? playCard(deal, tried) : deal),
  );
  const pending = tried === undefined ? messages.choose : inLanguage(shellMessages).loading;
  const judged =
    review?.verdict === 'mistake' ? (
      <b class="bad">{messages.notBest}</b>
    ) : (
      <b class="good">{messages.good}</b>
    );
  return (
    <Dialog title={messages.tryAgain} onClose={onClose}>
      <div class="retry baize">
        <p class="small">
          {inLanguage(tableMessages).trump} <CardTag {...faceOf(deal.trump)} />
        </p>
        <Felt deal={deal} seating={{ ...seating, seat: turnOf(deal) }} trick={current} turn={undefined} />
        <Hand
          cards={view.hand}
          trump={suitOf(deal.trump)}
          legal={legal}
          hinted={tried}
          onPick={(card) => legal.includes(card) && setTried(card)}
        />
      </div>
      <p role="status">{review ? judged : pending}</p>
      {done.length > 0 && (
        <details>
          <summary>{messages.earlier}</summary>
          <ol class="earlier">
            {done.map(({ cards }) => (
              <li key={cards[0]}>
                {cards.map((card) => (
                  <CardTag key={card} {...faceOf(card)} />
                ))}
              </li>
            ))}
          </ol>
        </details>
      )}
      <button class="button" onClick={onReveal}>
        {messages.answer}
      </button>
    </Dialog>
  );
}
