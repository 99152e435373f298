import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { humanSeatOf } from '../../../games/sueca/bots/seating.ts';
import { hasCards, outcomeOf, scoreOf } from '../../../games/sueca/rules/match.ts';
import { otherPair, pairOf, seatAfter } from '../../../games/sueca/rules/seats.ts';
import { describeProblem } from '../../../messages/sueca/problems.ts';
import { tableMessages } from '../../../messages/sueca/table.ts';
import { shellMessages } from '../../../messages/common/shell.ts';
import { webSuecaMessages } from '../../../messages/sueca/screens.ts';
import { linkTo } from '../../app/router.ts';
import { ConfirmRemoval } from '../../components/confirm-removal.tsx';
import { Problem } from '../../components/fields.tsx';
import { FileButton } from '../../components/files.tsx';
import { keepMatch, namesOf, matches, type SavedMatch } from '../../storage/matches.ts';
import { currentMatch, inLanguage, language } from '../../storage/settings.ts';
import { downloadRecord, readRecord } from './record-files.ts';

/** Reading a record replays it, so they are read a few at a time. */
const PAGE = 10;

function Entry({
  id,
  saved,
  onRemove,
}: {
  readonly id: string;
  readonly saved: SavedMatch;
  readonly onRemove: () => void;
}): VNode {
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
  const unfinished = match.extras?.abandoned === undefined ? labels.states.open : labels.states.abandoned;
  const state = winner === null ? unfinished : ended;
  const reviewable = match.deals.flatMap((deal, index) =>
    hasCards(deal) && outcomeOf(deal) ? [index + 1] : [],
  );
  return (
    <li class="panel stack">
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
          {labels.remove}
        </button>
      </div>
    </li>
  );
}

export function Screen(): VNode {
  const labels = inLanguage(webSuecaMessages).history;
  const [shown, setShown] = useState(PAGE);
  const [problems, setProblems] = useState<readonly string[]>([]);
  const [doomed, setDoomed] = useState<string>();
  const ids = matches.ids();
  const entries = ids.slice(0, shown).flatMap((id) => {
    const saved = matches.get(id).value;
    return saved ? [{ id, saved }] : [];
  });

  async function importFiles(files: readonly File[]): Promise<void> {
    const refused: string[] = [];
    for (const file of files) {
      const match = await readRecord(file);
      if (match.ok) keepMatch(match.value);
      else refused.push(`“${file.name}”: ${describeProblem(match.problem, language.value)}`);
    }
    setProblems(refused);
  }

  function remove(id: string): void {
    matches.get(id).value = undefined;
    if (currentMatch.value === id) currentMatch.value = undefined;
    setDoomed(undefined);
  }

  return (
    <div class="page stack">
      <div class="row even">
        <a class="button primary" href={linkTo('nova-partida')}>
          {inLanguage(shellMessages).titles['nova-partida']}
        </a>
        <FileButton label={labels.import} onFiles={importFiles} />
      </div>
      <Problem text={problems.join(' ')} />
      {entries.length === 0 && <p class="muted centred">{labels.empty}</p>}
      <ul class="stack">
        {entries.map(({ id, saved }) => (
          <Entry key={id} id={id} saved={saved} onRemove={() => setDoomed(id)} />
        ))}
      </ul>
      {ids.length > shown && (
        <button class="button" onClick={() => setShown(shown + PAGE)}>
          {labels.more}
        </button>
      )}
      {doomed !== undefined && (
        <ConfirmRemoval
          question={labels.confirm}
          onCancel={() => setDoomed(undefined)}
          onConfirm={() => remove(doomed)}
        />
      )}
    </div>
  );
}
