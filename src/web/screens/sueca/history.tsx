import type { VNode } from 'preact';
import { isolated } from '../../../core/bidi.ts';
import { humanSeatOf } from '../../../games/sueca/bots/seating.ts';
import { parseChallenge } from '../../../games/sueca/formats/challenge.ts';
import { MAX_RECORD_BYTES } from '../../../games/sueca/formats/record.ts';
import { hasCards, outcomeOf, scoreOf } from '../../../games/sueca/rules/match.ts';
import { otherPair, pairOf, seatAfter } from '../../../games/sueca/rules/seats.ts';
import { historyMessages } from '../../../messages/sueca/history.ts';
import { tableMessages } from '../../../messages/sueca/table.ts';
import { listMessages } from '../../../messages/common/lists.ts';
import { shellMessages } from '../../../messages/common/shell.ts';
import { webSuecaMessages } from '../../../messages/sueca/screens.ts';
import { linkTo } from '../../app/router.ts';
import { KeptList, type KeptEntry } from '../../components/kept-list.tsx';
import { namesOf, matches, type SavedMatch } from '../../storage/matches.ts';
import { currentMatch, inLanguage, language } from '../../storage/settings.ts';
import { downloadRecord, importRecord } from './record-files.ts';

function matchTitle({ match }: SavedMatch): string {
  const { states } = inLanguage(webSuecaMessages).history;
  const pair = pairOf(humanSeatOf(match));
  const { games, winner } = scoreOf(match);
  const ended = winner === pair ? states.won : states.lost;
  const unfinished = match.abandoned === undefined ? states.open : states.abandoned;
  return `${winner === null ? unfinished : ended} · ${games[pair]}–${games[otherPair(pair)]}`;
}

function challengeTitle({ match, challenge = '' }: SavedMatch): string {
  const [{ from, points }, { states }] = [inLanguage(historyMessages), inLanguage(webSuecaMessages).history];
  const link = parseChallenge(challenge);
  if (!link.ok) return states.challenge;
  const title = link.value.name ? from(isolated(link.value.name)) : states.challenge;
  const [ours, theirs] = [match.deals.map(outcomeOf).at(-1), outcomeOf(link.value.deal)];
  return ours && theirs ? `${title} · ${points(ours.points, theirs.points)}` : title;
}

function Entry({ id, value: saved, onRemove }: KeptEntry<SavedMatch>): VNode {
  const { match, started, challenge } = saved;
  const [{ history: labels }, words, shell] = [
    inLanguage(webSuecaMessages),
    inLanguage(tableMessages),
    inLanguage(shellMessages),
  ];
  const seat = humanSeatOf(match);
  const names = namesOf(match);
  const isOpen = scoreOf(match).winner === null && match.abandoned === undefined;
  const reviewable = match.deals.flatMap((deal, index) =>
    hasCards(deal) && outcomeOf(deal) ? [index + 1] : [],
  );
  return (
    <>
      <div>
        <h2>{challenge === undefined ? matchTitle(saved) : challengeTitle(saved)}</h2>
        <p class="muted small">
          {words.and(isolated(names[seat]), isolated(names[seatAfter(seat, 2)]))} ·{' '}
          {new Date(started).toLocaleString(language.value, { dateStyle: 'medium', timeStyle: 'short' })}
        </p>
      </div>
      {reviewable.length > 0 && (
        <p class="row wrap">
          <span class="muted small">{shell.titles.rever}</span>
          {reviewable.map((number) => (
            <a key={number} class="button compact" href={linkTo('rever', id, number)}>
              {words.deal(number)}
            </a>
          ))}
        </p>
      )}
      <div class="row wrap">
        {(isOpen || challenge !== undefined) && (
          <a class="button compact primary" href={linkTo('sueca', id)}>
            {challenge !== undefined && reviewable.length > 0
              ? inLanguage(historyMessages).result
              : shell.resume}
          </a>
        )}
        <button class="button compact" onClick={() => downloadRecord(match)}>
          {labels.export}
        </button>
        <button class="button compact" onClick={onRemove}>
          {inLanguage(listMessages).remove}
        </button>
      </div>
    </>
  );
}

export function Screen(): VNode {
  const labels = inLanguage(webSuecaMessages).history;
  return (
    <KeptList
      shelf={matches}
      importer={{ label: labels.import, limit: MAX_RECORD_BYTES, take: importRecord }}
      start={
        <a class="button primary" href={linkTo('nova-partida')}>
          {inLanguage(shellMessages).titles['nova-partida']}
        </a>
      }
      empty={<p class="muted centred">{labels.empty}</p>}
      current={currentMatch}
    >
      {(entry) => <Entry {...entry} />}
    </KeptList>
  );
}
