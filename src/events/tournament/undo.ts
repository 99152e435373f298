// Reading a history: what rests on a change, what holds it back, and what it was about.
import type { Action, Change } from './actions.ts';
import { applyActions } from './apply.ts';
import { undoneIn, type Ledger } from './ledger.ts';
import type { Tournament } from './model.ts';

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

function withNamesOf(tournament: Tournament, action: Action): Tournament {
  if ('entrant' in action)
    return { ...tournament, pairs: tournament.pairs.toSpliced(action.pair, 1, action.entrant) };
  if (action.kind !== 'draw') return tournament;
  return { ...tournament, rounds: [...tournament.rounds.slice(0, action.from), ...action.rounds] };
}

/**
 * By a change's id, the pairs and the rounds as it found them, to put it into words. An undoing has those of the
 * change that it takes back. Results are left out, so that thousands of changes share a few values.
 */
export function namesBefore({ start, changes }: Ledger): Map<string, Tournament> {
  const found = new Map<string, Tournament>();
  const naming: Change[] = [];
  let tournament = start;
  for (const change of changes) {
    found.set(change.id, ('undoes' in change && found.get(change.undoes)) || tournament);
    const isNaming =
      'undoes' in change
        ? naming.some(({ id }) => id === change.undoes)
        : change.actions.some((action) => withNamesOf(tournament, action) !== tournament);
    if (!isNaming) continue;
    naming.push(change);
    const undone = undoneIn(naming);
    tournament = naming
      .flatMap((one) => ('actions' in one && !undone.has(one.id) ? one.actions : []))
      .reduce(withNamesOf, start);
  }
  return found;
}
