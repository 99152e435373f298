import type { VNode } from 'preact';
import { clubTableMessages, describeClosing } from '../../../messages/online/club-tables.ts';
import { roomMessages } from '../../../messages/online/rooms.ts';
import { absenteesAt, seatsWith } from '../../../online/client/names.ts';
import { inLanguage, language } from '../../storage/settings.ts';
import { EventNote, Onwards } from './club-table.tsx';
import { Countdown } from './countdown.tsx';
import { namesAt } from './names.ts';
import { Seats } from './seats.tsx';
import type { RoomProps } from './session.ts';

export function ClubLobby({ room, view }: RoomProps): VNode {
  const words = inLanguage(clubTableMessages);
  const awaited = namesAt(view, seatsWith(view, 'away', 'gone'));
  const isSpent = view.club?.isSpent === true;
  return (
    <div class="page stack lobby centred">
      <h2>
        <bdi>{view.club?.name}</bdi>
      </h2>
      <EventNote view={view} />
      <Seats view={view} />
      <p role="status">
        {isSpent ? describeClosing(absenteesAt(view), language.value) : words.startsItself}{' '}
        {!isSpent && awaited && inLanguage(roomMessages).waitingFor(awaited)}
      </p>
      <p role="status" class="warn">
        {room.deadline !== undefined && words.graceLeft}
      </p>
      <Countdown deadline={room.deadline} />
      <Onwards room={room} view={view} />
    </div>
  );
}
