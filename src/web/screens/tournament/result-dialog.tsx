import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../core/lists.ts';
import type { Ledger } from '../../../events/tournament/ledger.ts';
import { nameOf } from '../../../events/tournament/model.ts';
import { GAMES, isDraw, isSameOutcome, type Outcome } from '../../../events/tournament/outcome.ts';
import { firstStaleRound } from '../../../events/tournament/redraw.ts';
import { realCardsMessages } from '../../../messages/events/real-cards.ts';
import { describeSheetProblem } from '../../../messages/events/sheet-problems.ts';
import { tournamentMessages } from '../../../messages/events/tournament.ts';
import { Dialog } from '../../components/dialog.tsx';
import { Form, Problem, TextField, Toggle } from '../../components/fields.tsx';
import { inLanguage, language } from '../../storage/settings.ts';
import { after, changeTournament, roundName, type DeskProps } from './kind.ts';
import { moveIn, type Editing } from './place.ts';
import { StaleWarning, type Stale } from './stale-warning.tsx';

export function ResultDialog({
  id,
  event: tournament,
  onChange,
  editing,
}: DeskProps & { readonly editing: Editing }): VNode {
  const messages = inLanguage(tournamentMessages);
  const { round, index, typed } = editing;
  const { a, b, outcome } = at(at(tournament.rounds, round).fixtures, index);
  const [problem, setProblem] = useState('');
  const [stale, setStale] = useState<Stale>();
  const close = (): void => moveIn(id, { editing: undefined });
  const type = (side: number, text: string | null): void =>
    moveIn(id, { editing: { ...editing, typed: typed.with(side, text) } });

  function keep(changed: Ledger, dropped = 0): void {
    const isCleared = changed.rounds[round]?.fixtures[index]?.outcome === undefined;
    if (outcome === undefined && dropped === 0) onChange(changed);
    else changeTournament(id, changed, isCleared ? messages.done.cleared : messages.done.corrected, dropped);
    close();
  }

  function enter(entered: Outcome | undefined): void {
    if (a === null || b === null || isSameOutcome(entered, outcome)) return close();
    const corrected = after(tournament, { kind: 'result', round, a, b, outcome: entered, was: outcome });
    const first = firstStaleRound(tournament, corrected);
    if (first === undefined) keep(corrected);
    else setStale({ corrected, round: first });
  }

  function save(): void {
    const bad = typed.find(
      (text) => text !== null && !(/^\s*\d*\s*$/.test(text) && Number(text) <= GAMES.max),
    );
    const [first = null, second = null] = typed.map((text) => (text === null ? null : Number(text)));
    if (typeof bad === 'string')
      setProblem(describeSheetProblem({ code: 'bad-games', text: bad }, language.value));
    else if (isDraw({ score: [first, second] })) setProblem(messages.needsWinner);
    else enter({ score: [first, second] });
  }

  return (
    <Dialog title={roundName(tournament, round)} onClose={close}>
      {stale ? (
        <StaleWarning {...stale} onSave={keep} />
      ) : (
        <Form onSubmit={save}>
          {[a, b].map((pair, side) => (
            <div key={side} class="result-side" role="group" aria-label={nameOf(tournament, pair)}>
              <TextField
                label={nameOf(tournament, pair)}
                value={typed[side] ?? ''}
                placeholder={typed[side] === null ? messages.walkover : '0'}
                numeric
                maxLength={3}
                onChange={(text) => type(side, text)}
              />
              <Toggle
                label={messages.absent}
                value={typed[side] === null}
                onChange={(isAbsent) => type(side, isAbsent ? null : '')}
              />
            </div>
          ))}
          <Problem text={problem} />
          <button class="button primary">{inLanguage(realCardsMessages).events.save}</button>
          {outcome && (
            <button type="button" class="button compact" onClick={() => enter(undefined)}>
              {messages.clearResult}
            </button>
          )}
        </Form>
      )}
    </Dialog>
  );
}
