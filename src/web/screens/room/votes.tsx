import type { VNode } from 'preact';
import { clubTableMessages } from '../../../messages/online/club-tables.ts';
import { roomMessages } from '../../../messages/online/rooms.ts';
import { webRoomMessages } from '../../../messages/online/screens.ts';
import { seatsWith } from '../../../online/client/names.ts';
import { takeFocus } from '../../components/focus.ts';
import { inLanguage } from '../../storage/settings.ts';
import { Onwards } from './club-table.tsx';
import { namesAt } from './names.ts';
import type { RoomProps } from './session.ts';

interface Props extends Pick<RoomProps, 'room'> {
  readonly motion: 'end' | 'rematch';
  readonly agrees: boolean;
  readonly label: string;
  readonly isMain?: boolean;
}

export function Vote({ room, motion, agrees, label, isMain }: Props): VNode {
  return (
    <button
      ref={isMain ? takeFocus : undefined}
      class={`button ${isMain ? 'primary' : 'compact'}`}
      onClick={() => room.send({ type: 'vote', motion, agrees })}
    >
      {label}
    </button>
  );
}

function Rematch({ room, view }: RoomProps): VNode {
  const [messages, words, { you, votes }] = [inLanguage(webRoomMessages), inLanguage(roomMessages), view];
  const awaited = seatsWith(view, 'here', 'away').filter((seat) => !votes.includes(seat));
  const gone = namesAt(
    view,
    seatsWith(view, 'gone').filter((seat) => !votes.includes(seat)),
  );
  const hasVoted = votes.some((seat) => seat === you);
  return (
    <>
      {!hasVoted && <Vote room={room} motion="rematch" agrees label={messages.rematch} isMain />}
      {hasVoted && awaited.length === 0 && (
        <Vote room={room} motion="rematch" agrees label={messages.playWithout(gone)} />
      )}
      {(votes.length > 0 || gone !== '') && (
        <p class="muted small" role="status">
          {votes.length > 0 && words.wantRematch(namesAt(view, votes))} {gone && messages.botWillPlay(gone)}{' '}
          {hasVoted && awaited.length > 0 && words.waitingFor(namesAt(view, awaited))}
        </p>
      )}
      {votes.length > 0 && <Vote room={room} motion="rematch" agrees={false} label={messages.notNow} />}
    </>
  );
}

/** What may be done at a finished match. Whoever finds it deserted may clear the table. */
export function Afterwards({ room, view }: RoomProps): VNode {
  const [messages, { you, host }] = [inLanguage(webRoomMessages), view];
  if (view.club) {
    const { isSpent, event } = view.club;
    if (event && !isSpent) return <p role="status">{inLanguage(clubTableMessages).nextSet}</p>;
    return (
      <>
        {you !== null && !isSpent && <Rematch room={room} view={view} />}
        <Onwards room={room} view={view} />
      </>
    );
  }
  const isHost = you !== null && you === host;
  const isAlone = seatsWith(view, 'here').every((seat) => seat === you);
  return (
    <>
      {you !== null && <Rematch room={room} view={view} />}
      {(isHost || isAlone) && (
        <button
          class={`button ${you === null ? 'primary' : 'compact'}`}
          onClick={() => room.send({ type: 'lobby' })}
        >
          {isHost ? messages.toLobby : messages.newMatch}
        </button>
      )}
    </>
  );
}
