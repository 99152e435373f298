import './room.css';
import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { describeHoldUp, roomMessages } from '../../../messages/online/rooms.ts';
import { webRoomMessages } from '../../../messages/online/screens.ts';
import { linkTo } from '../../app/router.ts';
import { offerUndo } from '../../components/undo.tsx';
import { inLanguage, language } from '../../storage/settings.ts';
import { Countdown } from './countdown.tsx';
import { GAMES } from './games.ts';
import { namesAt } from './names.ts';
import { describeVisit } from './recent.tsx';
import { lastSeated } from './running.tsx';
import { attended, entered, enterRoom, leaveRoom, type Attendance } from './session.ts';
import { recallTab } from './tab.ts';

/** What the room wants of this person, if anything. */
function callOf(room: Attendance): string {
  const [words, { view, ending, isConnected }] = [inLanguage(roomMessages), room];
  if (ending) return words.endings[ending];
  if (!isConnected || view === undefined) return describeHoldUp(room, language.value);
  const { phase, votes, you, table } = view;
  if (votes.length > 0 && !votes.some((seat) => seat === you))
    return (phase === 'over' ? words.wantRematch : words.wantToEnd)(namesAt(view, votes));
  return phase === 'playing' && table && GAMES[table.game].isAwaited(view, table)
    ? inLanguage(webRoomMessages).awaited
    : '';
}

export function RunningBar({ code }: { readonly code: string }): VNode {
  const messages = inLanguage(webRoomMessages);
  const room = attended.value?.code === code ? attended.value : undefined;
  // Only the tab that had the seat takes it up again by itself, as after a reload.
  useEffect(() => void (entered.value === undefined && recallTab(code) && enterRoom(code)), [code]);
  const call = room ? callOf(room) : '';

  function leave(): void {
    leaveRoom(code);
    lastSeated.value = undefined;
    offerUndo(messages.left, () => void enterRoom(code));
  }

  return (
    <div class={`notice running-room ${call ? 'urgent' : ''}`}>
      <p role="status">{call || describeVisit(code)}</p>
      {call === messages.awaited && <Countdown deadline={room?.deadline} />}
      <a class="button compact" href={linkTo('sala', code)}>
        {messages.backToRoom}
      </a>
      <button class="icon-button" aria-label={messages.leave} onClick={leave}>
        <X class="icon" />
      </button>
    </div>
  );
}
