// A duplicate's standings and rounds, and this device's check of its seal.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { sum } from '../../../../core/lists.ts';
import type { DuplicateTable } from '../../../../events/duplicate/rounds.ts';
import { fingerprintOf, isSealSound } from '../../../../games/sueca/fairness/duplicate.ts';
import { TOTAL_POINTS } from '../../../../games/sueca/rules/cards.ts';
import { clubEventMessages } from '../../../../messages/club/events.ts';
import { rulingMessages } from '../../../../messages/club/rulings.ts';
import { tournamentMessages } from '../../../../messages/events/tournament.ts';
import { clubTableMessages } from '../../../../messages/online/club-tables.ts';
import { Dialog } from '../../../components/dialog.tsx';
import { Select } from '../../../components/select.tsx';
import { inLanguage } from '../../../storage/settings.ts';
import { isOtherSeal, noteSeal } from '../../room/seals.ts';
import { Annulment } from './annulment.tsx';
import { DuplicateStandings, type DuplicateProps } from './duplicate-standings.tsx';
import { Results, Reviews } from './results.tsx';
import { ownPair, pairName } from './shown.ts';

function sideOf({ points, absent }: DuplicateTable, side: number): string {
  if (absent) return absent[side] ? inLanguage(clubEventMessages).duplicate.absent : '';
  return points ? String(side === 0 ? sum(points) : points.length * TOTAL_POINTS - sum(points)) : '';
}

function Rounds(props: DuplicateProps): VNode {
  const { event, duplicate, mayRule } = props;
  const [messages, words] = [inLanguage(clubEventMessages), inLanguage(tournamentMessages)];
  const [chosen, setChosen] = useState<number>();
  const [picked, setPicked] = useState<number>();
  const round = chosen ?? Math.max(0, duplicate.secrets.length - 1);
  const [tables = [], own] = [duplicate.rounds[round], ownPair(props)];
  const resting = [...event.pairs.keys()].filter(
    (pair) => !duplicate.withdrawn.includes(pair) && !tables.some(({ a, b }) => a === pair || b === pair),
  );
  const ruled = tables.find(({ a }) => a === picked);
  const close = (): void => setPicked(undefined);
  return (
    <>
      <Select
        label={messages.rounds}
        value={round}
        options={[...duplicate.rounds.keys()]}
        name={(option) => words.round(option + 1)}
        onChange={setChosen}
      />
      <ul class="fixtures">
        {tables.map((table) => (
          <li key={table.a} class={`panel fixture ${table.a === own || table.b === own ? 'own' : ''}`}>
            <span class="muted small">
              {table.absent ? messages.duplicate.annulled : !table.points && messages.duplicate.sealed}
            </span>{' '}
            <span class="sides">
              {[table.a, table.b].map((pair, side) => (
                <span key={side}>
                  <span class="grow">{pairName(event, pair)}</span> <b>{sideOf(table, side)}</b>{' '}
                </span>
              ))}
            </span>
            <div class="row wrap">
              <Reviews {...props} round={round} a={table.a} />
              {mayRule && (
                <button class="button compact" onClick={() => setPicked(table.a)}>
                  {inLanguage(rulingMessages).table.manage}
                </button>
              )}
            </div>
          </li>
        ))}
      </ul>
      {resting.length > 0 && (
        <p class="muted">{words.bye(resting.map((pair) => pairName(event, pair)).join(', '))}</p>
      )}
      {ruled && (
        <Dialog title={`${pairName(event, ruled.a)} × ${pairName(event, ruled.b)}`} onClose={close}>
          <Annulment {...props} round={round} drawn={ruled} onClose={close} />
        </Dialog>
      )}
    </>
  );
}

export function Duplicate(props: DuplicateProps): VNode {
  const [{ event, duplicate }, club] = [props, props.club.code];
  const [labels, { promise, secrets }] = [inLanguage(clubEventMessages).duplicate, duplicate];
  useEffect(() => noteSeal(club, event.id, promise.seal), [promise.seal]);
  const isSound =
    !isOtherSeal(club, event.id, promise.seal) &&
    isSealSound({ ...promise, round: 0 }) &&
    secrets.every((secret, round) => isSealSound({ ...promise, round, secret }));
  return (
    <>
      {!isSound && (
        <p class="notice bad" role="alert">
          {labels.broken}
        </p>
      )}
      {secrets.length > 0 ? <DuplicateStandings {...props} /> : <p class="muted">{labels.noneYet}</p>}
      <p class="small">
        <span class="muted">{inLanguage(clubTableMessages).seal(fingerprintOf(promise.seal))}</span>{' '}
        {isSound && secrets.length > 0 && <span class="good seal">{labels.checked(secrets.length)}</span>}
      </p>
      <Results>
        <Rounds {...props} />
      </Results>
    </>
  );
}
