import './live.css';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { webRoomMessages } from '../../../messages/online/screens.ts';
import { formatEventLink, parseEventLink, type Door } from '../../../online/live/links.ts';
import { replaceWith } from '../../app/router.ts';
import type { ScreenProps } from '../../app/screens.ts';
import { inLanguage } from '../../storage/settings.ts';
import { Projector } from '../tournament/projector/projector.tsx';
import { SheetsPage } from './desk/codes.tsx';
import { TakeOver } from './desk/take-over.tsx';
import { Event } from './event.tsx';
import { EventsList } from './events-list.tsx';
import { follow } from './follow.ts';
import { returnFromPad } from './pads.ts';
import { moveIn } from './place.ts';
import type { EventProps } from './props.ts';
import { Poster, usePublicBase } from './share.tsx';
import { Trouble } from './trouble.tsx';
import { keepPass, visits } from './visits.ts';

function Wall({ line, feed }: EventProps): VNode {
  const { code } = line;
  const poster = <Poster url={formatEventLink({ base: usePublicBase(), code })} />;
  return (
    <>
      <Projector board={feed.board} corner={poster} onLeave={() => replaceWith('evento', code)} />
      <div class="live-over-wall">
        <Trouble line={line} />
      </div>
    </>
  );
}

interface Props {
  readonly code: string;
  readonly door: Door;
}

/** Takes what a link brings, and leaves the public address in its place: that is the one that people pass on. */
function Arrival({ code, door }: Props): null {
  useEffect(() => {
    async function arrive(): Promise<void> {
      await visits.load(code);
      moveIn(code, { view: 'own', typing: undefined });
      if (door.kind === 'pair') keepPass(code, door.pair, door.pass);
      if (door.kind === 'pad') await returnFromPad(code, door.id);
      replaceWith('evento', code);
    }
    void arrive();
  }, []);
  return null;
}

function Followed({ code, door }: Props): VNode {
  const line = follow(code);
  const { feed } = line.reception.value;
  if (!feed || visits.get(code).isLoading)
    return (
      <div class="page">
        <Trouble line={line} />
      </div>
    );
  if (door.kind === 'organiser') return <TakeOver line={line} feed={feed} organiserKey={door.key} />;
  return door.kind === 'projector' ? <Wall line={line} feed={feed} /> : <Event line={line} feed={feed} />;
}

export function Screen({ params: [first, id = ''] }: ScreenProps): VNode {
  if (!first) return <EventsList />;
  if (first === 'folhas') return <SheetsPage id={id} />;
  const link = parseEventLink(location.href);
  if (link === undefined) return <p class="page">{inLanguage(webRoomMessages).badLink}</p>;
  return link.door.kind === 'pair' || link.door.kind === 'pad' ? (
    <Arrival {...link} />
  ) : (
    <Followed {...link} />
  );
}
