import type { VNode } from 'preact';
import { roomMessages } from '../../../messages/online/rooms.ts';
import { webRoomMessages } from '../../../messages/online/screens.ts';
import { shellMessages } from '../../../messages/common/shell.ts';
import { LinkBox } from '../../components/link-box.tsx';
import { QrCode } from '../../components/qr-code.tsx';
import { inLanguage } from '../../storage/settings.ts';
import type { RoomProps } from './use-room.ts';

export function Invitation({ url, label }: { readonly url: string; readonly label: string }): VNode {
  return (
    <div class="stack invitation">
      <QrCode text={url} label={inLanguage(webRoomMessages).qrCode} />
      <LinkBox url={url} label={label} title={inLanguage(shellMessages).titles.sala} />
    </div>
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
