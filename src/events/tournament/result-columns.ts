// Which columns of a sheet hold the two pairs and their games: by the usual headings, or else by what is in them.
import { at, times } from '../../core/lists.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { isFlag } from '../../core/sheet/marks.ts';
import { isSection } from '../../core/sheet/prose.ts';
import { isMost, labelOf } from '../../core/sheet/rows.ts';
import { keyOf, looksLikePair } from './names.ts';
import { parseGames, splitScore } from './scores.ts';

type Cells = readonly string[];

export interface Layout {
  readonly pairs: readonly number[];
  /** A column for each side, or one for both. */
  readonly games: readonly number[];
  /** The index of the header's row, or -1. */
  readonly header: number;
}

const WIDEST_SHEET = 50;
const PAIR = '(?:dupla|equip[ae]|par|pair|team|time)';
const SCORE = '(?:jogos?|games?)(?:d[ao])?';
const USUAL = [`${PAIR}[a1]`, `${PAIR}[b2]`, `${SCORE}${PAIR}?[a1]`, `${SCORE}${PAIR}?[b2]`].map(
  (name) => new RegExp(`^${name}$`),
);
const UNRELATED =
  /^(?:n|no|num|numero|id|jogo|partida|match|mesa|table|rodada|jornada|ronda|round|fase|grupo|group|data|date|dia|hora|vencedora?|winner|obs[a-z]*|notas?)$/;
/** A column for each deal or set, whose numbers are not a pair's games. */
const ONE_OF_MANY =
  /^(?:(?:jogo|game|partida|mao|set|moca)3|(?:partida|mao|set|moca)2|3[oa]?(?:jogo|partida|mao))$/;

/** Where each of the four columns is, if this row has their usual headings. */
export function usualColumns(row: Cells): number[] | undefined {
  const labels = row.map(labelOf);
  const columns = USUAL.map((pattern) => labels.findIndex((label) => pattern.test(label)));
  return columns.includes(-1) ? undefined : columns;
}

function isScore(cell: string): boolean {
  return parseGames(cell).ok || splitScore(cell) !== undefined;
}

function isName(cell: string): boolean {
  return (
    /\p{L}/u.test(cell) &&
    !isScore(cell) &&
    !isFlag(cell) &&
    !isSection(cell) &&
    !/^(?:vs?\.?|mesa \d+|\d+h\d*)$/i.test(cell)
  );
}

/** It has two names and a score. */
export function isResultRow(cells: Cells): boolean {
  return cells.some(isScore) && cells.filter(isName).length >= 2;
}

/** The two that look most like opponents: the same names turn up in both, and never in one row. */
function opponents(columns: readonly number[], rows: readonly Cells[]): number[] {
  const names = (column: number): string[] => rows.map((cells) => cells[column] ?? '');
  const merit = (couple: readonly number[]): number => {
    const [left = [], right = []] = couple.map((column) => names(column).map(keyOf));
    const shared = left.filter((name) => right.includes(name)).length;
    const clashes = left.filter((name, row) => name === right[row]).length;
    return (
      shared -
      4 * clashes +
      couple.flatMap(names).filter(looksLikePair).length +
      new Set([...left, ...right]).size / rows.length
    );
  };
  const couples = columns.flatMap((left, index) => columns.slice(index + 1).map((right) => [left, right]));
  return couples.toSorted((one, other) => merit(other) - merit(one))[0] ?? [];
}

function byShape(table: readonly Cells[]): Result<Layout | undefined, string> {
  const rows = table.filter(isResultRow);
  const first = table.findIndex(isResultRow);
  const isHeading = (cells: Cells): boolean =>
    cells.filter(Boolean).length >= 3 &&
    !cells.some((cell) => looksLikePair(cell) && !/^\S+ [ab12]$/i.test(cell));
  const header = table.slice(0, Math.max(0, first)).findLastIndex(isHeading);
  const labels = (table[header] ?? []).map(labelOf);
  const width = Math.min(WIDEST_SHEET, Math.max(0, ...rows.map(({ length }) => length)));
  const holding = (isKind: (cell: string) => boolean): number[] =>
    times(width, (column) => column).filter((column) => {
      const filled = rows.map((cells) => cells[column] ?? '').filter(Boolean);
      return (
        !UNRELATED.test(labels[column] ?? '') &&
        filled.length > 0 &&
        2 * filled.filter(isKind).length >= filled.length
      );
    });
  const pairs = opponents(
    holding(isName).filter((column) => isMost(rows, (cells) => /^[^x×]|../i.test(cells[column] ?? ''))),
    rows,
  );
  if (pairs.length === 0) return ok(undefined);
  const [sides, both] = [
    holding((cell) => parseGames(cell).ok),
    holding((cell) => splitScore(cell) !== undefined),
  ];
  // Numbers before the first name count rounds or tables, unless there are no others.
  const isAfter = (column: number): boolean => column > at(pairs, 0);
  const named = sides.filter((column) => /^(?:jogos|games)/.test(labels[column] ?? ''));
  const result = both.filter((column) => /^(?:result|placar|score)/.test(labels[column] ?? ''));
  const games = [
    named.length === 2 ? named : [],
    result,
    both.filter(isAfter),
    sides.filter(isAfter),
    sides,
    both,
  ].find(
    (columns) =>
      columns.length === (both.includes(columns[0] ?? -1) ? 1 : 2) &&
      (columns !== sides || !sides.some(isAfter) || sides.length === 2),
  );
  if (games !== undefined) return ok({ pairs, games, header });
  const found = [...sides, ...both].map((column) => table[header]?.[column] || rows[0]?.[column]);
  return fail(found.join(', '));
}

/** Undefined if no row is a result. The problem lists the columns of scores, when they are not one a side. */
export function findLayout(table: readonly Cells[]): Result<Layout | undefined, string> {
  const header = table.findIndex((cells) => usualColumns(cells) !== undefined);
  const columns = usualColumns(table[header] ?? []);
  const layout = columns
    ? ok({ pairs: columns.slice(0, 2), games: columns.slice(2), header })
    : byShape(table);
  const headings = (layout.ok && table[layout.value?.header ?? -1]) || [];
  const isOneOfMany = (column: number): boolean =>
    /^(?:jogo|game|partida|mao|set|moca)\d$/.test(labelOf(headings[column] ?? ''));
  const isByDeal =
    layout.ok &&
    layout.value?.games.some(isOneOfMany) &&
    headings.some((cell) => ONE_OF_MANY.test(labelOf(cell)));
  return isByDeal ? fail(headings.filter((_, column) => isOneOfMany(column)).join(', ')) : layout;
}
