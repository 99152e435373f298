import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../core/lists.ts';
import {
  countResults,
  firstStaleRound,
  redrawFrom,
  withOutcome,
} from '../../../events/tournament/changes.ts';
import { GAMES, isDraw, type Outcome, type Tournament } from '../../../events/tournament/model.ts';
import { realCardsMessages } from '../../../messages/events/real-cards.ts';
import { tournamentMessages } from '../../../messages/events/tournament.ts';
import { Dialog } from '../../components/dialog.tsx';
import { Form, Problem, TextField, Toggle } from '../../components/fields.tsx';
import { takeFocus } from '../../components/focus.ts';
import { inLanguage } from '../../storage/settings.ts';
import { roundName } from './kind.ts';

interface Props {
  readonly tournament: Tournament;
  readonly round: number;
  readonly index: number;
  readonly onSave: (tournament: Tournament) => void;
  readonly onClose: () => void;
}

function StaleWarning({
  corrected,
  round,
  onSave,
}: Pick<Props, 'round' | 'onSave'> & { readonly corrected: Tournament }): VNode {
  const messages = inLanguage(tournamentMessages);
  const redrawn = redrawFrom(corrected, round);
  const dropped = countResults(corrected) - countResults(redrawn);
  return (
    <>
      <p role="alert" class="warn">
        {messages.stale(roundName(corrected, round))} {dropped > 0 && messages.staleLoses(dropped)}
      </p>
      <button ref={takeFocus} class="button primary" onClick={() => onSave(redrawn)}>
        {messages.redraw}
      </button>
      <button class="button" onClick={() => onSave(corrected)}>
        {messages.keepDraw}
      </button>
    </>
  );
}

export function ResultDialog({ tournament, round, index, onSave, onClose }: Props): VNode {
  const messages = inLanguage(tournamentMessages);
  const { a, b, outcome } = at(at(tournament.rounds, round).fixtures, index);
  // Null stands for a pair that did not come.
  const [typed, setTyped] = useState<readonly (string | null)[]>(
    outcome?.map((games) => (games === null ? null : String(games))) ?? ['', ''],
  );
  const [problem, setProblem] = useState('');
  const [pending, setPending] = useState<{ corrected: Tournament; stale: number }>();

  function enter(entered: Outcome | undefined): void {
    const corrected = withOutcome(tournament, round, index, entered);
    const stale = firstStaleRound(corrected, round);
    if (stale === undefined) onSave(corrected);
    else setPending({ corrected, stale });
  }

  function save(): void {
    const bad = typed.find(
      (text) => text !== null && !(/^\s*\d*\s*$/.test(text) && Number(text) <= GAMES.max),
    );
    const [first = null, second = null] = typed.map((text) => (text === null ? null : Number(text)));
    if (typeof bad === 'string') setProblem(messages.problems['bad-games'](bad));
    else if (isDraw([first, second])) setProblem(messages.needsWinner);
    else enter([first, second]);
  }

  return (
    <Dialog title={roundName(tournament, round)} onClose={onClose}>
      {pending ? (
        <StaleWarning corrected={pending.corrected} round={pending.stale} onSave={onSave} />
      ) : (
        <Form onSubmit={save}>
          {[a, b].map((pair, side) => (
            <div key={side} class="result-side" role="group" aria-label={tournament.pairs[pair ?? 0]}>
              <TextField
                label={tournament.pairs[pair ?? 0] ?? ''}
                value={typed[side] ?? ''}
                placeholder={typed[side] === null ? messages.walkover : '0'}
                numeric
                maxLength={3}
                onChange={(text) => setTyped(typed.with(side, text))}
              />
              <Toggle
                label={messages.absent}
                value={typed[side] === null}
                onChange={(isAbsent) => setTyped(typed.with(side, isAbsent ? null : ''))}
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
