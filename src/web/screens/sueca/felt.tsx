// The middle of the table: the other three seats and the trick. It draws what it is given, and knows no turns.
import '../../components/card-table/felt.css';
import type { VNode } from 'preact';
import { times } from '../../../core/lists.ts';
import { HAND_SIZE, suitOf } from '../../../games/sueca/rules/cards.ts';
import type { PublicDeal } from '../../../games/sueca/rules/deal.ts';
import type { TableStyle } from '../../../games/sueca/rules/rules.ts';
import { SEATS, type BySeat, type Seat } from '../../../games/sueca/rules/seats.ts';
import { isComplete, playsIn, winnerOf, type Trick } from '../../../games/sueca/rules/trick.ts';
import { playsOf } from '../../../games/sueca/rules/view.ts';
import { webSuecaMessages } from '../../../messages/sueca/screens.ts';
import { CardArt, CardTag } from '../../components/card.tsx';
import { inLanguage } from '../../storage/settings.ts';
import { faceOf } from './faces.ts';

export interface Seating {
  /** The seat at the bottom. */
  readonly seat: Seat;
  readonly names: BySeat<string>;
  readonly direction: TableStyle['direction'];
}

export function sideOf(other: Seat, { seat, direction }: Omit<Seating, 'names'>): string {
  const sides =
    direction === 'clockwise' ? ['south', 'west', 'north', 'east'] : ['south', 'east', 'north', 'west'];
  return sides[(other - seat) & 3] ?? 'south';
}

interface TrickProps {
  readonly trick: Trick;
  readonly deal: PublicDeal;
  readonly seating: Seating;
  /** Slides a finished trick to its winner, after a while. */
  readonly collects?: boolean;
}

export function TrickCards({ trick, deal, seating, collects }: TrickProps): VNode {
  const winner = isComplete(trick) ? winnerOf(trick, suitOf(deal.trump)) : undefined;
  return (
    <ul class={`trick ${winner !== undefined && collects ? `to-${sideOf(winner, seating)}` : ''}`}>
      {playsIn([trick]).map(({ seat, card }) => (
        <li key={card} class={`${sideOf(seat, seating)} ${seat === winner ? 'winner' : ''}`}>
          <span class="unseen">{seating.names[seat]}</span>
          <CardArt {...faceOf(card)} />
        </li>
      ))}
    </ul>
  );
}

interface FeltProps extends TrickProps {
  readonly turn: Seat | undefined;
  /** The seats whose people are not at the table. */
  readonly absent?: readonly Seat[];
}

export function Felt({ turn, absent = [], ...props }: FeltProps): VNode {
  const { deal, seating } = props;
  const { cardsHeld } = inLanguage(webSuecaMessages);
  const plays = playsOf(deal);
  return (
    <div class="felt">
      {SEATS.filter((seat) => seat !== seating.seat).map((seat) => {
        const held = HAND_SIZE - plays.filter((play) => play.seat === seat).length;
        const showsTrump = seat === deal.dealer && !deal.play.includes(deal.trump);
        return (
          <div key={seat} class={`seat ${sideOf(seat, seating)} ${seat === turn ? 'on-turn' : ''}`}>
            <span class={`name ${absent.includes(seat) ? 'absent' : ''}`}>{seating.names[seat]}</span>
            <span class="backs" role="img" aria-label={cardsHeld(held)}>
              {times(held - Number(showsTrump), (index) => (
                <i key={index} />
              ))}
            </span>
            {showsTrump && <CardTag {...faceOf(deal.trump)} />}
          </div>
        );
      })}
      <div class="trick-room">
        <TrickCards {...props} />
      </div>
    </div>
  );
}
