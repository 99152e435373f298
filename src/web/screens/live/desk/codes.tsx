// The pairs' private codes. A table's score sheet passes through both pairs' hands, so each pair has its own.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isolated } from '../../../../core/bidi.ts';
import { hasLeft } from '../../../../events/tournament/draw.ts';
import { nameOf } from '../../../../events/tournament/model.ts';
import { realCardsMessages } from '../../../../messages/events/real-cards.ts';
import { tournamentMessages } from '../../../../messages/events/tournament.ts';
import { liveDeskMessages } from '../../../../messages/online/live/desk.ts';
import { accessOf, formatCode } from '../../../../online/live/codes.ts';
import { formatEventLink } from '../../../../online/live/links.ts';
import { newToken } from '../../../../online/protocol/secrets.ts';
import { linkTo } from '../../../app/router.ts';
import { Toggle } from '../../../components/fields.tsx';
import { QrCode } from '../../../components/qr-code.tsx';
import { Select } from '../../../components/select.tsx';
import { inLanguage } from '../../../storage/settings.ts';
import { titleOf } from '../../tournament/board/words.ts';
import { shelf } from '../../tournament/shelf.ts';
import { Folded } from '../folded.tsx';
import { Poster, Share } from '../share.tsx';
import { askNow, Guarded } from './guarded.tsx';
import { postings } from './postings.ts';
import { publishedAs, type Published } from './session.ts';

function waysIn({ event, posting }: Published, pair: number): { code: string; url: string } {
  const { code, pass } = accessOf(posting.desk.secrets, event, pair);
  return { code: formatCode(code), url: formatEventLink(posting, { kind: 'pair', pair, pass }) };
}

function Slips(published: Published): VNode {
  const { event, posting } = published;
  const { codes: messages, link } = inLanguage(liveDeskMessages);
  const present = [...event.pairs.keys()].filter((pair) => !hasLeft(event, pair));
  return (
    <ul class="live-slips">
      <li>
        <QrCode text={formatEventLink(posting)} label={`QR: ${link.title}`} />
        <div>
          <p class="small">
            <bdi>{titleOf(event)}</bdi>
          </p>
          <h2>{link.follow}</h2>
        </div>
        <p class="small">
          {link.title}: <span class="mono">{formatEventLink(posting)}</span>
        </p>
      </li>
      {present.map((pair) => {
        const [{ code, url }, name] = [waysIn(published, pair), nameOf(event, pair)];
        return (
          <li key={pair}>
            <QrCode text={url} label={`QR: ${isolated(name)}`} />
            <div>
              <p class="small">
                <bdi>{titleOf(event)}</bdi>
              </p>
              <h2>
                <bdi>{name}</bdi>
              </h2>
              <p class="mono live-code">{code}</p>
              <b class="small">{messages.private}</b>
            </div>
            <p class="small">
              {messages.scan} <span class="mono">{formatEventLink(posting)}</span>
            </p>
          </li>
        );
      })}
    </ul>
  );
}

/** For the end of a round's printed sheets. */
export function PairSheets({ id, round }: { readonly id: string; readonly round: number }): VNode | null {
  const [isIncluded, setIncluded] = useState(round === 0);
  const published = publishedAs(id);
  if (published === undefined) return null;
  return (
    <section class={`stack ${isIncluded ? 'live-new-page' : ''}`}>
      <div class="live-screen-only">
        <Toggle
          label={inLanguage(liveDeskMessages).codes.include}
          value={isIncluded}
          onChange={setIncluded}
        />
      </div>
      {isIncluded && <Slips {...published} />}
    </section>
  );
}

export function SheetsPage({ id }: { readonly id: string }): VNode | null {
  const published = publishedAs(id);
  if (shelf.get(id).isLoading || postings.get(id).isLoading) return null;
  if (published === undefined) return <p class="page">{inLanguage(realCardsMessages).events.missing}</p>;
  return (
    <div class="page wide stack live-sheets">
      <div class="row between live-screen-only">
        <p>{inLanguage(liveDeskMessages).codes.what}</p>
        <button class="button primary" onClick={() => print()}>
          {inLanguage(tournamentMessages).print}
        </button>
      </div>
      <Slips {...published} />
    </div>
  );
}

export function PublicCode({ id }: { readonly id: string }): VNode | null {
  const published = publishedAs(id);
  return published ? <Poster url={formatEventLink(published.posting)} /> : null;
}

function OneCode(published: Published): VNode {
  const { event, posting } = published;
  const messages = inLanguage(liveDeskMessages).codes;
  const [picked, setPair] = useState(0);
  const pair = Math.min(picked, event.pairs.length - 1);
  const { code, url } = waysIn(published, pair);
  return (
    <div class="stack">
      <Select
        label={messages.pair}
        value={pair}
        options={[...event.pairs.keys()]}
        name={(option) => nameOf(event, option)}
        onChange={setPair}
      />
      <p class="mono centred live-code" role="status">
        {code}
      </p>
      <Share url={url} label={messages.link} title={titleOf(event)} />
      <Guarded
        label={messages.renew}
        consequence={messages.renewWhat(isolated(nameOf(event, pair)))}
        act={() => askNow(published, { type: 'renew-code', key: posting.desk.key, pair, salt: newToken() })}
      />
    </div>
  );
}

export function Codes(published: Published): VNode {
  const messages = inLanguage(liveDeskMessages).codes;
  return (
    <section class="panel stack">
      <h3>{messages.title}</h3>
      <p class="muted">{messages.what}</p>
      <a class="button" href={linkTo('evento', 'folhas', published.id)}>
        {messages.print}
      </a>
      <Folded title={messages.one}>
        <OneCode {...published} />
      </Folded>
    </section>
  );
}
