// A tournament with its history. The same changes give undo, who changed what, catching up, and a server's log.
import { fail, ok, type Result } from '../../core/result.ts';
import type { Action, Change, Refusal } from './actions.ts';
import { applyActions } from './apply.ts';
import type { Tournament } from './model.ts';

/** Nearly twice the results of the largest double round robin. */
export const MAX_CHANGES = 30_000;

/** Its own fields are the present: `start` after the `changes` that stand. */
export interface Ledger extends Tournament {
  readonly start: Tournament;
  readonly changes: readonly Change[];
}

export function openLedger(start: Tournament): Ledger {
  return { ...start, start, changes: [] };
}

/** The ids of the changes that are undone now. */
export function undoneIn(changes: readonly Change[]): Set<string> {
  const undone = new Set<string>();
  for (const change of changes.toReversed())
    if ('undoes' in change && !undone.has(change.id)) undone.add(change.undoes);
  return undone;
}

function actionsThatStand(changes: readonly Change[]): Action[] {
  const undone = undoneIn(changes);
  return changes.flatMap((change) => ('actions' in change && !undone.has(change.id) ? change.actions : []));
}

/** The event as if the change had never been made, unless a later one needs it. */
function undo({ start, changes }: Ledger, change: Change & { undoes: string }): Result<Tournament, Refusal> {
  if (!changes.some(({ id }) => id === change.undoes)) return fail('no-such-change');
  if (undoneIn(changes).has(change.undoes)) return fail('already-undone');
  const replayed = applyActions(start, actionsThatStand([...changes, change]));
  return replayed.ok ? replayed : fail('built-upon');
}

/** A change that is already in the ledger changes nothing, so sending one twice is harmless. */
export function applyChange(ledger: Ledger, change: Change): Result<Ledger, Refusal> {
  const { start, changes } = ledger;
  if (changes.some(({ id }) => id === change.id)) return ok(ledger);
  if (changes.length === MAX_CHANGES) return fail('full');
  const present = 'undoes' in change ? undo(ledger, change) : applyActions(ledger, change.actions);
  return present.ok ? ok({ ...present.value, start, changes: [...changes, change] }) : present;
}

/** All of them in turn, or the reason why one is refused. */
export function applyChanges(ledger: Ledger, changes: readonly Change[]): Result<Ledger, Refusal> {
  return changes.reduce<Result<Ledger, Refusal>>(
    (so, change) => (so.ok ? applyChange(so.value, change) : so),
    ok(ledger),
  );
}

export interface HistoryEntry {
  readonly change: Change;
  readonly isUndone: boolean;
  /** The change's own actions or, for an undoing, those that it takes back or brings back. */
  readonly actions: readonly Action[];
  readonly effect: 'done' | 'undone' | 'redone';
}

/** Newest first. */
export function historyOf({ changes }: Ledger): HistoryEntry[] {
  const undone = undoneIn(changes);
  const entries = new Map<string, HistoryEntry>();
  for (const change of changes) {
    const isUndone = undone.has(change.id);
    const target = 'undoes' in change ? entries.get(change.undoes) : undefined;
    const reversal = target?.effect === 'undone' ? 'redone' : 'undone';
    const actions = 'actions' in change ? change.actions : (target?.actions ?? []);
    entries.set(change.id, { change, isUndone, actions, effect: target ? reversal : 'done' });
  }
  return [...entries.values()].toReversed();
}

/** Whether two are copies of one event, however far each has gone. */
export function isSameEvent({ start: one }: Ledger, { start: other }: Ledger): boolean {
  return one.seed === other.seed && one.pairs.every(({ name }, pair) => name === other.pairs[pair]?.name);
}
