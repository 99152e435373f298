// Results from a list, put into the matches that wait for them.
import { entriesOf, type Listed } from '../../core/sheet/listed.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import type { Action } from './actions.ts';
import { currentRound } from './board.ts';
import { withOutcome } from './changes.ts';
import { isSameMeeting, type Tournament } from './model.ts';
import { keyOf, likenessOf, type SheetProblem } from './names.ts';
import { isSameOutcome, reversed, type Outcome } from './outcome.ts';
import { parseMatch, type WrittenMatch } from './sheet.ts';
import { doubtsAbout } from './written.ts';

interface Opening {
  readonly round: number;
  readonly index: number;
  readonly a: number;
  readonly b: number;
  readonly outcome: Outcome;
}

/** By its name, or by another spelling that fits no other pair. */
function pairNamed({ pairs }: Tournament, name: string): number | undefined {
  const fitting = [keyOf, likenessOf].map((key) =>
    pairs.flatMap((pair, number) => (key(pair.name) === key(name) ? [number] : [])),
  );
  return fitting.find(({ length }) => length === 1)?.[0];
}

/**
 * Undefined for a result that is already there. None is ever written over. `known` holds the matches that earlier lines
 * stood for, so that two lines with one score are two matches.
 */
function openingFor(
  tournament: Tournament,
  match: WrittenMatch,
  known: Set<string>,
): Result<Opening | undefined, SheetProblem> {
  const [a, b] = [pairNamed(tournament, match.a), pairNamed(tournament, match.b)];
  if (a === undefined || b === undefined)
    return fail({ code: 'unknown-pair', text: a === undefined ? match.a : match.b });
  const written = match.outcome;
  if (written === undefined) return ok(undefined);
  const meetings = tournament.rounds.flatMap(({ fixtures }, round) =>
    fixtures.flatMap((fixture, index) => {
      if (!isSameMeeting(fixture, { a, b })) return [];
      const seated =
        fixture.a === a ? { a, b, outcome: written } : { a: b, b: a, outcome: reversed(written) };
      return [{ opening: { round, index, ...seated }, kept: fixture.outcome }];
    }),
  );
  const placeOf = ({ round, index }: Opening): string => `${round} ${index}`;
  // A list does not say who won a play-off.
  const same = meetings.filter(
    ({ kept, opening }) => kept && isSameOutcome({ ...kept, playOff: undefined }, opening.outcome),
  );
  const unnamed = same.find(({ opening }) => !known.has(placeOf(opening)));
  const open = meetings.find(({ kept }) => kept === undefined);
  const text = `${match.a} × ${match.b}`;
  const meant = unnamed ?? open;
  if (meant === undefined) return same.length > 0 ? ok(undefined) : fail({ code: 'no-open-match', text });
  known.add(placeOf(meant.opening));
  if (meant === open) return ok(open.opening);
  return open && open.opening.round <= currentRound(tournament)
    ? fail({ code: 'same-as-earlier', text })
    : ok(undefined);
}

/** An action for each new result in the list. */
export function enterResults(
  tournament: Tournament,
  lines: readonly Listed[],
): { actions: Action[]; problems: SheetProblem[] } {
  let entered = tournament;
  const known = new Set<string>();
  const actions: Action[] = [];
  const problems: SheetProblem[] = [];
  for (const { line, text } of entriesOf(lines)) {
    const match = parseMatch(text, tournament.regulation);
    const opening = match.ok ? openingFor(entered, match.value, known) : match;
    if (!opening.ok) problems.push({ ...opening.problem, line });
    if (!opening.ok || opening.value === undefined) continue;
    const { index, ...result } = opening.value;
    problems.push(...doubtsAbout(result.outcome, tournament.regulation, line));
    entered = withOutcome(entered, result.round, index, result.outcome);
    actions.push({ kind: 'result', ...result });
  }
  return { actions, problems };
}
