// Puts what an organiser's device did on its own after what the server took meanwhile. The organiser has the last
// word, and is told of everything that the two did not agree on.
import * as v from 'valibot';
import type { Action, Author, Change } from '../../events/tournament/actions.ts';
import { applyActions, basisOf } from '../../events/tournament/apply.ts';
import { applyChange, undoneIn, type Ledger } from '../../events/tournament/ledger.ts';
import { isMatch, type Tournament } from '../../events/tournament/model.ts';
import { isSameOutcome } from '../../events/tournament/outcome.ts';
import { actionSchema, authorSchema, changeSchema } from '../../events/tournament/schemas.ts';
import { keyOf, outcomeAt } from './meeting.ts';

export const conflictSchema = v.variant('kind', [
  /** `ours` stands in place of `theirs`. */
  v.object({
    kind: v.literal('replaced'),
    id: v.string(),
    ours: actionSchema,
    theirs: actionSchema,
    by: v.optional(authorSchema),
  }),
  /** It stands, but another device entered the same too, or it is a draw made without the latest results. */
  v.object({ kind: v.picklist(['twice', 'drawn-blind']), id: v.string(), ours: actionSchema }),
  /** It could not be applied. */
  v.object({ kind: v.literal('set-aside'), id: v.string(), change: changeSchema }),
]);
export type Conflict = v.InferOutput<typeof conflictSchema>;

/** A conflict is named after the change that caused it, and then the action's place in that change. */
export function changeIdOf({ id }: Conflict): string {
  return id.replace(/ \d+$/, '');
}

/** The action, over whatever result the match has now. */
export function overriding(tournament: Tournament, action: Action): Action {
  return action.kind === 'result' ? { ...action, was: outcomeAt(tournament, action) } : action;
}

/** Two actions with one subject cannot both have their way, or should not both count. */
function subjectOf(action: Action): string | undefined {
  if (action.kind === 'result') return keyOf(action);
  if (action.kind === 'edit-pair' || action.kind === 'replace-pair') return `pair ${action.pair}`;
  if (action.kind === 'money') return `money ${action.money.pair} ${action.money.kind} ${action.money.cents}`;
  if (action.kind === 'penalty') return `penalty ${action.penalty.pair} ${action.penalty.points}`;
  if (action.kind === 'play-off') return `play-off ${action.order.toSorted((a, b) => a - b).join()}`;
  return action.kind in action ? action.kind : undefined;
}

function actionsOf(change: Change): readonly Action[] {
  return 'actions' in change ? change.actions : [];
}

function keepsResults(before: Tournament, after: Tournament): boolean {
  return before.rounds.every(({ fixtures }, round) =>
    fixtures.filter(isMatch).every(({ a, b, outcome }) => !outcome || outcomeAt(after, { round, a, b })),
  );
}

type Rivals = ReadonlyMap<string | undefined, { readonly action: Action; readonly by: Author }>;

/** The same change, made to fit where that erases no result but the ones that it names. */
function refitted(ledger: Ledger, change: Change, rivals: Rivals): [Change, Conflict[]] {
  if (!('actions' in change)) return [change, []];
  const conflicts: Conflict[] = [];
  let present: Tournament = ledger;
  const actions = change.actions.map((action, index) => {
    const id = `${change.id} ${index}`;
    const fitted =
      action.kind === 'draw' ? { ...action, basis: basisOf(present) } : overriding(present, action);
    const applied = applyActions(present, [fitted]);
    if (!applied.ok || (action.kind === 'draw' && !keepsResults(present, applied.value))) return action;
    if (action.kind === 'draw' && ![action.basis, basisOf(applied.value)].includes(basisOf(present)))
      conflicts.push({ kind: 'drawn-blind', id, ours: action });
    if (action.kind === 'result' && !isSameOutcome(action.was, outcomeAt(present, action))) {
      const theirs = { ...action, outcome: outcomeAt(present, action), was: undefined };
      const by = rivals.get(subjectOf(action))?.by;
      if (theirs.outcome) conflicts.push({ kind: 'replaced', id, ours: action, theirs, by });
    }
    present = applied.value;
    return fitted;
  });
  return [{ ...change, actions }, conflicts];
}

/** Those that fit without a word, and yet write over or repeat another device's. */
function overlaps(change: Change, rivals: Rivals): Conflict[] {
  return actionsOf(change).flatMap((ours, index): Conflict[] => {
    const [id, rival] = [`${change.id} ${index}`, rivals.get(subjectOf(ours))];
    if (rival === undefined || ours.kind === 'result') return [];
    if (ours.kind === 'money' || ours.kind === 'penalty') return [{ kind: 'twice', id, ours }];
    const isSame = JSON.stringify(v.parse(actionSchema, ours)) === JSON.stringify(rival.action);
    return isSame ? [] : [{ kind: 'replaced', id, ours, theirs: rival.action, by: rival.by }];
  });
}

function stillMatters(conflict: Conflict, ledger: Ledger): boolean {
  if (conflict.kind !== 'replaced' || conflict.theirs.kind !== 'result') return true;
  return !isSameOutcome(outcomeAt(ledger, conflict.theirs), conflict.theirs.outcome);
}

export interface CaughtUp {
  /** The server's changes, and after them those that it has yet to take. */
  readonly ledger: Ledger;
  readonly conflicts: readonly Conflict[];
}

/** `ours` are the changes that the device holds from the point at which it last agreed with the server. */
export function catchUp(server: Ledger, agreed: number, ours: readonly Change[]): CaughtUp {
  const [own, undone] = [new Set(ours.map(({ id }) => id)), undoneIn(ours)];
  const rivals = new Map<string | undefined, { action: Action; by: Author }>();
  const conflicts: Conflict[] = [];
  function note({ id }: Change, found: Conflict[]): void {
    if (!undone.has(id)) conflicts.push(...found);
  }

  for (const change of server.changes.slice(agreed)) {
    if (own.delete(change.id)) note(change, overlaps(change, rivals));
    else for (const action of actionsOf(change)) rivals.set(subjectOf(action), { action, by: change.by });
    rivals.delete(undefined);
  }
  let ledger = server;
  for (const change of ours.filter(({ id }) => own.has(id))) {
    const [fitted, found] = refitted(ledger, change, rivals);
    const applied = applyChange(ledger, fitted);
    if (applied.ok) {
      ledger = applied.value;
      note(change, [...found, ...overlaps(change, rivals)]);
    } else if (applied.problem !== 'already-undone')
      note(change, [{ kind: 'set-aside', id: change.id, change }]);
  }
  return { ledger, conflicts: conflicts.filter((conflict) => stillMatters(conflict, ledger)) };
}
