// Results as a spreadsheet holds them: two pairs and their games on each row.
import Papa from 'papaparse';
import { isWholeIn } from '../../core/checks.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { GAMES, isDraw, PAIR_COUNT, type Match, type Outcome } from './model.ts';
import { cleanName, keyOf, type SheetProblem } from './names.ts';

export const RESULT_COLUMNS = ['dupla_a', 'dupla_b', 'jogos_a', 'jogos_b'];
export const WALKOVER = 'WO';

const DELIMITERS = [',', ';', '\t', '|'];
/** How far down the header may lie, under titles. */
const HEADER_ROWS = 50;
const HEADER_CHARACTERS = 50_000;
const MOST_PROBLEMS = 1000;
const PAIR = '(?:dupla|equip[ae]|par|pair|team|time)';
const SCORE = '(?:jogos?|games?)(?:d[ao])?';
const COLUMNS = [`${PAIR}[a1]`, `${PAIR}[b2]`, `${SCORE}${PAIR}?[a1]`, `${SCORE}${PAIR}?[b2]`].map(
  (name) => new RegExp(`^${name}$`),
);

export interface Sheet {
  readonly pairs: readonly string[];
  readonly matches: readonly Match[];
  readonly problems: readonly SheetProblem[];
}

/** Where each of the four columns is, if this row is a header. */
function columnsIn(row: readonly string[]): number[] | undefined {
  const labels = row.map((cell) => cell.toLowerCase().replaceAll(/[^a-z\d]/g, ''));
  const columns = COLUMNS.map((pattern) => labels.findIndex((label) => pattern.test(label)));
  return columns.includes(-1) ? undefined : columns;
}

function isEmpty(row: readonly string[]): boolean {
  return row.every((cell) => cell === '' || cleanName(cell) === '');
}

function parseGames(text: string): Result<number | null, 'bad-games'> {
  if (/^(?:w\.?o\.?|falta|faltou|no-?show)$/i.test(text)) return ok(null);
  const games = /^\d+(?:[.,]0{1,2})?(?:e\+?\d+)?$/i.test(text) ? Number(text.replace(',', '.')) : Number.NaN;
  return isWholeIn(games, GAMES) ? ok(games) : fail('bad-games');
}

function findLayout(text: string): { delimiter: string; columns: number[]; firstRow: number } | undefined {
  const openings = DELIMITERS.map((delimiter) => ({
    delimiter,
    rows: Papa.parse<string[]>(text, { delimiter, preview: HEADER_ROWS }).data,
  }));
  for (const { delimiter, rows } of openings) {
    const header = rows.findIndex((row) => columnsIn(row) !== undefined);
    const columns = columnsIn(rows[header] ?? []);
    if (columns) return { delimiter, columns, firstRow: header + 1 };
  }
  // Without a header, the first row must plainly be a result, in the usual order.
  const bare = openings.find(({ rows }) => {
    const row = rows.find((cells) => !isEmpty(cells));
    return (
      row?.length === COLUMNS.length &&
      row.every((cell, column) => parseGames(cleanName(cell)).ok === column >= 2)
    );
  });
  return bare && { delimiter: bare.delimiter, columns: [0, 1, 2, 3], firstRow: 0 };
}

/** Undefined for a match that has not been played. */
function parseOutcome(first: string, second: string): Result<Outcome | undefined, SheetProblem> {
  if (first === '' && second === '') return ok(undefined);
  const [a, b] = [parseGames(first), parseGames(second)];
  if (!a.ok || !b.ok) return fail({ code: 'bad-games', text: a.ok ? second : first });
  const outcome = [a.value, b.value] as const;
  return isDraw(outcome) ? fail({ code: 'drawn-match', text: `${first}–${second}` }) : ok(outcome);
}

function parseRow([a = '', b = '', first = '', second = '']: readonly string[]): Result<
  Outcome | undefined,
  SheetProblem
> {
  if (a === '' || b === '') return fail({ code: 'missing-pair', text: a + b });
  return keyOf(a) === keyOf(b) ? fail({ code: 'same-pair', text: a }) : parseOutcome(first, second);
}

function refusal(code: SheetProblem['code'], text = '', found: readonly SheetProblem[] = []): Sheet {
  return { pairs: [], matches: [], problems: [...found, { code, text }] };
}

/** A bad row is named and left out; the rest count. */
export function parseResults(file: string): Sheet {
  // The library settles on one kind of line end, and joined files have several.
  const text = file.replaceAll(/\r\n?/g, '\n');
  const layout = findLayout(text.slice(0, HEADER_CHARACTERS));
  if (layout === undefined) return refusal('no-header', RESULT_COLUMNS.join());
  const pairs: string[] = [];
  const numbers = new Map<string, number>();
  const numberOf = (name = ''): number => {
    const number = numbers.get(keyOf(name)) ?? pairs.push(name) - 1;
    numbers.set(keyOf(name), number);
    return number;
  };
  const matches: Match[] = [];
  const problems: SheetProblem[] = [];
  let line = 0;
  Papa.parse<string[]>(text, {
    delimiter: layout.delimiter,
    newline: '\n',
    step({ data: row, errors }, parser) {
      if (++line <= layout.firstRow || isEmpty(row)) return;
      const cells = layout.columns.map((column) => cleanName(row[column] ?? ''));
      const outcome = errors.length > 0 ? fail({ code: 'open-quote', text: '' }) : parseRow(cells);
      if (outcome.ok) matches.push({ a: numberOf(cells[0]), b: numberOf(cells[1]), outcome: outcome.value });
      else if (columnsIn(row) === undefined) problems.push({ ...outcome.problem, line });
      if (pairs.length > PAIR_COUNT.max || problems.length === MOST_PROBLEMS) parser.abort();
    },
  });
  if (pairs.length > PAIR_COUNT.max) return refusal('too-many-pairs');
  if (problems.length === MOST_PROBLEMS) return refusal('too-many-problems', String(MOST_PROBLEMS), problems);
  return matches.length + problems.length === 0 ? refusal('no-results') : { pairs, matches, problems };
}
