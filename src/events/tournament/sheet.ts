// The matches in a list of results.
import { fail, ok, type Result } from '../../core/result.ts';
import { isLeftOut, type Listed } from '../../core/sheet/listed.ts';
import { cleanCell, hasOpenQuote, splitCells } from '../../core/sheet/rows.ts';
import { PAIR_COUNT, type Match } from './model.ts';
import { doubtOf, farPast, isDraw, isWalkover, type Outcome } from './outcome.ts';
import { DEFAULT_TARGET, type Regulation } from './regulation.ts';
import { isBye, keyOf, Roster, type SheetProblem } from './names.ts';
import { listResults } from './result-list.ts';
import { parseGames, splitSentence } from './scores.ts';

export const RESULT_COLUMNS = ['dupla_a', 'dupla_b', 'jogos_a', 'jogos_b'];
export const WALKOVER = 'WO';

const MOST_PROBLEMS = 1000;
/** What a spreadsheet makes of `4-2`. */
const DATE = /^\d{1,4}[/-](?:[a-z]{3}|\d\d?[/-]\d{2,4})$/i;

export interface Sheet {
  readonly pairs: readonly string[];
  readonly matches: readonly Match[];
  readonly problems: readonly SheetProblem[];
}

export interface WrittenMatch {
  readonly a: string;
  readonly b: string;
  /** Undefined for a match that has not been played. */
  readonly outcome: Outcome | undefined;
}

function parseOutcome(first: string, second: string): Result<Outcome | undefined, SheetProblem> {
  if (first === '' && second === '') return ok(undefined);
  // Against a pair that did not come, the winner needs no games.
  const side = (own: string, other: string): ReturnType<typeof parseGames> => {
    const opposed = parseGames(other);
    return own === '' && opposed.ok && opposed.value === null ? ok(0) : parseGames(own);
  };
  const [a, b] = [side(first, second), side(second, first)];
  if (!a.ok || !b.ok)
    return fail({ code: 'bad-games', text: a.ok || (first === '' && !b.ok) ? second : first });
  const outcome = { score: [a.value, b.value] } as const;
  return isDraw(outcome) ? fail({ code: 'drawn-match', text: `${first}–${second}` }) : ok(outcome);
}

/** An entry of `listResults`, or one typed in its place. */
export function parseMatch(text: string, _regulation?: Regulation): Result<WrittenMatch, SheetProblem> {
  if (hasOpenQuote(text)) return fail({ code: 'open-quote', text });
  const row = splitCells(text, ';');
  const date = row.slice(2).find((cell) => DATE.test(cell));
  if (date !== undefined && row.length === 3) return fail({ code: 'date-for-games', text: date });
  const cells = row.length === RESULT_COLUMNS.length ? row : splitSentence(cleanCell(text));
  if (cells === undefined) return fail({ code: 'not-a-result', text });
  const [a = '', b = '', first = '', second = ''] = cells;
  if (a === '' || b === '') return fail({ code: 'missing-pair', text: a + b });
  if (keyOf(a) === keyOf(b)) return fail({ code: 'same-pair', text: a });
  const outcome = parseOutcome(first, second);
  return outcome.ok ? ok({ a, b, outcome: outcome.value }) : outcome;
}

/** An entry as `A 4 x 2 B`, where that reads back the same. */
export function asSpoken(text: string): string {
  const cells = splitCells(text, ';');
  const [a, b, first, second] = cells;
  const spoken = `${a} ${first} x ${second} ${b}`;
  return splitSentence(spoken)?.join('\n') === cells.join('\n') ? spoken : text;
}

function winningGames({ score: [a, b] }: Outcome): number {
  return Math.max(a ?? 0, b ?? 0);
}

/** The warning for a score far past a full match, which is likely two digits where one was meant. */
export function oddGames(outcome: Outcome | undefined, target: number, line: number): SheetProblem[] {
  const isOdd = outcome !== undefined && winningGames(outcome) > farPast(target);
  return isOdd ? [{ code: 'odd-games', line, text: outcome.score.join('–') }] : [];
}

export function remarkOn(outcome: Outcome | undefined, regulation: Regulation): SheetProblem | undefined {
  return outcome && doubtOf(outcome, regulation) && { code: 'odd-games', text: outcome.score.join('–') };
}

/** A sheet does not say how long a match is, so it is taken from the others. */
function usualTarget(matches: readonly Match[]): number {
  const games = matches.flatMap(({ outcome }) =>
    outcome && !isWalkover(outcome) ? [winningGames(outcome)] : [],
  );
  const median = games.length > 1 ? games.toSorted((a, b) => a - b)[(games.length - 1) >> 1] : undefined;
  return Math.max(median ?? 0, DEFAULT_TARGET);
}

function refusal(code: SheetProblem['code'], text = '', found: readonly SheetProblem[] = []): Sheet {
  return { pairs: [], matches: [], problems: [...found, { code, text }] };
}

/** A bad row is named and left out; the rest count. A pair that has only rested is listed too. */
export function readResults(lines: readonly Listed[]): Sheet {
  const roster = new Roster();
  const matches: Match[] = [];
  const matchLines: number[] = [];
  const problems: SheetProblem[] = [];
  for (const listed of lines) {
    const { line, text, note } = listed;
    const [resting, ...others] =
      note === 'bye'
        ? splitCells(text, ';')
            .slice(0, 2)
            .toSorted((a, b) => +isBye(a) - +isBye(b))
        : [];
    if (resting && !isBye(resting) && others.length > 0) roster.numberOf(resting, line);
    if (isLeftOut(listed)) continue;
    const match = parseMatch(text);
    if (match.ok) {
      const { a, b, outcome } = match.value;
      matches.push({ a: roster.numberOf(a, line), b: roster.numberOf(b, line), outcome });
      matchLines.push(line);
    } else problems.push({ ...match.problem, line });
    if (roster.pairs.length > PAIR_COUNT.max) return refusal('too-many-pairs');
    if (problems.length === MOST_PROBLEMS)
      return refusal('too-many-problems', String(MOST_PROBLEMS), problems);
  }
  if (matches.length === 0) return refusal('no-results', '', problems);
  const target = usualTarget(matches);
  const odd = matches.flatMap(({ outcome }, index) => oddGames(outcome, target, matchLines[index] ?? 0));
  return { pairs: roster.pairs, matches, problems: [...problems, ...roster.warnings, ...odd] };
}

export function holdsResults(text: string): boolean {
  const lines = listResults(text);
  return lines.ok && readResults(lines.value).matches.length > 0;
}
