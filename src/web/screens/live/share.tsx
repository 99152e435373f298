// Links to pass on, and their QR codes.
import './live.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { liveDeskMessages } from '../../../messages/online/live/desk.ts';
import { findServer } from '../../../online/protocol/requests.ts';
import { LinkBox } from '../../components/link-box.tsx';
import { QrCode } from '../../components/qr-code.tsx';
import { inLanguage } from '../../storage/settings.ts';
import { ownBase } from './line.ts';

/** The address at which other devices reach this page's server. */
export function usePublicBase(): string {
  const [base, setBase] = useState(ownBase);
  useEffect(() => void findServer(ownBase()).then((found) => found.ok && setBase(found.value)), []);
  return base;
}

interface Props {
  readonly url: string;
  readonly label: string;
  readonly title: string;
}

export function Share({ url, label, title }: Props): VNode {
  return (
    <div class="live-share">
      <QrCode text={url} label={`QR: ${label}`} />
      <div class="stack">
        <LinkBox {...{ url, label, title }} />
      </div>
    </div>
  );
}

/** For a wall or a projector. */
export function Poster({ url }: { readonly url: string }): VNode {
  const { title, follow } = inLanguage(liveDeskMessages).link;
  return (
    <figure class="live-poster">
      <QrCode text={url} label={`QR: ${title}`} />
      <figcaption>{follow}</figcaption>
    </figure>
  );
}
