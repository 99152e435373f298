import './seat-view.css';
import type { ComponentChildren, VNode } from 'preact';
import { suitOf, type Card } from '../../../games/sueca/rules/cards.ts';
import { tricksOf, type Deal } from '../../../games/sueca/rules/deal.ts';
import { sceneOf } from '../../../games/sueca/rules/scene.ts';
import { playsIn, type Trick } from '../../../games/sueca/rules/trick.ts';
import { choicesOf, viewOf } from '../../../games/sueca/rules/view.ts';
import { tableMessages } from '../../../messages/sueca/table.ts';
import { webSuecaMessages } from '../../../messages/sueca/screens.ts';
import { CardTag } from '../../components/card.tsx';
import { inLanguage } from '../../storage/settings.ts';
import { faceOf } from '../../components/card-table/faces.ts';
import { Felt } from '../../components/card-table/felt.tsx';
import type { Seating } from '../../components/card-table/seating.ts';
import { Hand } from '../../components/card-table/hand.tsx';

/** Tricks in order of play, with who played each card. */
export function TrickList({
  tricks,
  names,
}: Pick<Seating, 'names'> & { readonly tricks: readonly Trick[] }): VNode {
  return (
    <ol class="earlier">
      {tricks.map((trick) => (
        <li key={trick.cards[0]}>
          {playsIn([trick]).map(({ seat, card }) => (
            <span key={card}>
              <small>{names[seat]}</small>
              <CardTag {...faceOf(card)} />
            </span>
          ))}
        </li>
      ))}
    </ol>
  );
}

interface Props {
  /** As it stood when the card was to be chosen. */
  readonly deal: Deal;
  readonly seating: Seating;
  readonly tried: Card | undefined;
  /** Called only for a legal card. */
  readonly onPick: (card: Card) => void;
  readonly children: ComponentChildren;
}

/** A decision with only what the seat on turn could see. */
export function SeatView({ deal, seating, tried, onPick, children }: Props): VNode {
  const view = viewOf(deal);
  const legal = choicesOf(view);
  const { done } = tricksOf(deal);
  return (
    <>
      <div class="retry baize">
        <p class="small">
          {inLanguage(tableMessages).trump} <CardTag {...faceOf(deal.trump)} />
        </p>
        <Felt scene={sceneOf(view)} seating={{ ...seating, seat: view.seat }} />
        <Hand
          cards={view.hand}
          trump={suitOf(deal.trump)}
          legal={legal}
          hinted={tried}
          onPick={(card) => legal.includes(card) && onPick(card)}
        />
      </div>
      {children}
      {done.length > 0 && (
        <details>
          <summary>{inLanguage(webSuecaMessages).reviewing.earlier}</summary>
          <TrickList tricks={done} names={seating.names} />
        </details>
      )}
    </>
  );
}
