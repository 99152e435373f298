// Taking back a change on which later ones rest, and joining two copies of an event that went different ways.
import type { Change } from './actions.ts';
import { applyActions } from './apply.ts';
import { applyChange, undoneIn, type Ledger } from './ledger.ts';

/** The changes that could not have been made without these, newest first: the order in which to undo them. */
export function dependantsOf({ start, changes }: Ledger, ids: readonly string[]): Change[] {
  const undone = new Set([...undoneIn(changes.filter(({ id }) => !ids.includes(id))), ...ids]);
  const dependants: Change[] = [];
  let tournament = start;
  for (const change of changes) {
    if ('undoes' in change || undone.has(change.id)) continue;
    const next = applyActions(tournament, change.actions);
    if (next.ok) tournament = next.value;
    else dependants.unshift(change);
  }
  return dependants;
}

/** The undoing that holds a change back now. To undo it is to redo the change. */
export function undoingOf({ changes }: Ledger, id: string): Change | undefined {
  const undone = undoneIn(changes);
  return changes.findLast((change) => 'undoes' in change && change.undoes === id && !undone.has(change.id));
}

export function changesLackedBy(other: Ledger, { changes }: Ledger): Change[] {
  const known = new Set(other.changes.map(({ id }) => id));
  return changes.filter(({ id }) => !known.has(id));
}

/** With the changes of both, unless they disagree on something. */
export function joined(one: Ledger, other: Ledger): Ledger | undefined {
  let ledger = one;
  for (const change of changesLackedBy(one, other)) {
    const next = applyChange(ledger, change);
    if (!next.ok) return undefined;
    ledger = next.value;
  }
  return ledger;
}
