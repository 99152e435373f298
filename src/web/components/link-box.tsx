import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { webSuecaMessages } from '../../messages/sueca/screens.ts';
import { inLanguage } from '../storage/settings.ts';

const LOOPBACK = /^(localhost|127\..*|\[::1\])$/;

interface Props {
  readonly url: string;
  readonly label: string;
  /** What the system's share sheet calls it. */
  readonly title: string;
  /** Words that go before the link. */
  readonly text?: string;
}

/** A link to pass on. */
export function LinkBox({ url, label, title, text }: Props): VNode {
  const line = text === undefined ? url : `${text} ${url}`;
  const messages = inLanguage(webSuecaMessages).challenge;
  const field = useRef<HTMLInputElement>(null);
  const [status, setStatus] = useState('');

  async function copy(): Promise<void> {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(line);
      setStatus(messages.copied);
    } catch {
      // An address on the local network has no clipboard API, but the old command still copies a selection.
      setStatus(document.execCommand('copy') ? messages.copied : messages.copyByHand);
    }
  }

  // Closing the system's sheet rejects, which needs no answer.
  const send = (): void => void navigator.share({ title, url, ...(text && { text }) }).catch(() => {});

  return (
    <>
      <input
        ref={field}
        type="text"
        readOnly
        value={line}
        aria-label={label}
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
      {LOOPBACK.test(new URL(url).hostname) && <p class="muted small">{messages.localOnly}</p>}
    </>
  );
}
