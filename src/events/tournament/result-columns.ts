// Which columns of a sheet hold the two pairs and their games: by the usual headings, or else by what is in them.
import { times } from '../../core/lists.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { isFlag } from '../../core/sheet/marks.ts';
import { isSection } from '../../core/sheet/prose.ts';
import { isMost, labelOf } from '../../core/sheet/rows.ts';
import { isJoiner, keyOf, looksLikePair } from './names.ts';
import { parseGames, splitScore } from './scores.ts';

type Cells = readonly string[];

export interface Layout {
  /** For each side, the column of its name, or the two of its players. */
  readonly pairs: readonly (readonly number[])[];
  /** A column for each side, or one for both; none if the rows differ in shape. */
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
const PLAYER = /jogador|player|nome|name|parceir|partner/i;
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
  return cells.some(isScore) && cells.filter(isName).length >= 2 && !cells.some(isJoiner);
}

/** The pairs and their games in a row that holds nothing else and begins with a name, wherever its scores stand. */
export function bareResult(row: Cells): [string, string, ...string[]] | undefined {
  const cells = row.filter((cell) => !/^x?$/i.test(cell));
  const [a, b, ...otherNames] = cells.filter(isName);
  const scores = cells.filter((cell) => !isName(cell)).flatMap((cell) => splitScore(cell) ?? cell);
  const isBare = a === cells[0] && otherNames.length === 0 && scores.length === 2 && scores.every(isScore);
  return isBare && a !== undefined && b !== undefined ? [a, b, ...scores] : undefined;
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

/** Whether four columns of names are the players: by their headings, or else by everyone keeping one partner. */
function arePlayers(columns: readonly number[], rows: readonly Cells[], headings: Cells): boolean {
  const [, second = 0, third = 0] = columns;
  if (columns.length !== 4) return false;
  if (headings.length > 0) return columns.every((column) => PLAYER.test(headings[column] ?? ''));
  const couples = rows.flatMap((cells) => {
    const names = columns.map((column) => keyOf(cells[column] ?? ''));
    return [names.slice(0, 2), names.slice(2)];
  });
  const partnerships = new Set(couples.map((couple) => couple.toSorted().join('\n')));
  // Names beyond both scores may as well be the place and a remark.
  return (
    third - second <= 2 &&
    new Set(couples.flat()).size === 2 * partnerships.size &&
    !rows.flat().some(looksLikePair)
  );
}

/** 0 for a heading such as `Dupla A` or `Casa`, and 1 for `Pontos B` or `Fora`. */
function sideNamed(heading = ''): number {
  return [/[ _(][a1]\)?$|casa|home|visitad/i, /[ _(][b2]\)?$|fora|away|visitante/i].findIndex((side) =>
    side.test(heading),
  );
}

/** Columns go together from left to right, unless their headings name the sides in another order. */
function inOrder({ pairs, games, header }: Layout, headings: Cells): Layout {
  const isReversed = ([first = -1, second = -1]: readonly number[]): boolean =>
    sideNamed(headings[first]) === 1 && sideNamed(headings[second]) === 0;
  const isSided = (columns: readonly number[]): boolean =>
    columns.every((column) => sideNamed(headings[column]) !== -1);
  if (!isSided(pairs.flat()) || (games.length === 2 && !isSided(games))) return { pairs, games, header };
  return {
    pairs: isReversed(pairs.flat()) ? pairs.toReversed() : pairs,
    games: isReversed(games) ? games.toReversed() : games,
    header,
  };
}

function byShape(table: readonly Cells[]): Result<Layout | undefined, string> {
  const rows = table.filter(isResultRow);
  const written = new Set(rows.flat().filter(isName));
  const isHeader = (cells: Cells): boolean =>
    cells.filter(Boolean).length >= 3 && !cells.some((cell) => written.has(cell) || isScore(cell));
  const header = table.slice(0, Math.max(0, table.findIndex(isResultRow))).findLastIndex(isHeader);
  const headings = table[header] ?? [];
  const isLabelled = (label: RegExp, column: number): boolean => label.test(labelOf(headings[column] ?? ''));
  const width = Math.min(WIDEST_SHEET, Math.max(0, ...rows.map(({ length }) => length)));
  const holding = (isKind: (cell: string) => boolean): number[] =>
    times(width, (column) => column).filter((column) => {
      const filled = rows.map((cells) => cells[column] ?? '').filter(Boolean);
      return (
        !isLabelled(UNRELATED, column) &&
        filled.length > 0 &&
        2 * filled.filter(isKind).length >= filled.length
      );
    });
  const isNamed = (column: number): boolean => isMost(rows, (cells) => !/^x?$/i.test(cells[column] ?? ''));
  const names = holding(isName).filter(isNamed);
  const pairs = arePlayers(names, rows, headings)
    ? [names.slice(0, 2), names.slice(2)]
    : opponents(names, rows).map((column) => [column]);
  if (rows.length === 0) return ok(undefined);
  const [each, both] = [
    holding((cell) => parseGames(cell).ok),
    holding((cell) => splitScore(cell) !== undefined),
  ];
  // Numbers before the first name count rounds or tables, unless there are no others.
  const isAfterName = (column: number): boolean => column > Math.min(...pairs.flat());
  const games = [
    each.filter((column) => isLabelled(/^(?:jogos|games)/, column)),
    both.filter((column) => isLabelled(/^(?:result|placar|score)/, column)),
    both.filter(isAfterName),
    each.filter(isAfterName),
    each,
    both,
  ].find((columns) => columns.length === (both.includes(columns[0] ?? -1) ? 1 : 2));
  if (games !== undefined && pairs.length > 0) return ok(inOrder({ pairs, games, header }, headings));
  if (header === -1 && rows.every(bareResult)) return ok({ pairs, games: [], header });
  return fail([...each, ...both].map((column) => headings[column] || rows[0]?.[column]).join(', '));
}

/** Undefined if no row is a result. The problem lists the columns of scores, when they are not one a side. */
export function findLayout(table: readonly Cells[]): Result<Layout | undefined, string> {
  const header = table.findIndex((cells) => usualColumns(cells) !== undefined);
  const columns = usualColumns(table[header] ?? []);
  const layout = columns
    ? ok({ pairs: columns.slice(0, 2).map((column) => [column]), games: columns.slice(2), header })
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
