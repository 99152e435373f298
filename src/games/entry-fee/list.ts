// A list of people, read a line at a time so that it may be endless. Its entries are lines for `splitEntry`.
import { isLeftOut, type Listed } from '../../core/sheet/listed.ts';
import {
  isFlag,
  LONGEST_LINE,
  parseMark,
  struckText,
  unformat,
  withoutStatus,
} from '../../core/sheet/marks.ts';
import { isTitle, isTotal, mayBeTitle, reasonOf } from '../../core/sheet/prose.ts';
import { DELIMITERS, joinCells, labelOf, rowsOf, splitCells, type Delimiter } from '../../core/sheet/rows.ts';

type Understood = Pick<Listed, 'text' | 'note'>;

interface Columns {
  readonly delimiter: Delimiter;
  readonly names: readonly number[];
  readonly amount: number;
  readonly rate: number;
  readonly width: number;
}

/** How many lines below a title its list may begin. */
export const LOOK_AHEAD = 6;

/** Nearly every line, and one that needs none of the care below. */
const ORDINARY = /^(?!sub|tota|soma|sum|grand|valor)[a-zà-ÿ][a-zà-ÿ ]+(?:R\$ )?[1-9][\d.,]*(?: [1-9]\d*)?$/i;
const NAME =
  /^(?:(?:primeiro|first)?n[oa]mes?|jogador(?:a|es)?|players?|pessoas?|participantes?|quem)(?:completo|d[ao][a-z]+)?$/;
const SURNAME = /^(?:apelido|sobrenome|surname|lastname)$/;
const AMOUNT = /^(?:quantia|valor|montante|amount|buyin|entrada|aposta)/;
const RATE = /^(?:taxa|rate|fee|percent|$)/;
const UNRELATED =
  /^(?:n|no|id|tele?[a-z]*|phone|celular|contac?to|email|idade|age|pago|paid|mesa|data|date|obs[a-z]*|notas?)$/;
const YEAR = /(?<=\p{L}) 20[2-4]\d$/u;
/** `Ana 1 050` is 1 at 50% by the rules, but looks like 1050; so does `1 100` in a cell between tabs. */
const GROUPED = /\d 0\d\d$|\t\d{1,3} 100$/;

function columnsIn(source: string): Columns | undefined {
  if (/\d/.test(source) || source.length > LONGEST_LINE) return undefined;
  for (const delimiter of DELIMITERS) {
    const cells = splitCells(source, delimiter);
    const labels = cells.map(labelOf);
    const name = labels.findIndex((label) => NAME.test(label));
    if (name === -1 || cells.length === 1) continue;
    const surname = labels.findIndex((label) => SURNAME.test(label));
    const rate = labels.findIndex(
      (label, column) => cells[column] !== '' && RATE.test(label) && /[%a-z]/i.test(cells[column] ?? ''),
    );
    const named = labels.findIndex((label) => AMOUNT.test(label));
    const guessed = labels.findIndex(
      (label, column) => column > name && column !== rate && column !== surname && !UNRELATED.test(label),
    );
    return {
      delimiter,
      names: [name, surname],
      amount: named === -1 ? guessed : named,
      rate,
      width: cells.length,
    };
  }
  return undefined;
}

/** Headings that tell no columns, as in `Nome Quantia`. */
function isHeading(text: string): boolean {
  const labels = text.split(/[ ;,]+/).map(labelOf);
  return (
    !/\d/.test(text) &&
    ((labels.some((label) => AMOUNT.test(label)) && labels.some((label) => NAME.test(label))) ||
      labels.every((label) => NAME.test(label)))
  );
}

/** A number past the header's width is kept, to be refused: a comma has likely split an amount. */
function pick(cells: readonly string[], { names, amount, rate, width }: Columns): string[] {
  const name = names.map((column) => cells[column] ?? '').join(' ');
  const extra = cells.slice(width).filter((cell) => /^\d/.test(cell));
  return [name.trim(), cells[amount] ?? '', cells[rate] ?? '', ...extra];
}

/** Whether a line at the top introduces the list: a header, the first list mark or a gap comes after it. */
function introduces(text: string, following: readonly string[]): boolean {
  if (/\d/.test(text.replace(YEAR, ''))) return false;
  const opens = (line: string): boolean => {
    const { kind, number } = parseMark(unformat(line));
    return columnsIn(line) !== undefined || kind === 'bullet' || (kind === 'number' && number === 1);
  };
  const next = following.find((line) => opens(line) || /\d/.test(line));
  const isApart =
    text.replace(YEAR, '').includes(' ') && following.length > 1 && /^[\s;,]*$/.test(following[0] ?? '');
  return isApart || (next !== undefined && opens(next));
}

/**
 * Returns the reader of one list, which must be given its lines in order. `following` gives the next few, as far as
 * they have arrived; only a title needs them.
 */
export function peopleReader(): (source: string, following: () => readonly string[]) => Understood {
  let columns: Columns | undefined;
  let entries = 0;

  /** The line with only the cells that matter. */
  function narrow(source: string): string {
    const delimiter = columns?.delimiter ?? (source.includes(' | ') ? '|' : ';');
    if (!source.includes(delimiter)) return source;
    const cells = splitCells(source, delimiter);
    if (isTotal(cells.find(Boolean) ?? '')) return cells.join(' ');
    const own = columns ? pick(cells, columns) : cells.filter((cell, column) => column < 2 || !isFlag(cell));
    // Without a header, a first cell that counts the rows is their number.
    const isNumbered = columns === undefined && own[0] === String(entries + 1) && /\p{L}/u.test(own[1] ?? '');
    return joinCells(own.slice(isNumbered ? 1 : 0, own.findLastIndex((cell) => cell !== '') + 1));
  }

  function understand(source: string, following: () => readonly string[]): Understood {
    const found = columnsIn(source);
    columns = found ?? columns;
    const whole = unformat(narrow(source));
    if (found !== undefined || isHeading(whole)) return { text: whole, note: 'heading' };
    const mark = parseMark(whole);
    // No word of a name is a number, so a mark is safe to take off even where other lines have none.
    const isMarked = mark.kind === 'number' || (mark.kind === 'bullet' && !/^[-–—] ?\d/.test(whole));
    const text = withoutStatus(isMarked ? mark.rest : whole, true);
    const struck = struckText(text);
    if (struck !== undefined) return { text: struck, note: 'struck' };
    if (text === '') return { text, note: 'empty-slot' };
    const isOnTop = entries === 0 && mark.kind !== 'number';
    const isIntroduction = (): boolean => mark.kind === undefined && introduces(text, following());
    if (isOnTop && ((/\d/.test(text) ? isTitle(text) : mayBeTitle(text)) || isIntroduction()))
      return { text, note: 'title' };
    const doubt = !text.includes(';') && GROUPED.test(source) ? 'amount-and-rate' : undefined;
    return { text, note: reasonOf(whole) ?? reasonOf(text) ?? doubt };
  }

  return (source, following) => {
    const understood =
      entries > 0 && !columns && ORDINARY.test(source) ? { text: source } : understand(source, following);
    if (!isLeftOut(understood)) entries++;
    return understood;
  };
}

/** A whole list. */
export function listPeople(text: string): Listed[] {
  const read = peopleReader();
  const lines = text.split(/\r\n|\r|\n/);
  return rowsOf(text).map(({ line, source }) => ({
    line,
    source,
    ...read(source, () => lines.slice(line, line + LOOK_AHEAD)),
  }));
}
