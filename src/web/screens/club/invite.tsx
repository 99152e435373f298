import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { lobbyMessages } from '../../../messages/club/page/lobby.ts';
import { webRoomMessages } from '../../../messages/online/screens.ts';
import { formatClubLink, type ClubLink } from '../../../online/club/links.ts';
import { Dialog } from '../../components/dialog.tsx';
import { LinkBox } from '../../components/link-box.tsx';
import { QrCode } from '../../components/qr-code.tsx';
import { inLanguage } from '../../storage/settings.ts';
import { useLinkBase } from '../room/server.ts';
import type { ClubProps } from './session.ts';

interface LinkProps extends ClubProps {
  readonly secret: Pick<ClubLink, 'pass' | 'key'>;
  readonly label: string;
}

export function LinkToPass({ club: { code, board }, secret, label }: LinkProps): VNode {
  const url = formatClubLink({ base: useLinkBase(), code, ...secret });
  return (
    <div class="stack invitation">
      <QrCode text={url} label={inLanguage(webRoomMessages).qrCode} />
      <LinkBox url={url} label={label} title={board.name} />
    </div>
  );
}

interface Props extends ClubProps {
  readonly look: string;
  readonly label?: string;
}

export function InviteButton({ club, look, label }: Props): VNode {
  const messages = inLanguage(lobbyMessages);
  const [isOpen, setOpen] = useState(false);
  // Asked early, so that the link is right as soon as it is shown.
  useLinkBase();
  return (
    <>
      <button class={`button ${look}`} onClick={() => setOpen(true)}>
        {label ?? messages.invite}
      </button>
      {isOpen && (
        <Dialog title={messages.invitation} onClose={() => setOpen(false)}>
          <p>{messages.howToInvite}</p>
          <LinkToPass club={club} secret={{ pass: club.board.pass }} label={messages.link} />
        </Dialog>
      )}
    </>
  );
}
