import type { VNode } from 'preact';
import { isolated } from '../../../core/bidi.ts';
import { humanSeatOf, isWatched } from '../../../games/sueca/bots/seating.ts';
import type { Challenge } from '../../../games/sueca/formats/challenge.ts';
import { MAX_RECORD_BYTES } from '../../../games/sueca/formats/record.ts';
import {
  hasCards,
  isPlayedOut,
  outcomeOf,
  scoreOf,
  wasEndedEarly,
  type Match,
} from '../../../games/sueca/rules/match.ts';
import { scoreboardOf } from '../../../games/sueca/rules/scene.ts';
import { pairOf, seatAfter } from '../../../games/sueca/rules/seats.ts';
import { historyMessages } from '../../../messages/sueca/history.ts';
import { tableMessages } from '../../../messages/sueca/table.ts';
import { listMessages } from '../../../messages/common/lists.ts';
import { shellMessages } from '../../../messages/common/shell.ts';
import { webSuecaMessages } from '../../../messages/sueca/screens.ts';
import { linkTo } from '../../app/router.ts';
import { KeptList, type KeptEntry } from '../../components/kept-list.tsx';
import { challengeOf, matches, namesOf, recordOf, type SavedMatch } from '../../storage/matches.ts';
import { currentMatch, inLanguage, language } from '../../storage/settings.ts';
import { useBackgroundReview } from '../training/skill/use-background-review.ts';
import { downloadRecord, importRecord } from './record-files.ts';

/** Only its room knows whether a match that stopped between deals goes on. */
function stateOf({ match, room }: SavedMatch): keyof (typeof historyMessages)['en']['states'] {
  const { winner } = scoreOf(match);
  if (wasEndedEarly(match)) return 'abandoned';
  if (winner === null && isPlayedOut(match)) return 'drawn';
  if (winner === null) return room === undefined ? 'open' : 'unfinished';
  if (isWatched(match)) return 'watched';
  return winner === pairOf(humanSeatOf(match)) ? 'won' : 'lost';
}

function matchTitle(saved: SavedMatch): string {
  const { ours, theirs } = scoreboardOf(saved.match, pairOf(humanSeatOf(saved.match)));
  const state = saved.daily
    ? inLanguage(shellMessages).titles.dia
    : inLanguage(historyMessages).states[stateOf(saved)];
  return `${state} · ${ours}–${theirs}`;
}

function challengeTitle({ deals: [played] }: Match, { name, deal }: Challenge): string {
  const { challenge, points } = inLanguage(historyMessages);
  const [title, ours, theirs] = [challenge(isolated(name)), played && outcomeOf(played), outcomeOf(deal)];
  return ours && theirs ? `${title} · ${points(ours.points, theirs.points)}` : title;
}

/** A record with no date of its own has only that of its import, which must not pass for the day it was played. */
function dateOf({ match, started, isImported }: SavedMatch): string {
  const date = new Date(started).toLocaleString(language.value, { dateStyle: 'medium', timeStyle: 'short' });
  return isImported && match.started === undefined ? inLanguage(historyMessages).imported(date) : date;
}

/** What opening the match leads to, if anything is left to do or see there. */
function wayOn(saved: SavedMatch, isChallenge: boolean): string | undefined {
  const [{ result, room }, state] = [inLanguage(historyMessages), stateOf(saved)];
  if ((isChallenge || saved.daily) && saved.match.deals.some(outcomeOf)) return result;
  if (state === 'unfinished') return room;
  return state === 'open' ? inLanguage(shellMessages).resume : undefined;
}

function Entry({ id, value: saved, onRemove }: KeptEntry<SavedMatch>): VNode {
  const [{ match }, challenge] = [saved, challengeOf(saved)];
  const [words, shell] = [inLanguage(tableMessages), inLanguage(shellMessages)];
  const seat = humanSeatOf(match);
  const names = namesOf(match);
  const way = wayOn(saved, challenge !== undefined);
  const reviewable = match.deals.flatMap((deal, index) =>
    hasCards(deal) && outcomeOf(deal) ? [index + 1] : [],
  );
  return (
    <>
      <div>
        <h2>{challenge ? challengeTitle(match, challenge) : matchTitle(saved)}</h2>
        <p class="muted small">
          {words.and(names[seat], names[seatAfter(seat, 2)])} · {dateOf(saved)}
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
        {way && (
          <a class="button compact primary" href={linkTo('sueca', id)}>
            {way}
          </a>
        )}
        <button class="button compact" onClick={() => downloadRecord(recordOf(saved))}>
          {inLanguage(webSuecaMessages).history.export}
        </button>
        <button class="button compact" onClick={onRemove}>
          {inLanguage(listMessages).remove}
        </button>
      </div>
    </>
  );
}

export function Screen(): VNode {
  useBackgroundReview();
  const labels = inLanguage(historyMessages);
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
