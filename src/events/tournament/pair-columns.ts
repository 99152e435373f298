// Which cells of a sheet make a pair's name.
import type { Language } from '../../core/language.ts';
import { times } from '../../core/lists.ts';
import type { Listed } from '../../core/sheet/listed.ts';
import { isFlag } from '../../core/sheet/marks.ts';
import { isTotal } from '../../core/sheet/prose.ts';
import {
  cleanCell,
  DELIMITERS,
  isMost,
  labelOf,
  splitCells,
  unquote,
  type Delimiter,
  type Row,
} from '../../core/sheet/rows.ts';
import { isJoiner, looksLikePair } from './names.ts';

type Cells = readonly string[];

/** How far down a header may lie, under titles. */
export const HEADER_ROWS = 10;
const WIDEST_SHEET = 50;
const PAIR =
  /^(?:nomes?(?:d[aeo]s?)?)?(?:duplas?|equip[ae]s?|par|pares|pairs?|teams?|times?)(?:name|inscrit[ao]s)?$/;
const PLAYER =
  /^(?:nomes?(?:d[aeo]s?)?)?(?:[12][oa]?)?(?:nomes?|names?|jogador(?:a|es)?|players?|parceir[oa]|partner|participantes?|elemento|atleta|socio)(?:name)?[12ab]?$/;
const SURNAME = /^(?:apelidos?|sobrenomes?|surnames?|lastname|ultimonome)[12ab]?$/;

export function isPairHeading(text: string): boolean {
  return (
    PAIR.test(labelOf(text)) || /^(?:nomes?|names?|jogadores|participantes|players)$/.test(labelOf(text))
  );
}

/** A number, a date, a telephone, an address, or yes and no. */
function isData(cell: string): boolean {
  return !/\p{L}/u.test(cell.replace(/^R\$|[ºª]/, '')) || /^[snx]$|\S@\S/i.test(cell) || isFlag(cell);
}

function hasColumns(cells: Cells): boolean {
  return cells.filter(Boolean).length > 1;
}

function isHeader(cells: Cells): boolean {
  const isLabelled = cells.map(labelOf).some((label) => PAIR.test(label) || PLAYER.test(label));
  return hasColumns(cells) && isLabelled && !cells.some((cell) => /^(?:\d+|sim|não)$/i.test(cell));
}

/** One that most lines share, titles aside. Without a header, the comma of `Silva, João` is none. */
function delimiterOf(rows: readonly Row[]): Delimiter | undefined {
  return DELIMITERS.find((delimiter) => {
    const top = rows.slice(0, HEADER_ROWS).map(({ source }) => splitCells(source, delimiter));
    const isSplit = ({ source }: Row): boolean =>
      hasColumns(splitCells(source, delimiter)) && (delimiter !== ',' || /,\S/.test(source));
    const body = rows.slice(Math.max(0, rows.findIndex(isSplit)));
    const header = top.findIndex(isHeader);
    return (
      (header !== -1 && top.slice(header + 1).some(({ length }) => length > 1)) ||
      (3 * body.length > rows.length && body.length > 1 && isMost(body, isSplit))
    );
  });
}

/** The column of the pair, or the two of its players, and whether others might have been meant. */
function chooseColumns(header: Cells, body: readonly Cells[]): { columns: number[]; isSure: boolean } {
  const all = times(
    Math.min(WIDEST_SHEET, Math.max(...body.map(({ length }) => length), 0)),
    (column) => column,
  );
  const filled = (column: number): string[] => body.map((cells) => cells[column] ?? '').filter(Boolean);
  const labelled = (label: RegExp): number[] =>
    all.filter(
      (column) =>
        label.test(labelOf(header[column] ?? '')) && isMost(filled(column), (cell) => !isData(cell)),
    );
  const [pair] = labelled(PAIR).filter((column) => 2 * filled(column).length > body.length);
  if (pair !== undefined) return { columns: [pair], isSure: true };
  const players = labelled(PLAYER);
  // One player's column beside a pair's number is a sheet with a row for each player.
  const isSure =
    players.length === 2 || (players.length === 1 && !header.some((cell) => PAIR.test(labelOf(cell))));
  if (players.length > 0) return { columns: players.slice(0, 2), isSure };
  const texts = all.filter(
    (column) =>
      2 * filled(column).length > body.length &&
      isMost(filled(column), (cell) => !isData(cell) && !isJoiner(cell)),
  );
  const whole = texts.find((column) => isMost(filled(column), looksLikePair));
  const columns = whole === undefined ? texts.slice(0, 2) : [whole];
  return { columns, isSure: columns.length === texts.length };
}

/** A header that has no known word still shows by its words above a column of numbers or of yes and no. */
function headerIn(table: readonly Cells[]): number {
  const first = table.findIndex(hasColumns);
  const known = table.slice(0, Math.min(HEADER_ROWS, first + 2)).findIndex(isHeader);
  if (known !== -1) return known;
  const [top = [], ...below] = table.slice(first).filter(hasColumns);
  const isAbove = (cell: string, column: number): boolean =>
    !isData(cell) && below.every((cells) => cells[column] && isData(cells[column]));
  return !top.some(looksLikePair) && top.some(isAbove) ? first : -1;
}

function joinerFor(header: Cells, language: Language): string {
  const isEnglish = header.length > 0 ? /player|name|partner/i.test(header.join()) : language === 'en';
  return isEnglish ? ' and ' : ' e ';
}

/** A line of one column, which a spreadsheet pads with separators and may put in quotes. */
function withoutPadding(source: string): string {
  const characters = Array.from(cleanCell(source));
  const isText = (character: string): boolean => !';,| '.includes(character);
  return cleanCell(
    unquote(characters.slice(characters.findIndex(isText), characters.findLastIndex(isText) + 1).join('')),
  );
}

/** Each row with the name in it, which may still have list marks or be a title. */
export function namesIn(rows: readonly Row[], language: Language): (Row & Listed)[] {
  const delimiter = delimiterOf(rows);
  if (delimiter === undefined) return rows.map((row) => ({ ...row, text: withoutPadding(row.source) }));
  const table = rows.map(({ source }) => splitCells(source, delimiter));
  const headerRow = headerIn(table);
  const header = table[headerRow] ?? [];
  const body = table.slice(headerRow + 1).filter((cells) => cells.length > 1 && !cells.every(isData));
  const { columns, isSure } = chooseColumns(header, body);
  const firstEntry = table.findIndex((cells, index) => index > headerRow && hasColumns(cells));
  return rows.map((row, index) => {
    const cells = table[index] ?? [];
    const whole = { ...row, text: withoutPadding(row.source) };
    if (index <= headerRow) return { ...whole, note: index === headerRow ? 'heading' : 'title' };
    if (cells.length === 1 || (columns.length === 0 && headerRow === -1)) return whole;
    if (isTotal(cells.find(Boolean) ?? '')) return { ...whole, note: 'total' };
    const surnameAfter = (column: number): string =>
      SURNAME.test(labelOf(header[column + 1] ?? '')) ? (cells[column + 1] ?? '') : '';
    const names = columns
      .map((column) => `${cells[column] ?? ''} ${surnameAfter(column)}`.trim())
      .filter(Boolean);
    const others = cells.filter((cell) => !isData(cell));
    if (names.length === 0 && others.length === 0) return { ...row, text: '', note: 'empty-slot' };
    const text = (names.length > 0 ? names : others.slice(0, 2)).join(joinerFor(header, language));
    if (names.length < 2 && columns.length === 2 && !looksLikePair(text))
      return { ...row, text, note: 'half-pair' };
    return { ...row, text, note: !isSure && index === firstEntry ? 'unread-columns' : undefined };
  });
}
