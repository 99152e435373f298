// The middle of the table: the other three seats and the trick.
import './felt.css';
import type { VNode } from 'preact';
import { times } from '../../../core/lists.ts';
import type { Scene } from '../../../games/sueca/rules/scene.ts';
import { SEATS, type Seat } from '../../../games/sueca/rules/seats.ts';
import { webSuecaMessages } from '../../../messages/sueca/screens.ts';
import { inLanguage } from '../../storage/settings.ts';
import { CardArt, CardTag } from '../card.tsx';
import { faceOf } from './faces.ts';
import { sideOf, type Seating } from './seating.ts';

interface TrickProps {
  readonly plays: Scene['onTable'];
  readonly winner?: Seat | undefined;
  readonly seating: Seating;
}

export function TrickCards({ plays, winner, seating }: TrickProps): VNode {
  return (
    <ul class={`trick ${winner === undefined ? '' : `to-${sideOf(winner, seating)}`}`}>
      {plays.map(({ seat, card }) => (
        <li key={card} class={`${sideOf(seat, seating)} ${seat === winner ? 'winner' : ''}`}>
          <span class="unseen">{seating.names[seat]}</span>
          <CardArt {...faceOf(card)} />
        </li>
      ))}
    </ul>
  );
}

export function Felt({ scene, seating }: { readonly scene: Scene; readonly seating: Seating }): VNode {
  const { cardsHeld } = inLanguage(webSuecaMessages);
  return (
    <div class="felt">
      {SEATS.filter((seat) => seat !== seating.seat).map((seat) => {
        const showsTrump = seat === scene.dealer && scene.showsTrump;
        return (
          <div key={seat} class={`seat ${sideOf(seat, seating)} ${seat === scene.turn ? 'on-turn' : ''}`}>
            <span class={`name ${seating.absent?.includes(seat) ? 'absent' : ''}`}>
              {seating.names[seat]}
            </span>
            <span class="backs" role="img" aria-label={cardsHeld(scene.held[seat])}>
              {times(scene.held[seat] - Number(showsTrump), (index) => (
                <i key={index} />
              ))}
            </span>
            {showsTrump && <CardTag {...faceOf(scene.trump)} />}
          </div>
        );
      })}
      <div class="trick-room">
        <TrickCards plays={scene.onTable} winner={scene.lingering?.winner} seating={seating} />
      </div>
    </div>
  );
}
