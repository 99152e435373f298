// What stands between the people and their game, said above whatever the room shows.
import type { VNode } from 'preact';
import { clubTableMessages } from '../../../messages/online/club-tables.ts';
import { describeHoldUp, roomMessages } from '../../../messages/online/rooms.ts';
import { webRoomMessages } from '../../../messages/online/screens.ts';
import { isCheat } from '../../../online/client/auditor.ts';
import { seatsWith } from '../../../online/client/names.ts';
import { areBotsLate } from '../../../online/client/sueca-view.ts';
import { linkTo } from '../../app/router.ts';
import { inLanguage, language } from '../../storage/settings.ts';
import { hasUnsaved } from '../../storage/texts.ts';
import { BackToClub } from './club-table.tsx';
import { namesAt } from './names.ts';
import { isOtherSeal } from './seals.ts';
import type { RoomProps } from './session.ts';
import { Vote } from './votes.tsx';

/** Where to go from a table that stands still. */
function WayOut({ room, view }: RoomProps): VNode {
  if (view.club) return <BackToClub code={room.code} view={view} />;
  return (
    <a class="button compact" href={linkTo('sala')}>
      {inLanguage(webRoomMessages).newRoom}
    </a>
  );
}

function Proposal({ room, view }: RoomProps): VNode {
  const [messages, { you, votes }] = [inLanguage(webRoomMessages), view];
  const silent = seatsWith(view, 'here', 'away', 'gone').filter((seat) => !votes.includes(seat));
  const hasVoted = you !== null && votes.includes(you);
  return (
    <div class="notice proposal">
      <p>
        {inLanguage(roomMessages).wantToEnd(namesAt(view, votes))}{' '}
        {hasVoted && inLanguage(roomMessages).waitingFor(namesAt(view, silent))}
      </p>
      {you !== null && !hasVoted && <Vote room={room} motion="end" agrees label={messages.agreeToEnd} />}
      {you !== null && <Vote room={room} motion="end" agrees={false} label={messages.withdraw} />}
      {hasVoted && seatsWith(view, 'gone').some((seat) => silent.includes(seat)) && (
        <WayOut room={room} view={view} />
      )}
    </div>
  );
}

export function Banners({ room, view }: RoomProps): VNode {
  const [messages, words] = [inLanguage(webRoomMessages), inLanguage(roomMessages)];
  const { isConnected, isUnsaved, remarks, alarms, records } = room;
  const { code: club, event } = view.club ?? {};
  const wasCheated =
    [...alarms, ...records.flatMap(({ checks }) => checks)].some(({ verdict }) => isCheat(verdict)) ||
    (club !== undefined && event?.seal !== undefined && isOtherSeal(club, event.id, event.seal));
  const [isPlaying, remark] = [
    view.phase === 'playing',
    remarks.findLast((said) => said.type !== 'reaction'),
  ];
  const isDeserted = isPlaying && isConnected && seatsWith(view, 'here').length === 0;
  const holdUp = isDeserted ? '' : describeHoldUp(room, language.value);
  return (
    <div class="banners" role="status">
      {wasCheated && <p class="notice bad">{messages.cheated}</p>}
      {isUnsaved && hasUnsaved.value && view.you !== null && <p class="notice">{messages.unsaved}</p>}
      {remark?.type === 'refused' && <p class="notice urgent">{words.refusals[remark.reason]}</p>}
      {remark?.type === 'dropped' && (
        <p class="notice">
          {remark.seat === null ? words.lapsed : words.declined(namesAt(view, [remark.seat]))}
        </p>
      )}
      {holdUp && <p class={`notice ${isConnected && !view.isPaused ? '' : 'urgent'}`}>{holdUp}</p>}
      {isPlaying && view.club?.promised !== undefined && (
        <p class="notice">{inLanguage(clubTableMessages).promised}</p>
      )}
      {areBotsLate(view) && <p class="notice">{words.botsAreLate}</p>}
      {isDeserted && (
        <div class="notice">
          <p>{messages.deserted}</p>
          <WayOut room={room} view={view} />
        </div>
      )}
      {isPlaying && view.votes.length > 0 && <Proposal room={room} view={view} />}
    </div>
  );
}
