// The one way in which this device changes a tournament: by adding to the history of its latest state.
import { signal } from '@preact/signals';
import * as v from 'valibot';
import { fail, ok, type Result } from '../../../core/result.ts';
import type { Action, Change } from '../../../events/tournament/actions.ts';
import { countResults } from '../../../events/tournament/changes.ts';
import { applyChanges, undoneIn, type Ledger } from '../../../events/tournament/ledger.ts';
import { LONGEST_TEXT } from '../../../events/tournament/regulation-file.ts';
import { firstStaleRound, redrawAction } from '../../../events/tournament/redraw.ts';
import { changeSchema } from '../../../events/tournament/schemas.ts';
import { dependantsOf } from '../../../events/tournament/undo.ts';
import { deskMessages } from '../../../messages/events/organising/desk.ts';
import { historyMessages } from '../../../messages/events/organising/history.ts';
import { realCardsMessages } from '../../../messages/events/real-cards.ts';
import { describeRefusal } from '../../../messages/events/refusals.ts';
import { tournamentMessages } from '../../../messages/events/tournament.ts';
import { route } from '../../app/router.ts';
import { offerUndo } from '../../components/undo.tsx';
import { inLanguage, language, settings } from '../../storage/settings.ts';
import { randomWord } from '../../storage/shelf.ts';
import { describeActions } from './history/describe.ts';
import { shelf } from './shelf.ts';

type Deed = { readonly actions: readonly Action[] } | { readonly undoes: string };

/** What must be answered, or only read, before a change can be made. */
export type Question =
  | { readonly kind: 'refused'; readonly cause: string }
  | {
      readonly kind: 'stale';
      readonly round: number;
      /** How many results a new draw would drop. */
      readonly dropped: number;
      readonly answer: (drawsAgain: boolean) => void;
    }
  | { readonly kind: 'dependants'; readonly changes: readonly Change[]; readonly answer: () => void };

export const question = signal<(Question & { readonly id: string }) | undefined>(undefined);

export function stamped(deed: Deed): Change {
  const organiser = settings.value.name.trim().slice(0, LONGEST_TEXT);
  return { id: randomWord() + randomWord(), by: { organiser }, at: Date.now(), ...deed };
}

/** On the page where the changes were made. */
export function offerToUndo(id: string, changes: readonly Change[], said: string): void {
  const ids = changes.map((made) => made.id).toReversed();
  const page = route.value.join();
  function stands(): boolean {
    const kept = shelf.get(id).value?.changes ?? [];
    const last = kept.findLast((made) => made.id === ids[0]);
    return last !== undefined && !undoneIn(kept).has(last.id);
  }
  offerUndo(
    said,
    () => undo(id, ids),
    () => route.value.join() === page && stands(),
  );
}

interface Attempt {
  readonly was: Ledger;
  readonly now: Ledger;
  readonly changes: readonly Change[];
}

function attempt(id: string, deeds: readonly Deed[]): Result<Attempt, string> {
  const was = shelf.get(id).value;
  if (was === undefined) return fail(inLanguage(realCardsMessages).events.missing);
  const changes = deeds.map(stamped);
  // What is stored must open again.
  if (!changes.every((made) => v.is(changeSchema, made))) return fail(inLanguage(deskMessages).tooLong);
  const now = applyChanges(was, changes);
  return now.ok
    ? ok({ was, now: now.value, changes })
    : fail(describeRefusal(now.problem, was.regulation, language.value));
}

/** Whether it was done. If not, the organiser is told why. */
function commit(id: string, deeds: readonly Deed[], said?: string): boolean {
  const made = attempt(id, deeds);
  question.value = made.ok ? undefined : { id, kind: 'refused', cause: made.problem };
  if (!made.ok) return false;
  shelf.get(id).value = made.value.now;
  if (said !== undefined) offerToUndo(id, made.value.changes, said);
  return true;
}

/** Asks first if a round that has been drawn would now come out otherwise. */
function propose(id: string, deeds: readonly Deed[], said: string | undefined, onDone?: () => void): void {
  function finish(all: readonly Deed[], words = said): void {
    if (commit(id, all, words)) onDone?.();
  }
  const made = attempt(id, deeds);
  const drawsItself = deeds.some(
    (deed) => 'actions' in deed && deed.actions.some(({ kind }) => kind === 'draw'),
  );
  const round = made.ok && !drawsItself ? firstStaleRound(made.value.was, made.value.now) : undefined;
  if (!made.ok || round === undefined) return finish(deeds);

  const redraw = [redrawAction(made.value.now, round)];
  const [first] = deeds;
  const withRedraw =
    first && 'actions' in first
      ? [{ actions: [...first.actions, ...redraw] }]
      : [...deeds, { actions: redraw }];
  const redrawn = attempt(id, withRedraw);
  const dropped = redrawn.ok ? countResults(made.value.now) - countResults(redrawn.value.now) : 0;
  const loss = dropped > 0 ? inLanguage(tournamentMessages).done.dropped(dropped) : '';
  const saidOfRedraw = [said, loss || describeActions(redraw, made.value.now)].filter(Boolean).join(' ');
  question.value = {
    id,
    kind: 'stale',
    round,
    dropped,
    answer: (drawsAgain) => (drawsAgain ? finish(withRedraw, saidOfRedraw) : finish(deeds)),
  };
}

/** As this device's organiser, with an offer to undo it. `Questions` must be on the screen. */
export function change(id: string, actions: readonly Action[], onDone?: () => void): void {
  const event = shelf.get(id).value;
  if (event === undefined || actions.length === 0) return onDone?.();
  propose(id, [{ actions }], describeActions(actions, event), onDone);
}

/** Takes changes back, newest first, and with the organiser's leave those that rest on them. */
export function undo(id: string, ids: readonly string[]): void {
  const event = shelf.get(id).value;
  const undoing = (all: readonly string[]): Deed[] => all.map((undoes) => ({ undoes }));
  const changes = event && !attempt(id, undoing(ids)).ok ? dependantsOf(event, ids) : [];
  if (changes.length === 0) return propose(id, undoing(ids), undefined);
  const all = [...changes.map((later) => later.id), ...ids];
  const { undoneAll, needsEarlier } = inLanguage(historyMessages);
  question.value = attempt(id, undoing(all)).ok
    ? { id, kind: 'dependants', changes, answer: () => propose(id, undoing(all), undoneAll(all.length)) }
    : { id, kind: 'refused', cause: needsEarlier };
}
