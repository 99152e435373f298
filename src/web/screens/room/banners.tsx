// What stands between the people and their game, said above whatever the room shows.
import type { VNode } from 'preact';
import { describeHoldUp, roomMessages } from '../../../messages/online/rooms.ts';
import { webRoomMessages } from '../../../messages/online/screens.ts';
import { isCheat } from '../../../online/client/auditor.ts';
import { inLanguage, language } from '../../storage/settings.ts';
import { namesAt } from './names.ts';
import type { RoomProps } from './use-room.ts';

export function EndVote({ room, view: { you, votes } }: RoomProps): VNode | null {
  const messages = inLanguage(webRoomMessages);
  if (you === null) return null;
  const agrees = !votes.includes(you);
  return (
    <button class="button compact" onClick={() => room.send({ type: 'vote', motion: 'end', agrees })}>
      {agrees ? (votes.length > 0 ? messages.agreeToEnd : messages.voteToEnd) : messages.withdraw}
    </button>
  );
}

export function Banners({ room, view }: RoomProps): VNode {
  const [messages, words] = [inLanguage(webRoomMessages), inLanguage(roomMessages)];
  const { isConnected, refusal, alarms, records } = room;
  const wasCheated = [...alarms, ...records.flatMap(({ checks }) => checks)].some(({ verdict }) =>
    isCheat(verdict),
  );
  const holdUp = describeHoldUp(room, language.value);
  return (
    <div class="banners" role="status">
      {wasCheated && <p class="notice bad">{messages.cheated}</p>}
      {refusal && <p class="notice urgent">{words.refusals[refusal]}</p>}
      {holdUp && <p class={`notice ${isConnected && !view.isPaused ? '' : 'urgent'}`}>{holdUp}</p>}
      {view.phase === 'playing' && view.votes.length > 0 && (
        <div class="notice">
          <p>{messages.wantToEnd(namesAt(view, view.votes))}</p>
          <EndVote room={room} view={view} />
        </div>
      )}
    </div>
  );
}
