import './reading.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { sum } from '../../../core/lists.ts';
import { SUIT_SIGNS } from '../../../games/cards/suits.ts';
import { keyCardsOf } from '../../../games/sueca/coach/key-cards.ts';
import { inSuit, suitOf, type Card } from '../../../games/sueca/rules/cards.ts';
import { tricksOf, type Deal } from '../../../games/sueca/rules/deal.ts';
import { seatAfter, type Seat } from '../../../games/sueca/rules/seats.ts';
import { unseenCards, voidsOf, type View } from '../../../games/sueca/rules/view.ts';
import { suitName } from '../../../messages/common/card-names.ts';
import { formatNumber } from '../../../messages/common/catalog.ts';
import { coachMessages } from '../../../messages/sueca/coach.ts';
import { tableMessages } from '../../../messages/sueca/table.ts';
import { arrange, faceOf } from '../../components/card-table/faces.ts';
import type { Seating } from '../../components/card-table/seating.ts';
import { CardTag } from '../../components/card.tsx';
import { Toggle } from '../../components/fields.tsx';
import { inLanguage, language } from '../../storage/settings.ts';
import { suecaEngine } from '../../workers/start.ts';
import { useAnswer, useWorker } from '../../workers/use-worker.ts';
import { markOf } from './open-hands.tsx';

/** Only a certainty reads as 0% or 100%. */
function percentOf(chance: number): number {
  return chance === 0 || chance === 1 ? 100 * chance : Math.min(99, Math.max(1, Math.round(100 * chance)));
}

interface Props {
  readonly view: View;
  /** As they really were, to set beside the reading. */
  readonly hands: Deal['hands'];
  readonly played: Card;
  readonly advised: Card | undefined;
  readonly seating: Seating;
}

/** Who probably holds each card that matters, by what the seat on turn knew. */
export function Reading({ view, hands, played, advised, seating: { names } }: Props): VNode {
  const messages = inLanguage(coachMessages).reading;
  const [showsAll, setShowsAll] = useState(false);
  const chances = useAnswer(useWorker(suecaEngine), view.play.join(), (api) => api.chancesOf(view));
  const [others, voids] = [[1, 2, 3].map((steps) => seatAfter(view.seat, steps)), voidsOf(view)];
  const [trump, { cards: down }] = [suitOf(view.trump), tricksOf(view).current];
  const chanceOf = (card: Card, seat: Seat): number => chances?.[card]?.[seat] ?? 0;
  const trumpsOf = (seat: Seat): number =>
    sum(inSuit(unseenCards(view), trump).map((card) => chanceOf(card, seat)));
  const row = (
    heading: VNode | string,
    cell: (seat: Seat) => VNode | string | undefined,
    key?: string,
  ): VNode => (
    <tr key={key}>
      <th scope="row">{heading}</th>
      {others.map((seat) => (
        <td key={seat}>{cell(seat)}</td>
      ))}
    </tr>
  );
  const bar = (card: Card, seat: Seat): VNode => {
    const percent = percentOf(chanceOf(card, seat));
    return (
      <span class={`chance ${percent >= 50 ? 'likely' : ''}`} style={{ '--share': `${percent}%` }}>
        {percent}%{hands[seat].includes(card) && <i class="held" role="img" aria-label={messages.held} />}
      </span>
    );
  };
  const cards = (label: string, shown: readonly Card[]): VNode => (
    <p class="cards">
      <small>{label}</small>
      {shown.map((card) => (
        <span key={card} class={markOf(card, played, advised)}>
          <CardTag {...faceOf(card)} />
        </span>
      ))}
    </p>
  );
  return (
    <section class="panel stack reading" aria-busy={chances === undefined}>
      <div>
        {cards(names[view.seat], arrange(view.hand, trump))}
        <div class="row between">
          {cards(messages.onTable, down)}
          <p class="cards">
            <small>{inLanguage(tableMessages).trump}</small>
            <CardTag {...faceOf(view.trump)} />
          </p>
        </div>
      </div>
      <table>
        <caption class="muted small">
          {messages.caption}{' '}
          <span class="key">
            <i class="held" /> {messages.held}
          </span>
        </caption>
        <thead>
          <tr>
            <th scope="col">{messages.card}</th>
            {others.map((seat, place) => (
              <th key={seat} scope="col">
                {names[seat]}
                {place === 1 && <small>{inLanguage(tableMessages).partner}</small>}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {keyCardsOf(view, showsAll).map((card) =>
            row(<CardTag {...faceOf(card)} />, (seat) => chances && bar(card, seat), card),
          )}
        </tbody>
        <tfoot>
          {row(messages.trumps, (seat) => chances && formatNumber(trumpsOf(seat), language.value, 1))}
          {row(messages.lacks, (seat) => (
            <>
              {voids[seat].length === 0 && '–'}
              {voids[seat].map((suit) => (
                <span
                  key={suit}
                  class={`card-tag suit-${suit}`}
                  role="img"
                  aria-label={suitName(suit, language.value)}
                >
                  {`${SUIT_SIGNS[suit]}\ufe0e`}
                </span>
              ))}
            </>
          ))}
        </tfoot>
      </table>
      <Toggle label={messages.all} value={showsAll} onChange={setShowsAll} />
    </section>
  );
}
