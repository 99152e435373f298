import type { VNode } from 'preact';
import { roomMessages } from '../../../messages/online/rooms.ts';
import { webRoomMessages } from '../../../messages/online/screens.ts';
import { takeFocus } from '../../components/focus.ts';
import { inLanguage } from '../../storage/settings.ts';
import { attendedSeats, namesAt } from './names.ts';
import type { RoomProps } from './use-room.ts';

/** What the people at a finished match may do next. */
export function Afterwards({ room, view }: RoomProps): VNode | null {
  const messages = inLanguage(webRoomMessages);
  const { you, host, votes } = view;
  if (you === null) return null;
  const awaited = attendedSeats(view).filter((seat) => !votes.includes(seat));
  return (
    <>
      {!votes.includes(you) && (
        <button
          ref={takeFocus}
          class="button primary"
          onClick={() => room.send({ type: 'vote', motion: 'rematch', agrees: true })}
        >
          {messages.rematch}
        </button>
      )}
      {votes.length > 0 && (
        <p class="muted small" role="status">
          {messages.rematch} · {inLanguage(roomMessages).waitingFor(namesAt(view, awaited))}
        </p>
      )}
      {you === host && (
        <button class="button compact" onClick={() => room.send({ type: 'lobby' })}>
          {messages.toLobby}
        </button>
      )}
    </>
  );
}
