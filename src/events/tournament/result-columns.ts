// Which columns of a sheet hold the two pairs and their scores: by the usual headings, or else by what is in them.
import { at, times } from '../../core/lists.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { isFlag } from '../../core/sheet/marks.ts';
import { isSection } from '../../core/sheet/prose.ts';
import { isMost, labelOf } from '../../core/sheet/rows.ts';
import { isJoiner, keyOf, looksLikePair } from './names.ts';
import type { MatchRule } from './regulation.ts';
import { parseGames, splitScore } from './scores.ts';

type Cells = readonly string[];

export interface Layout {
  /** For each side, the column of its name, or the two of its players. */
  readonly pairs: readonly (readonly number[])[];
  /** A column for each side, or one for both, and for sets those of the sets first; none if the rows differ in shape. */
  readonly games: readonly number[];
  /** The index of the header's row, or -1. */
  readonly header: number;
}

const WIDEST_SHEET = 50;
const PAIR = '(?:dupla|equip[ae]|par|pair|team|time)';
const SIDES = ['[a1]', '[b2]'];
const PAIR_HEADINGS = SIDES.map((side) => new RegExp(`^${PAIR}${side}$`));
const scoreHeadings = (word: string): RegExp[] =>
  SIDES.map((side) => new RegExp(`^(?:${word})(?:d[ao])?${PAIR}?${side}$`));
const [GAME_HEADINGS, SET_HEADINGS] = [scoreHeadings('jogos?|games?'), scoreHeadings('mocas?|sets?')];
const USUAL: Readonly<Record<MatchRule['kind'], readonly RegExp[]>> = {
  games: [...PAIR_HEADINGS, ...GAME_HEADINGS],
  sets: [...PAIR_HEADINGS, ...SET_HEADINGS, ...GAME_HEADINGS],
  deals: [...PAIR_HEADINGS, ...scoreHeadings('pontos|points|pts')],
};
const PLAYER = /jogador|player|nome|name|parceir|partner/i;
const UNRELATED =
  /^(?:n|no|num|numero|id|jogo|partida|match|mesa|table|rodada|jornada|ronda|round|fase|grupo|group|data|date|dia|hora|vencedora?|winner|obs[a-z]*|notas?)$/;
/** A column for each deal or set, whose numbers are not a pair's games. */
const ONE_OF_MANY =
  /^(?:(?:jogo|game|partida|mao|set|moca)3|(?:partida|mao|set|moca)2|3[oa]?(?:jogo|partida|mao))$/;

/** Where each of the columns is, if this row has their usual headings. */
export function usualColumns(row: Cells, kind: MatchRule['kind'] = 'games'): number[] | undefined {
  const labels = row.map(labelOf);
  const columns = USUAL[kind].map((pattern) => labels.findIndex((label) => pattern.test(label)));
  return columns.includes(-1) ? undefined : columns;
}

function isScore(cell: string, match?: MatchRule): boolean {
  return parseGames(cell, match).ok || splitScore(cell, match) !== undefined;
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
export function isResultRow(cells: Cells, match?: MatchRule): boolean {
  return (
    cells.some((cell) => isScore(cell, match)) && cells.filter(isName).length >= 2 && !cells.some(isJoiner)
  );
}

/** The pairs and their games in a row that holds nothing else and begins with a name, wherever its scores stand. */
export function bareResult(row: Cells, match?: MatchRule): [string, string, ...string[]] | undefined {
  if (match?.kind === 'sets') return undefined;
  const cells = row.filter((cell) => !/^x?$/i.test(cell));
  const [a, b, ...otherNames] = cells.filter(isName);
  const scores = cells.filter((cell) => !isName(cell)).flatMap((cell) => splitScore(cell, match) ?? cell);
  const isBare =
    a === cells[0] &&
    otherNames.length === 0 &&
    scores.length === 2 &&
    scores.every((cell) => isScore(cell, match));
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
  if (!isSided(pairs.flat()) || (games.length > 1 && !isSided(games))) return { pairs, games, header };
  return {
    pairs: isReversed(pairs.flat()) ? pairs.toReversed() : pairs,
    games: [games.slice(0, 2), games.slice(2)].flatMap((both) =>
      isReversed(both) ? both.toReversed() : both,
    ),
    header,
  };
}

/** Which of four columns, or of two with both sides in each, hold the sets: those that fit the games in most rows. */
function setsFirst(columns: readonly number[], rows: readonly Cells[], sets: number): number[] {
  const orders = columns.length === 2 ? ['01', '10'] : ['0123', '2301', '0213', '1302', '1203', '0312'];
  const layouts = orders.map((order) => Array.from(order, (place) => at(columns, Number(place))));
  const merit = (layout: readonly number[]): number =>
    rows.filter((cells) => {
      const figures = layout
        .flatMap((column) => splitScore(cells[column] ?? '') ?? cells[column])
        .map(Number);
      const [a = 0, b = 0, gamesOfA = 0, gamesOfB = 0] = figures;
      return Math.max(a, b) === sets && gamesOfA >= a && gamesOfB >= b;
    }).length;
  return at(
    layouts.toSorted((one, other) => merit(other) - merit(one)),
    0,
  );
}

function byShape(table: readonly Cells[], match: MatchRule | undefined): Result<Layout | undefined, string> {
  const rows = table.filter((cells) => isResultRow(cells, match));
  const written = new Set(rows.flat().filter(isName));
  const isHeader = (cells: Cells): boolean =>
    cells.filter(Boolean).length >= 3 && !cells.some((cell) => written.has(cell) || isScore(cell));
  const header = table.slice(0, Math.max(0, table.indexOf(rows[0] ?? []))).findLastIndex(isHeader);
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
    holding((cell) => parseGames(cell, match).ok),
    holding((cell) => splitScore(cell, match) !== undefined),
  ];
  // Numbers before the first name count rounds or tables, unless there are no others.
  const isAfterName = (column: number): boolean => column > Math.min(...pairs.flat());
  const scoreLabel = match?.kind === 'deals' ? /^(?:pontos|points)/ : /^(?:jogos|games)/;
  const scores = match?.kind === 'sets' ? 2 : 1;
  const isScoreLabelled = (column: number): boolean =>
    isLabelled(scoreLabel, column) || (match?.kind === 'sets' && isLabelled(/^(?:mocas|sets)/, column));
  const found = [
    each.filter(isScoreLabelled),
    both.filter((column) => isLabelled(/^(?:result|placar|score)/, column)),
    both.filter(isAfterName),
    each.filter(isAfterName),
    each,
    both,
  ].find((columns) => columns.length === scores * (both.includes(columns[0] ?? -1) ? 1 : 2));
  const games = found && match?.kind === 'sets' ? setsFirst(found, rows, match.sets) : found;
  if (games !== undefined && pairs.length > 0) return ok(inOrder({ pairs, games, header }, headings));
  if (header === -1 && rows.every((cells) => bareResult(cells, match)))
    return ok({ pairs, games: [], header });
  return fail([...each, ...both].map((column) => headings[column] || rows[0]?.[column]).join(', '));
}

/** Undefined if no row is a result. The problem lists the columns of scores, when they are not one a side. */
export function findLayout(table: readonly Cells[], match?: MatchRule): Result<Layout | undefined, string> {
  const header = table.findIndex((cells) => usualColumns(cells, match?.kind) !== undefined);
  const columns = usualColumns(table[header] ?? [], match?.kind);
  const layout = columns
    ? ok({ pairs: columns.slice(0, 2).map((column) => [column]), games: columns.slice(2), header })
    : byShape(table, match);
  const headings = (layout.ok && table[layout.value?.header ?? -1]) || [];
  const isOneOfMany = (column: number): boolean =>
    /^(?:jogo|game|partida|mao|set|moca)\d$/.test(labelOf(headings[column] ?? ''));
  const isByDeal =
    layout.ok &&
    layout.value?.games.some(isOneOfMany) &&
    headings.some((cell) => ONE_OF_MANY.test(labelOf(cell)));
  return isByDeal ? fail(headings.filter((_, column) => isOneOfMany(column)).join(', ')) : layout;
}
