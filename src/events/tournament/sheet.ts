// The matches in a list of results.
import { at } from '../../core/lists.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { isLeftOut, type Listed } from '../../core/sheet/listed.ts';
import { cleanCell, hasOpenQuote, splitCells } from '../../core/sheet/rows.ts';
import { PAIR_COUNT, type Match } from './model.ts';
import { isBye, keyOf, Roster, type SheetProblem } from './names.ts';
import { farPast, isWalkover, type Outcome } from './outcome.ts';
import { DEFAULT_TARGET, type MatchRule, type Regulation } from './regulation.ts';
import { listResults } from './result-list.ts';
import { splitSentence } from './scores.ts';
import { doubtsAbout, formatOutcome, parseOutcome, resultColumns } from './written.ts';

export { cellsOf, formatOutcome, resultColumns, WALKOVER } from './written.ts';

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

/** An entry of `listResults`, or one typed in its place. */
export function parseMatch(text: string, regulation?: Regulation): Result<WrittenMatch, SheetProblem> {
  const { match } = regulation ?? {};
  if (hasOpenQuote(text)) return fail({ code: 'open-quote', text });
  const row = splitCells(text, ';');
  const isWhole = row.length === resultColumns(match).length;
  const date = row.slice(2).find((cell) => DATE.test(cell));
  if (date !== undefined && !isWhole) return fail({ code: 'date-for-games', text: date });
  const cells = isWhole ? row : splitSentence(cleanCell(text), match);
  if (cells === undefined) return fail({ code: 'not-a-result', text, match });
  const [a = '', b = '', ...scores] = cells;
  if (a === '' || b === '') return fail({ code: 'missing-pair', text: a + b });
  if (keyOf(a) === keyOf(b)) return fail({ code: 'same-pair', text: a });
  const outcome = parseOutcome(scores, regulation);
  return outcome.ok ? ok({ a, b, outcome: outcome.value }) : outcome;
}

/** An entry as `A 4 x 2 B` or `A 3 x 1 B (14-9)`, where that reads back the same. */
export function asSpoken(text: string, match?: MatchRule): string {
  const cells = splitCells(text, ';');
  const [a, b, first, second, ...games] = cells;
  const spoken = `${a} ${first} x ${second} ${b}${games.some(Boolean) ? ` (${games.join('-')})` : ''}`;
  return splitSentence(spoken, match)?.join('\n') === cells.join('\n') ? spoken : text;
}

function winningGames({ score: [a, b] }: Outcome): number {
  return Math.max(a ?? 0, b ?? 0);
}

/** Without a regulation, the length of a match is taken from the others, and a score far past it is warned of. */
function oddGames(matches: readonly Match[], lines: readonly number[]): SheetProblem[] {
  const games = matches.flatMap(({ outcome }) =>
    outcome && !isWalkover(outcome) ? [winningGames(outcome)] : [],
  );
  const median = games.length > 1 ? games.toSorted((a, b) => a - b)[(games.length - 1) >> 1] : undefined;
  const most = farPast(Math.max(median ?? 0, DEFAULT_TARGET));
  return matches.flatMap(({ outcome }, index): SheetProblem[] =>
    outcome && winningGames(outcome) > most
      ? [{ code: 'odd-games', line: at(lines, index), text: formatOutcome(outcome) }]
      : [],
  );
}

function refusal(code: SheetProblem['code'], text = '', found: readonly SheetProblem[] = []): Sheet {
  return { pairs: [], matches: [], problems: [...found, { code, text }] };
}

/** A bad row is named and left out; the rest count. A pair that has only rested is listed too. */
export function readResults(lines: readonly Listed[], regulation?: Regulation): Sheet {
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
    const match = parseMatch(text, regulation);
    if (match.ok) {
      const { a, b, outcome } = match.value;
      matches.push({ a: roster.numberOf(a, line), b: roster.numberOf(b, line), outcome });
      matchLines.push(line);
    } else problems.push({ ...match.problem, line });
    if (roster.pairs.length > PAIR_COUNT.max) return refusal('too-many-pairs');
    if (problems.length === MOST_PROBLEMS)
      return refusal('too-many-problems', String(MOST_PROBLEMS), problems);
  }
  if (matches.length === 0)
    return {
      pairs: [],
      matches,
      problems: [...problems, { code: 'no-results', text: '', match: regulation?.match }],
    };
  const odd = regulation
    ? matches.flatMap(({ outcome }, index) => doubtsAbout(outcome, regulation, at(matchLines, index)))
    : oddGames(matches, matchLines);
  return { pairs: roster.pairs, matches, problems: [...problems, ...roster.warnings, ...odd] };
}

export function holdsResults(text: string, regulation?: Regulation): boolean {
  const lines = listResults(text, regulation?.match);
  return lines.ok && readResults(lines.value, regulation).matches.length > 0;
}
