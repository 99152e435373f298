import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../core/lists.ts';
import type { Example } from '../../../games/sueca/coach/explanation.ts';
import { trickNumberOf } from '../../../games/sueca/coach/verdict.ts';
import { HAND_SIZE } from '../../../games/sueca/rules/cards.ts';
import { dealAfter, positionOf, type Deal } from '../../../games/sueca/rules/deal.ts';
import { sceneOf } from '../../../games/sueca/rules/scene.ts';
import { pairOf, SEATS } from '../../../games/sueca/rules/seats.ts';
import type { View } from '../../../games/sueca/rules/view.ts';
import { adviceMessages } from '../../../messages/sueca/advice.ts';
import { coachMessages } from '../../../messages/sueca/coach.ts';
import { sign } from '../../../messages/sueca/explain/phrases.ts';
import { tableMessages } from '../../../messages/sueca/table.ts';
import type { Seating } from '../../components/card-table/seating.ts';
import { CardText } from '../../components/card-text.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { Icon } from '../../components/icon.tsx';
import { inLanguage } from '../../storage/settings.ts';
import { OpenTable } from './open-hands.tsx';

interface LineProps {
  readonly view: View;
  readonly seating: Seating;
  /** Played to the end. */
  readonly deal: Deal;
  readonly trick: number;
  readonly kind: 'bad' | 'good';
}

function Line({ view, seating, deal, trick, kind }: LineProps): VNode {
  const [messages, words] = [inLanguage(coachMessages).example, inLanguage(tableMessages)];
  const shown = dealAfter(deal, trick * SEATS.length);
  const scene = { ...sceneOf(shown, { lingers: true }), hands: positionOf(shown).hands };
  const { winner, points } = at(scene.tricks, trick - 1);
  const [card, us] = [at(deal.play, view.play.length), pairOf(view.seat)];
  return (
    <section class={`told-line ${kind}`}>
      <h3>
        <span>
          <CardText text={messages.after(sign(card))} />
        </span>{' '}
        <b>{messages.ends(sceneOf(deal).points[us])}</b>
      </h3>
      <OpenTable scene={scene} played={kind === 'bad' ? card : undefined} advised={card} seating={seating} />
      <p class="small" aria-live="polite" aria-atomic>
        <span class="unseen">
          <CardText
            text={`${messages.after(sign(card))}: ${scene.onTable.map((play) => sign(play.card)).join(' ')}. `}
          />
        </span>
        {words.trickTo(seating.names[winner], points)}{' '}
        <span class="muted">{messages.soFar(scene.points[us])}</span>
      </p>
    </section>
  );
}

interface Props extends Pick<LineProps, 'view' | 'seating'> {
  readonly example: Example;
  readonly onClose: () => void;
}

/** The same layout after each card, side by side, a trick at a time. */
export function BothLines({ view, example: { hands, played, better }, seating, onClose }: Props): VNode {
  const messages = inLanguage(coachMessages).example;
  const first = trickNumberOf(view.play.length);
  const [trick, setTrick] = useState(first);
  const shared = { view, trick, seating: { ...seating, seat: view.seat, bots: [] } };
  const start = { dealer: view.dealer, trump: view.trump, hands };
  const step = (by: -1 | 1): VNode => {
    const isPossible = trick + by >= first && trick + by <= HAND_SIZE;
    return (
      <button
        class={`button compact ${by > 0 ? 'primary' : ''}`}
        data-repeats
        aria-label={by > 0 ? messages.next : messages.previous}
        aria-disabled={!isPossible}
        onClick={() => isPossible && setTrick(trick + by)}
      >
        <Icon name={by > 0 ? 'forward' : 'back'} />
      </button>
    );
  };
  return (
    <Dialog title={messages.title} onClose={onClose}>
      <p class="muted small">
        {messages.about} <CardText text={`${inLanguage(tableMessages).trump} ${sign(view.trump)}`} />
      </p>
      <div class="both-lines">
        <Line {...shared} kind="bad" deal={{ ...start, play: played }} />
        <Line {...shared} kind="good" deal={{ ...start, play: better }} />
      </div>
      <div class="row between line-steps">
        {step(-1)}
        <b role="status">{inLanguage(adviceMessages).trick(trick)}</b>
        {step(1)}
      </div>
    </Dialog>
  );
}
