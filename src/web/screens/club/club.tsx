import '../room/room.css';
import './club.css';
import './lobby/tables.css';
import './memory/memory.css';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import * as v from 'valibot';
import { doorMessages } from '../../../messages/club/page/door.ts';
import { webRoomMessages } from '../../../messages/online/screens.ts';
import { parseClubLink } from '../../../online/club/links.ts';
import { codeSchema } from '../../../online/protocol/secrets.ts';
import { replaceWith } from '../../app/router.ts';
import type { ScreenProps } from '../../app/screens.ts';
import { inLanguage } from '../../storage/settings.ts';
import { Clubs } from './door/clubs.tsx';
import { Create } from './door/create.tsx';
import { Door } from './door/door.tsx';
import { offerKey, offeredKey, OtherKey } from './door/personal-link.tsx';
import { Inside, isSection } from './inside.tsx';
import { WhichClub } from './memory/which-club.tsx';
import { asMember, attendClub, attendedClub } from './session.ts';

function Redirect({ to }: { readonly to: readonly string[] }): null {
  useLayoutEffect(() => replaceWith('clube', ...to), []);
  return null;
}

function TakeKey({ code, secret }: { readonly code: string; readonly secret: string }): null {
  useLayoutEffect(() => offerKey({ code, key: secret }), []);
  return null;
}

interface Props {
  readonly code: string;
  readonly pass?: string | undefined;
  /** Where in the club. Empty for its front room. */
  readonly place: readonly string[];
}

function OneClub({ code, pass, place }: Props): VNode {
  useEffect(() => attendClub(code, pass), []);
  const attended = attendedClub.value?.code === code ? attendedClub.value : undefined;
  if (attended === undefined) return <p class="page muted loading">{inLanguage(doorMessages).opening}</p>;
  const club = asMember(attended);
  if (club === undefined) return <Door key={attended.key + attended.pass} attended={attended} />;
  // People copy the address to invite others, so the front room's is the invitation.
  if (place.length === 0 && pass !== club.board.pass) return <Redirect to={[code, club.board.pass]} />;
  return <Inside club={club} place={place} />;
}

export function Screen({ params }: ScreenProps): VNode {
  const [code = '', ...place] = params;
  if (code === '') return <Clubs />;
  if (code === 'novo') return <Create />;
  if (code === 'marcador') return <WhichClub pad={place[0] ?? ''} />;
  if (v.is(codeSchema, code) && isSection(place[0])) return <OneClub code={code} place={place} />;

  const link = parseClubLink(location.href);
  if (link === undefined) return <p class="page">{inLanguage(webRoomMessages).badLink}</p>;
  if (link.key !== undefined) return <TakeKey code={link.code} secret={link.key} />;
  if (link.code !== code) return <Redirect to={[link.code, ...(link.pass ? [link.pass] : [])]} />;
  if (offeredKey.value?.code === code) return <OtherKey offered={offeredKey.value} />;
  return <OneClub code={code} pass={link.pass} place={[]} />;
}
