// A list of people, read a line at a time so that it may be endless. Its entries are lines for `splitEntry`.
import { isLeftOut, type Listed } from '../../core/sheet/listed.ts';
import { isFlag, parseMark, struckText, unformat, withoutStatus } from '../../core/sheet/marks.ts';
import { isTitle, mayBeTitle, reasonOf } from '../../core/sheet/prose.ts';
import { DELIMITERS, joinCells, labelOf, rowsOf, splitCells, type Delimiter } from '../../core/sheet/rows.ts';

type Understood = Pick<Listed, 'text' | 'note'>;

interface Columns {
  readonly delimiter: Delimiter;
  readonly names: readonly number[];
  readonly amount: number;
  readonly rate: number;
  readonly width: number;
}

/** Nearly every line, and one that needs none of the care below. */
const ORDINARY = /^(?!sub|tota|soma|sum|grand|valor)[a-zà-ÿ][a-zà-ÿ ]+(?:R\$ )?[1-9][\d.,]*(?: [1-9]\d*)?$/i;
const NAME =
  /^(?:(?:primeiro|first)?n[oa]mes?|jogador(?:a|es)?|players?|pessoas?|participantes?|quem)(?:completo|d[ao][a-z]+)?$/;
const SURNAME = /^(?:apelido|sobrenome|surname|lastname)$/;
const AMOUNT = /^(?:quantia|valor|montante|amount|buyin|entrada|aposta)/;
const RATE = /^(?:taxa|rate|fee|percent|$)/;
const UNRELATED =
  /^(?:n|no|id|tele?[a-z]*|phone|celular|contac?to|email|idade|age|pago|paid|mesa|data|date|obs[a-z]*|notas?)$/;
/** `Ana 1 050` is 1 at 50% by the rules, but looks like 1050; so does `1 100` in a cell between tabs. */
const GROUPED = /\d 0\d\d$|\t\d{1,3} 100$/;

function columnsIn(source: string): Columns | undefined {
  if (/\d/.test(source)) return undefined;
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
    (labels.some((label) => AMOUNT.test(label)) || labels.every((label) => NAME.test(label)))
  );
}

/** A number past the header's width is kept, to be refused: a comma has likely split an amount. */
function pick(cells: readonly string[], { names, amount, rate, width }: Columns): string[] {
  const name = names.map((column) => cells[column] ?? '').join(' ');
  const extra = cells.slice(width).filter((cell) => /^\d/.test(cell));
  return [name.trim(), cells[amount] ?? '', cells[rate] ?? '', ...extra];
}

/** Returns the reader of one list, which must be given its lines in order. */
export function peopleReader(): (source: string) => Understood {
  let columns: Columns | undefined;
  let entries = 0;

  /** The line with only the cells that matter. */
  function narrow(source: string): string {
    const isRow = source.includes(columns?.delimiter ?? ';');
    const cells = isRow ? splitCells(source, columns?.delimiter ?? ';') : [];
    const first = cells.find((cell) => cell !== '') ?? '';
    if (!isRow || reasonOf(first) === 'total') return isRow ? first : source;
    const own = columns ? pick(cells, columns) : cells.filter((cell, column) => column < 2 || !isFlag(cell));
    // Without a header, a first cell that counts the rows is their number.
    const isNumbered = columns === undefined && own[0] === String(entries + 1) && /\p{L}/u.test(own[1] ?? '');
    return joinCells(own.slice(isNumbered ? 1 : 0, own.findLastIndex((cell) => cell !== '') + 1));
  }

  function understand(source: string): Understood {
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
    if (isOnTop && (/\d/.test(text) ? isTitle(text) : mayBeTitle(text))) return { text, note: 'title' };
    const doubt = !text.includes(';') && GROUPED.test(source) ? 'amount-and-rate' : undefined;
    return { text, note: reasonOf(whole) ?? reasonOf(text) ?? doubt };
  }

  return (source) => {
    const understood =
      entries > 0 && !columns && ORDINARY.test(source) ? { text: source } : understand(source);
    if (!isLeftOut(understood)) entries++;
    return understood;
  };
}

/** A whole list. Seeing all of it, this also knows the lines above a numbered list for its title. */
export function listPeople(text: string): Listed[] {
  const read = peopleReader();
  const rows = rowsOf(text);
  const first = rows.findIndex(({ source }) => parseMark(unformat(source)).kind === 'number');
  const top = rows.length > 2 * first ? first : 0;
  return rows.map(({ line, source }, index) =>
    index < top && !/\d/.test(source)
      ? { line, source, text: unformat(source), note: 'title' }
      : { line, source, ...read(source) },
  );
}
