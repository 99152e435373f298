import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { formatChallenge, type Challenge } from '../../../games/sueca/challenge.ts';
import { shellMessages } from '../../../messages/web-shell.ts';
import { webSuecaMessages } from '../../../messages/web-sueca.ts';
import { linkTo } from '../../app/router.ts';
import { Dialog } from '../../components/dialog.tsx';
import { inLanguage } from '../../state/settings.ts';

const LOOPBACK = /^(localhost|127\..*|\[::1\])$/;

export function ShareDialog({
  challenge,
  onClose,
}: {
  readonly challenge: Challenge;
  readonly onClose: () => void;
}): VNode {
  const messages = inLanguage(webSuecaMessages).challenge;
  const title = inLanguage(shellMessages).titles.desafio;
  const field = useRef<HTMLInputElement>(null);
  const [status, setStatus] = useState('');
  const url = new URL(linkTo('desafio', formatChallenge(challenge)), location.href).href;

  async function copy(): Promise<void> {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(url);
      setStatus(messages.copied);
    } catch {
      // An address on the local network has no clipboard API, but the old command still copies a selection.
      setStatus(document.execCommand('copy') ? messages.copied : messages.copyByHand);
    }
  }

  // Closing the system's sheet rejects, which needs no answer.
  const send = (): void => void navigator.share({ title, url }).catch(() => {});

  return (
    <Dialog title={title} onClose={onClose}>
      <p>{messages.explain}</p>
      <input
        ref={field}
        type="text"
        readOnly
        value={url}
        aria-label={messages.link}
        onFocus={() => field.current?.select()}
      />
      <div class="row even">
        <button class="button primary" onClick={() => void copy()}>
          {messages.copy}
        </button>
        {'share' in navigator && (
          <button class="button" onClick={send}>
            {messages.send}
          </button>
        )}
      </div>
      <p role="status" class="small">
        {status}
      </p>
      {LOOPBACK.test(location.hostname) && <p class="muted small">{messages.localOnly}</p>}
    </Dialog>
  );
}
