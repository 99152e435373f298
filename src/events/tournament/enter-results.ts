// Results from a list, put into the matches that wait for them.
import { entriesOf, type Listed } from '../../core/sheet/listed.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { withOutcome } from './changes.ts';
import type { Tournament } from './model.ts';
import { keyOf, likenessOf, type SheetProblem } from './names.ts';
import { oddGames, parseMatch, type WrittenMatch } from './sheet.ts';

/** By its name, or by another spelling that fits no other pair. */
function pairNamed({ pairs }: Tournament, name: string): number | undefined {
  const fitting = [keyOf, likenessOf].map((key) =>
    pairs.flatMap((pair, number) => (key(pair) === key(name) ? [number] : [])),
  );
  return fitting.find(({ length }) => length === 1)?.[0];
}

/** A result that is already there changes nothing, and none is ever written over. */
function enter(tournament: Tournament, { a, b, outcome }: WrittenMatch): Result<Tournament, SheetProblem> {
  const [one, other] = [pairNamed(tournament, a), pairNamed(tournament, b)];
  if (one === undefined || other === undefined)
    return fail({ code: 'unknown-pair', text: one === undefined ? a : b });
  if (outcome === undefined) return ok(tournament);
  const meetings = tournament.rounds.flatMap(({ fixtures }, round) =>
    fixtures.flatMap((fixture, index) => {
      if (![one, other].every((pair) => fixture.a === pair || fixture.b === pair)) return [];
      const written = fixture.a === one ? outcome : ([outcome[1], outcome[0]] as const);
      return [{ round, index, written, kept: fixture.outcome }];
    }),
  );
  if (meetings.some(({ kept, written }) => kept?.join() === written.join())) return ok(tournament);
  const open = meetings.find(({ kept }) => kept === undefined);
  return open === undefined
    ? fail({ code: 'no-open-match', text: `${a} × ${b}` })
    : ok(withOutcome(tournament, open.round, open.index, open.written));
}

export function enterResults(
  tournament: Tournament,
  lines: readonly Listed[],
): { entered: Tournament; problems: SheetProblem[] } {
  let entered = tournament;
  const problems: SheetProblem[] = [];
  for (const { line, text } of entriesOf(lines)) {
    const match = parseMatch(text);
    const next = match.ok ? enter(entered, match.value) : match;
    if (!next.ok) problems.push({ ...next.problem, line });
    else if (match.ok) {
      problems.push(...oddGames(match.value.outcome, tournament.settings.target, line));
      entered = next.value;
    }
  }
  return { entered, problems };
}
