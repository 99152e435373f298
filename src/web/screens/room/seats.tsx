import type { VNode } from 'preact';
import { SEATS, type Seat } from '../../../games/sueca/rules/seats.ts';
import { webRoomMessages } from '../../../messages/online/screens.ts';
import { sideOf } from '../../components/card-table/seating.ts';
import { inLanguage } from '../../storage/settings.ts';
import { GAMES } from './games.ts';
import { Occupant } from './occupant.tsx';
import type { RoomProps } from './session.ts';

interface Props extends Pick<RoomProps, 'view'> {
  /** Missing where the seats are given out. */
  readonly onSit?: (seat: Seat) => void;
}

export function Seats({ view, onSit }: Props): VNode {
  const messages = inLanguage(webRoomMessages);
  const { settings, seats } = view;
  const { direction } = GAMES[settings.game].lobby(settings);
  return (
    <ul class="seats baize" aria-label={messages.seats}>
      {SEATS.map((seat) => (
        <li key={seat} class={`${sideOf(seat, { seat: 0, direction })} ${seat === view.you ? 'own' : ''}`}>
          <Occupant view={view} seat={seat} />
          {!onSit && seats[seat] === null && <p class="muted small">{messages.presences.bot}</p>}
          {onSit && (seats[seat] === null || seats[seat].presence === 'gone') && (
            <button
              type="button"
              class="button compact"
              aria-label={messages.sitAt(seat + 1)}
              onClick={() => onSit(seat)}
            >
              {messages.sitHere}
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}
