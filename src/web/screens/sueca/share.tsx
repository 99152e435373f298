import type { VNode } from 'preact';
import { formatChallenge, type Challenge } from '../../../games/sueca/formats/challenge.ts';
import { shellMessages } from '../../../messages/common/shell.ts';
import { webSuecaMessages } from '../../../messages/sueca/screens.ts';
import { linkTo } from '../../app/router.ts';
import { Dialog } from '../../components/dialog.tsx';
import { LinkBox } from '../../components/link-box.tsx';
import { inLanguage } from '../../storage/settings.ts';

export function ShareDialog({
  challenge,
  onClose,
}: {
  readonly challenge: Challenge;
  readonly onClose: () => void;
}): VNode {
  const messages = inLanguage(webSuecaMessages).challenge;
  const title = inLanguage(shellMessages).titles.desafio;
  const url = new URL(linkTo('desafio', formatChallenge(challenge)), location.href).href;

  return (
    <Dialog title={title} onClose={onClose}>
      <p>{messages.explain}</p>
      <LinkBox url={url} label={messages.link} title={title} />
    </Dialog>
  );
}
