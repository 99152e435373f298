import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Card } from '../../../games/sueca/rules/cards.ts';
import { playCard, type Deal } from '../../../games/sueca/rules/deal.ts';
import type { Stakes } from '../../../games/sueca/rules/view.ts';
import { shellMessages } from '../../../messages/common/shell.ts';
import { webSuecaMessages } from '../../../messages/sueca/screens.ts';
import { Dialog } from '../../components/dialog.tsx';
import { inLanguage } from '../../storage/settings.ts';
import { suecaEngine } from '../../workers/start.ts';
import { useAnswer, useWorker } from '../../workers/use-worker.ts';
import type { Seating } from '../../components/card-table/seating.ts';
import { SeatView } from './seat-view.tsx';

interface Props {
  /** As it stood when the card was to be chosen. */
  readonly deal: Deal;
  readonly stakes: Stakes;
  readonly seating: Seating;
  readonly onClose: () => void;
  readonly onReveal: () => void;
}

/** One decision again, from the seat's own view, judged without giving the best card away. */
export function Retry({ deal, stakes, seating, onClose, onReveal }: Props): VNode {
  const messages = inLanguage(webSuecaMessages).reviewing;
  const [tried, setTried] = useState<Card>();
  const review = useAnswer(useWorker(suecaEngine), tried, (api) =>
    api.reviewLastCard(tried ? playCard(deal, tried) : deal, stakes),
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
      <SeatView deal={deal} seating={seating} tried={tried} onPick={setTried}>
        <p role="status">{review ? judged : pending}</p>
      </SeatView>
      <button class="button" onClick={onReveal}>
        {messages.answer}
      </button>
    </Dialog>
  );
}
