import type { VNode } from 'preact';
import type { Seat } from '../../../games/sueca/rules/seats.ts';
import { webRoomMessages } from '../../../messages/online/screens.ts';
import { namesIn } from '../../../online/client/names.ts';
import type { RoomView } from '../../../online/protocol/updates.ts';
import { Portrait } from '../../components/card-table/portrait.tsx';
import { inLanguage } from '../../storage/settings.ts';

/** A seat's name, and under it whatever sets the seat apart. */
export function Occupant({ view, seat }: { readonly view: RoomView; readonly seat: Seat }): VNode | null {
  const messages = inLanguage(webRoomMessages);
  const occupant = view.seats[seat];
  if (occupant === null) return null;
  const notes = [
    seat === view.you && messages.you,
    seat === view.host && messages.host,
    messages.presences[occupant.presence],
  ];
  return (
    <p class={`occupant ${occupant.presence}`}>
      <Portrait seat={seat} isBot={occupant.presence === 'bot'} name={occupant.name} />
      <span>
        <bdi>{namesIn(view)[seat]}</bdi> <span class="muted small">{notes.filter(Boolean).join(' · ')}</span>
      </span>
    </p>
  );
}
