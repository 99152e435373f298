import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isolated } from '../../../core/bidi.ts';
import { shellMessages } from '../../../messages/common/shell.ts';
import { webRoomMessages } from '../../../messages/online/screens.ts';
import { linkTo } from '../../app/router.ts';
import { matches } from '../../storage/matches.ts';
import { inLanguage, language } from '../../storage/settings.ts';
import { GAMES } from './games.ts';
import { recentVisits, visits } from './visits.ts';

const SHOWN = 5;

/** The game and the people. A visit from before those were kept has only its matches to tell. */
export function describeVisit(code: string): string {
  const { table, matches: kept = {} } = visits.get(code).value ?? {};
  const players = table
    ? []
    : Object.values(kept)
        .map((id) => matches.get(id).value?.match.players)
        .at(-1);
  const names = table?.names ?? players?.flatMap(({ name, bot }) => (bot ? [] : name)) ?? [];
  const title = table ? GAMES[table.game].title() : inLanguage(shellMessages).titles.sala;
  return names.length > 0 ? `${title} · ${names.map(isolated).join(', ')}` : title;
}

export function RecentRooms(): VNode {
  const [codes, setCodes] = useState<readonly string[]>([]);
  useEffect(() => void recentVisits(SHOWN).then(setCodes), []);
  return (
    <>
      {codes.length > 0 && <h2>{inLanguage(webRoomMessages).recent}</h2>}
      {codes.map((code) => (
        <a key={code} class="button recent-room" href={linkTo('sala', code)}>
          <span>{describeVisit(code)}</span>
          <span class="muted small">
            {new Date(visits.get(code).value?.joined ?? 0).toLocaleString(language.value, {
              dateStyle: 'medium',
              timeStyle: 'short',
            })}
          </span>
        </a>
      ))}
    </>
  );
}
