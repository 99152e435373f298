import type { VNode } from 'preact';
import { webRoomMessages } from '../../../messages/online/screens.ts';
import { REACTIONS } from '../../../online/protocol/actions.ts';
import { inLanguage } from '../../storage/settings.ts';
import { namesAt } from './names.ts';
import type { RoomProps } from './session.ts';

export function Reactions({ room, view }: RoomProps): VNode {
  const messages = inLanguage(webRoomMessages);
  const latest = new Map(
    room.remarks.filter((said) => said.type === 'reaction').map(({ seat, reaction }) => [seat, reaction]),
  );
  return (
    <div class="reactions">
      <div class="said" role="log">
        {Array.from(latest, ([seat, reaction]) => (
          <p key={`${seat} ${reaction}`}>
            <bdi>{namesAt(view, [seat])}</bdi>: {messages.reactions[reaction]}
          </p>
        ))}
      </div>
      {view.you !== null && (
        <div class="sayings" role="group" aria-label={messages.react}>
          {REACTIONS.map((reaction) => (
            <button
              key={reaction}
              class="button compact"
              onClick={() => room.send({ type: 'react', reaction })}
            >
              {messages.reactions[reaction]}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
