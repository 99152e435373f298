import type { VNode } from 'preact';
import { clubTableMessages } from '../../../messages/online/club-tables.ts';
import { roomMessages } from '../../../messages/online/rooms.ts';
import { seatsWith } from '../../../online/client/names.ts';
import { inLanguage } from '../../storage/settings.ts';
import { BackToClub, EventNote } from './club-table.tsx';
import { namesAt } from './names.ts';
import { Seats } from './seats.tsx';
import type { RoomProps } from './session.ts';

export function ClubLobby({ room, view }: RoomProps): VNode {
  const words = inLanguage(clubTableMessages);
  const awaited = namesAt(view, seatsWith(view, 'away', 'gone'));
  return (
    <div class="page stack lobby centred">
      <h2>
        <bdi>{view.club?.name}</bdi>
      </h2>
      <EventNote view={view} />
      <Seats view={view} />
      <p role="status">
        {view.club?.isSpent ? words.closed : words.startsItself}{' '}
        {!view.club?.isSpent && awaited && inLanguage(roomMessages).waitingFor(awaited)}
      </p>
      <BackToClub code={room.code} view={view} />
    </div>
  );
}
