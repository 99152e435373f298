import type { VNode } from 'preact';
import { isolated } from '../../../core/bidi.ts';
import { roomMessages } from '../../../messages/online/rooms.ts';
import { webRoomMessages } from '../../../messages/online/screens.ts';
import { shellMessages } from '../../../messages/common/shell.ts';
import { LinkBox } from '../../components/link-box.tsx';
import { QrCode } from '../../components/qr-code.tsx';
import { inLanguage } from '../../storage/settings.ts';
import { enterRoom, type RoomProps } from './session.ts';
import { placesIn } from './visits.ts';

export function Invitation({ url, label }: { readonly url: string; readonly label: string }): VNode {
  return (
    <div class="stack invitation">
      <QrCode text={url} label={inLanguage(webRoomMessages).qrCode} />
      <LinkBox url={url} label={label} title={inLanguage(shellMessages).titles.sala} />
    </div>
  );
}

/** The other seats that personal links have brought to this device. */
export function OtherSeats({ room: { code, token } }: RoomProps): VNode {
  const others = placesIn(code).filter((place) => place.token !== token && place.name !== null);
  return (
    <>
      {others.map((other) => (
        <button key={other.token} class="button compact" onClick={() => void enterRoom(code, other.token)}>
          {inLanguage(webRoomMessages).reclaim.change(other.name && isolated(other.name))}
        </button>
      ))}
    </>
  );
}

/** Folded away, since it must not be the link that people pass on. */
export function PersonalLink({ room, view }: RoomProps): VNode | null {
  const messages = inLanguage(webRoomMessages);
  if (view.you === null) return null;
  return (
    <details>
      <summary>{messages.personal}</summary>
      <p class="warn small">
        {messages.personalLink}. {inLanguage(roomMessages).keepPrivate}
      </p>
      <Invitation url={room.personalLink} label={messages.personalLink} />
    </details>
  );
}
