import type { VNode } from 'preact';
import { fail, ok, type Result } from '../../../core/result.ts';
import { humanSeatOf } from '../../../games/sueca/bots/seating.ts';
import { MAX_RECORD_BYTES, parseRecord } from '../../../games/sueca/formats/record.ts';
import { hasCards, outcomeOf, scoreOf } from '../../../games/sueca/rules/match.ts';
import { otherPair, pairOf, seatAfter } from '../../../games/sueca/rules/seats.ts';
import { describeProblem } from '../../../messages/sueca/problems.ts';
import { tableMessages } from '../../../messages/sueca/table.ts';
import { listMessages } from '../../../messages/common/lists.ts';
import { shellMessages } from '../../../messages/common/shell.ts';
import { webSuecaMessages } from '../../../messages/sueca/screens.ts';
import { linkTo } from '../../app/router.ts';
import { KeptList, type KeptEntry } from '../../components/kept-list.tsx';
import { keepMatch, namesOf, matches, type SavedMatch } from '../../storage/matches.ts';
import { currentMatch, inLanguage, language } from '../../storage/settings.ts';
import { downloadRecord } from './record-files.ts';

function Entry({ id, value: saved, onRemove }: KeptEntry<SavedMatch>): VNode {
  const { match, started, challenge } = saved;
  const [{ history: labels }, words, shell] = [
    inLanguage(webSuecaMessages),
    inLanguage(tableMessages),
    inLanguage(shellMessages),
  ];
  const seat = humanSeatOf(match);
  const names = namesOf(match);
  const { games, winner } = scoreOf(match);
  const ended = winner === pairOf(seat) ? labels.states.won : labels.states.lost;
  const unfinished = match.abandoned === undefined ? labels.states.open : labels.states.abandoned;
  const state = winner === null ? unfinished : ended;
  const reviewable = match.deals.flatMap((deal, index) =>
    hasCards(deal) && outcomeOf(deal) ? [index + 1] : [],
  );
  return (
    <>
      <div>
        <h2>
          {challenge === undefined
            ? `${state} · ${games[pairOf(seat)]}–${games[otherPair(pairOf(seat))]}`
            : labels.states.challenge}
        </h2>
        <p class="muted small">
          {words.and(names[seat], names[seatAfter(seat, 2)])} ·{' '}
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
        {(winner === null || challenge !== undefined) && (
          <a class="button compact primary" href={linkTo('sueca', id)}>
            {shell.resume}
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

function take(text: string): Result<string, string> {
  const match = parseRecord(text);
  if (!match.ok) return fail(describeProblem(match.problem, language.value));
  keepMatch(match.value);
  return ok(inLanguage(listMessages).imported);
}

export function Screen(): VNode {
  const labels = inLanguage(webSuecaMessages).history;
  return (
    <KeptList
      shelf={matches}
      importer={{ label: labels.import, limit: MAX_RECORD_BYTES, take }}
      start={
        <a class="button primary" href={linkTo('nova-partida')}>
          {inLanguage(shellMessages).titles['nova-partida']}
        </a>
      }
      empty={<p class="muted centred">{labels.empty}</p>}
      onRemoved={(id) => currentMatch.value === id && (currentMatch.value = undefined)}
    >
      {(entry) => <Entry {...entry} />}
    </KeptList>
  );
}
