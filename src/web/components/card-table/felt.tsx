// The middle of the table: the seats, the trick, and each pair's pile.
import './felt.css';
import type { VNode } from 'preact';
import { times } from '../../../core/lists.ts';
import { SUIT_SIGNS } from '../../../games/cards/suits.ts';
import type { Scene } from '../../../games/sueca/rules/scene.ts';
import { pairOf, SEATS, type Seat } from '../../../games/sueca/rules/seats.ts';
import { webSuecaMessages } from '../../../messages/sueca/screens.ts';
import { tableMessages } from '../../../messages/sueca/table.ts';
import { inLanguage } from '../../storage/settings.ts';
import { CardArt, CardTag } from '../card.tsx';
import { faceOf } from './faces.ts';
import { Portrait } from './portrait.tsx';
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
          <bdi class="unseen">{seating.names[seat]}</bdi>
          <CardArt {...faceOf(card)} />
        </li>
      ))}
    </ul>
  );
}

interface Props {
  readonly scene: Scene;
  readonly seating: Seating;
  /** Then the bottom seat is drawn like the others, since no hand is drawn for it. */
  readonly isWatched?: boolean;
}

function Player({ scene, seating, seat, isWatched }: Props & { readonly seat: Seat }): VNode {
  const [side, name, { partner, withYou }] = [
    sideOf(seat, seating),
    seating.names[seat],
    inLanguage(tableMessages),
  ];
  const showsTrump = seat === scene.dealer && scene.showsTrump;
  const backs = scene.held[seat] - Number(showsTrump);
  const isUp = seat === (scene.lingering?.winner ?? scene.turn);
  return (
    <div class={`seat ${side} ${isUp ? 'on-turn' : ''} ${seating.absent?.includes(seat) ? 'absent' : ''}`}>
      <Portrait seat={seat} isBot={seating.bots?.includes(seat)} name={name} />
      <span class="backs" role="img" aria-label={inLanguage(webSuecaMessages).cardsHeld(scene.held[seat])}>
        {times(backs, (index) => (
          <i key={index} style={{ '--place': index - (backs - 1) / 2 }} />
        ))}
      </span>
      {showsTrump && <CardTag {...faceOf(scene.trump)} />}
      <p>
        <bdi class="name">{name}</bdi>
        {side === 'north' && !isWatched && name !== partner && <small>{withYou}</small>}
      </p>
    </div>
  );
}

export function Felt({ scene, seating, isWatched = scene.seat === null }: Props): VNode {
  const collected = scene.tricks.filter((trick) => trick !== scene.lingering);
  return (
    <div class={`felt ${isWatched ? 'four-seats' : ''}`}>
      <div class="cloth" data-trump={`${SUIT_SIGNS[faceOf(scene.trump).suit]}\ufe0e`}>
        {collected.map(({ winner }, index) => (
          <i
            key={index}
            class={`pile ${pairOf(winner) === pairOf(seating.seat) ? 'ours' : ''}`}
            style={{ '--trick': index }}
          />
        ))}
        {SEATS.filter((seat) => isWatched || seat !== seating.seat).map((seat) => (
          <Player key={seat} scene={scene} seating={seating} seat={seat} isWatched={isWatched} />
        ))}
        <TrickCards plays={scene.onTable} winner={scene.lingering?.winner} seating={seating} />
      </div>
    </div>
  );
}
