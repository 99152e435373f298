// The one function that changes a tournament. It pairs nobody and draws no lot, so a log replays the same anywhere.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { fail, ok, type Result } from '../../core/result.ts';
import type { Action, Refusal } from './actions.ts';
import { reinstate, withdraw, withOutcome, withRounds } from './changes.ts';
import { hasLeft } from './draw.ts';
import {
  isSameMeeting,
  MAX_ROUNDS,
  PAIR_COUNT,
  pairsIn,
  type Entrant,
  type Money,
  type Penalty,
  type Round,
  type Tournament,
} from './model.ts';
import { keyOf } from './names.ts';
import { isSameOutcome, isWalkover, outcomeKey, problemOf, reversed, type Outcome } from './outcome.ts';

/** Of penalties, of play-offs and of lines in the accounts. */
export const MAX_ENTRIES = 10_000;

type Applied = Result<Tournament, Refusal>;
type Of<Kind extends Action['kind']> = Action & { readonly kind: Kind };

/** A digest of the matches and results that a draw rests on or replaces. */
export function basisOf({ rounds }: Tournament): string {
  const text = rounds.map(({ fixtures }) => fixtures.map(({ a, b, outcome }) => [a, b, outcomeKey(outcome)]));
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(text)))).slice(0, 16);
}

export function seatsEachOnce({ fixtures }: Round, pairs: number): boolean {
  const seated = pairsIn(fixtures);
  return new Set(seated).size === seated.length && seated.every((pair) => pair < pairs);
}

function applyResult(tournament: Tournament, action: Of<'result'>): Applied {
  const { fixtures = [], stage } = tournament.rounds[action.round] ?? {};
  const index = fixtures.findIndex((fixture) => isSameMeeting(fixture, action));
  const fixture = fixtures[index];
  if (fixture === undefined) return fail('no-such-match');
  const asSeated = (outcome: Outcome | undefined): Outcome | undefined =>
    outcome && fixture.a !== action.a ? reversed(outcome) : outcome;
  const outcome = asSeated(action.outcome);
  if (isSameOutcome(fixture.outcome, outcome)) return ok(tournament);
  if (!isSameOutcome(fixture.outcome, asSeated(action.was))) return fail('result-changed');
  if (stage === 'league' && outcome?.playOff !== undefined) return fail('needless-play-off');
  const problem = outcome && problemOf(outcome, tournament.regulation);
  return problem ? fail(problem) : ok(withOutcome(tournament, action.round, index, outcome));
}

function applyDraw(tournament: Tournament, { from, rounds, basis }: Of<'draw'>): Applied {
  if (basis !== basisOf(tournament)) return fail('draw-outdated');
  const length = from + rounds.length;
  const isSound =
    from <= tournament.rounds.length &&
    length > 0 &&
    length <= MAX_ROUNDS &&
    rounds.every((round) => seatsEachOnce(round, tournament.pairs.length));
  return isSound ? ok(withRounds(tournament, from, rounds)) : fail('bad-draw');
}

function withEntrant(tournament: Tournament, pair: number, entrant: Entrant): Applied {
  const key = keyOf(entrant.name.trim());
  if (key === '') return fail('no-name');
  if (tournament.pairs.some(({ name }, other) => other !== pair && keyOf(name) === key))
    return fail('name-taken');
  return ok({ ...tournament, pairs: tournament.pairs.toSpliced(pair, 1, entrant) });
}

function addPair(tournament: Tournament, { pair, entrant, group }: Of<'add-pair'>): Applied {
  const { pairs, groups } = tournament;
  const members = groups[group];
  if (pairs.length === PAIR_COUNT.max) return fail('too-many-pairs');
  if (pair !== pairs.length || members === undefined) return fail('pairs-changed');
  return withEntrant({ ...tournament, groups: groups.with(group, [...members, pair]) }, pair, entrant);
}

function applyRegulation(tournament: Tournament, { regulation }: Of<'regulation'>): Applied {
  const isOtherKind = regulation.match.kind !== tournament.regulation.match.kind;
  const isMisfit = (outcome: Outcome | undefined): boolean =>
    outcome !== undefined &&
    !isWalkover(outcome) &&
    (isOtherKind || problemOf(outcome, regulation) !== undefined);
  return tournament.rounds.some(({ fixtures }) => fixtures.some(({ outcome }) => isMisfit(outcome)))
    ? fail('match-fixed')
    : ok({ ...tournament, regulation });
}

function added<Entry>(entries: readonly Entry[], entry: Entry): Result<Entry[], Refusal> {
  return entries.length < MAX_ENTRIES ? ok([...entries, entry]) : fail('full');
}

function removed<Entry extends Penalty | Money>(
  entries: readonly Entry[],
  entry: Entry,
): Result<Entry[], Refusal> {
  const keyOfEntry = (one: Entry): string => JSON.stringify(one, Object.keys(entry));
  const index = entries.findLastIndex((other) => keyOfEntry(other) === keyOfEntry(entry));
  return index === -1 ? fail('no-such-entry') : ok(entries.toSpliced(index, 1));
}

/** The pairs that an action takes to exist. */
function pairsNamedBy(action: Action): readonly number[] {
  if ('penalty' in action) return [action.penalty.pair];
  if ('money' in action) return [action.money.pair];
  if ('order' in action) return action.order;
  return 'pair' in action && action.kind !== 'add-pair' ? [action.pair] : [];
}

function applyAction(tournament: Tournament, action: Action): Applied {
  if (pairsNamedBy(action).some((pair) => pair >= tournament.pairs.length)) return fail('no-such-pair');
  const put = <Field extends keyof Tournament>(
    field: Field,
    list: Result<Tournament[Field], Refusal>,
  ): Applied => (list.ok ? ok({ ...tournament, [field]: list.value }) : list);
  switch (action.kind) {
    case 'result':
      return applyResult(tournament, action);
    case 'draw':
      return applyDraw(tournament, action);
    case 'withdraw':
      return ok(hasLeft(tournament, action.pair) ? tournament : withdraw(tournament, action.pair));
    case 'reinstate':
      return ok(hasLeft(tournament, action.pair) ? reinstate(tournament, action.pair) : tournament);
    case 'add-pair':
      return addPair(tournament, action);
    case 'edit-pair':
    case 'replace-pair':
      return withEntrant(tournament, action.pair, action.entrant);
    case 'penalty':
      return put('penalties', added(tournament.penalties, action.penalty));
    case 'lift-penalty':
      return put('penalties', removed(tournament.penalties, action.penalty));
    case 'play-off': {
      const others = tournament.playOffs.filter((order) =>
        order.some((pair) => !action.order.includes(pair)),
      );
      return put('playOffs', added(others, action.order));
    }
    case 'money':
      return put('money', added(tournament.money, action.money));
    case 'remove-money':
      return put('money', removed(tournament.money, action.money));
    case 'regulation':
      return applyRegulation(tournament, action);
    case 'settings': {
      const { format, groupSize, returnLeg } = tournament.settings;
      const isKept =
        action.settings.format === format &&
        action.settings.groupSize === groupSize &&
        !action.settings.returnLeg === !returnLeg;
      return put('settings', isKept ? ok(action.settings) : fail('format-fixed'));
    }
    default: {
      const { kind: _kind, ...field } = action;
      return ok({ ...tournament, ...field });
    }
  }
}

/** All of the actions, or the reason why one of them cannot be. It never throws on what `actionSchema` passes. */
export function applyActions(tournament: Tournament, actions: readonly Action[]): Applied {
  return actions.reduce<Applied>(
    (so, action) => (so.ok ? applyAction(so.value, action) : so),
    ok(tournament),
  );
}
