// Reads `NAME AMOUNT` or `NAME AMOUNT RATE`. A space groups thousands only in a cell between semicolons.
import { CURRENCY, CURRENCY_NAME, parseAmount, type AmountProblem } from '../../core/amount.ts';
import { isWholeIn } from '../../core/checks.ts';
import type { Language } from '../../core/language.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { splitCells, unquote } from '../../core/sheet/rows.ts';
import { DEFAULT_RATE, Pessoa, RATE } from './pessoa.ts';

/** Why a line is no entry. */
export interface EntryProblem {
  readonly code:
    | AmountProblem
    | 'missing-name'
    | 'missing-amount'
    | 'number-in-name'
    | 'zero-amount'
    | 'invalid-rate'
    | 'comma-separated';
  /** The part of the line at fault. */
  readonly text: string;
}

/** An entry's parts as they were typed. */
export type EntryFields = readonly [name: string, amount?: string | undefined, rate?: string | undefined];

/** Plain words and plain numbers: nearly every line, and far quicker to take apart. */
const PLAIN_ENTRY = /^([a-zà-ÿ]+(?: [a-zà-ÿ]+){0,9}) ((?:R\$ )?\d(?:[\d.,]*\d)?)(?: (\d+))?$/i;
const NUMBER = new RegExp(
  String.raw`^[-−+]?${CURRENCY}?[-−+]?[.,]?\d[\d.,]*(?:${CURRENCY}|%| ?${CURRENCY_NAME})?$`,
  'i',
);
const LONE_CURRENCY = new RegExp(`^[-−+]?${CURRENCY}$`);
// The real's sign is written before its amount, never after.
const UNIT = new RegExp(`^(?:[%€$£]|${CURRENCY_NAME})$`, 'i');
const COMMA_BEFORE_NUMBER = new RegExp(String.raw`[\p{L}."],+(?=[-−+"]?${CURRENCY}? ?\d)`, 'u');
/** Between a name and its amount, as in `Ana - 150` and `Ana: 150`. */
const LEADER =
  /(?<=[\p{L}\d%€])(?: ?[:=→] ?| ?[-–—]+>? |\.{2,} ?)(?=(?:[Rr]?\$|€)? ?\d)|(?<=\p{Ll}{2})-(?=\d+$)/gu;
const SURNAME =
  /^(?!(?:Pago|Paga|Pendente|Isent[oa]|Falta|Grátis|Nada|None|Null|Sim|Não)$)\p{Lu}\p{Ll}+(?:[ '’-]\p{L}+)*$/u;

/** Splits at spaces, keeping a currency or a percent sign with its number. */
function splitWords(text: string): string[] {
  const words: string[] = [];
  for (const word of text.match(/\S+/g) ?? []) {
    const previous = words.at(-1) ?? '';
    const bare = word.replace(/(?<=[\d%€]),$/, '').replace(/^\((\d+%)\)$/, '$1');
    if (LONE_CURRENCY.test(previous) && NUMBER.test(bare)) words[words.length - 1] = previous + bare;
    else if (UNIT.test(bare) && /\d$/.test(previous) && NUMBER.test(previous))
      words[words.length - 1] = previous + (bare.length > 1 ? ' ' : '') + bare;
    else words.push(bare);
  }
  return words;
}

function splitAtSpaces(text: string, line: string): Result<EntryFields, EntryProblem> {
  const words = splitWords(text.replace(LEADER, ' '));
  const nameLength = words.findLastIndex((word) => !NUMBER.test(word)) + 1;
  const name = words.slice(0, nameLength);
  const [amount, rate, extra] = words.slice(nameLength);
  if (nameLength === 0) return fail({ code: 'missing-name', text: line });
  const stray = name.find((word) => NUMBER.test(word)) ?? (extra === undefined ? undefined : amount);
  if (stray !== undefined) return fail({ code: 'number-in-name', text: stray });
  const wholeName = name.join(' ').replace(/,$/, '');
  return ok(amount?.endsWith('%') ? [wholeName, undefined, amount] : [wholeName, amount, rate]);
}

/** Each cell is one field, but for a surname in a cell of its own, and a first cell that has the amount too. */
function splitAtCells(row: readonly string[], line: string): Result<EntryFields, EntryProblem> {
  const cells = row.slice(row.findIndex(Boolean), row.findLastIndex(Boolean) + 1);
  const nameCells = SURNAME.test(cells[1] ?? '') && cells.length > 2 ? 2 : 1;
  const start = splitAtSpaces(cells.slice(0, nameCells).join(' '), line);
  if (!start.ok) return start;
  const [name, amount, ...rates] = [...start.value.filter(Boolean), ...cells.slice(nameCells)];
  return ok([name ?? '', amount || undefined, rates.length > 0 ? rates.join(';') : undefined]);
}

/** Takes a line apart, without judging its amount or its rate. */
export function splitEntry(line: string): Result<EntryFields, EntryProblem> {
  const plain = PLAIN_ENTRY.exec(line);
  if (plain !== null) return ok([plain[1] ?? '', plain[2], plain[3]]);
  if (line.includes(';')) return splitAtCells(splitCells(line, ';'), line);
  if (!COMMA_BEFORE_NUMBER.test(line)) return splitAtSpaces(unquote(line), line);
  // `Ana,100` is clear, but in `Ana,50,50` the second comma may separate fields or cents.
  if (/\d,\d/.test(line.replaceAll(/"[^"]*"/g, ''))) return fail({ code: 'comma-separated', text: line });
  // A comma before a space and a letter is inside a name, as in `Silva, José,100`.
  return splitAtCells(splitCells(line.replace(/^[^",]+(?:, \p{L}[^",]*)+/u, '"$&"'), ','), line);
}

function parseRate(text: string, language: Language): number | undefined {
  const rate = /^\d[\d.,]* ?%?$/.test(text) ? parseAmount(text.replace('%', ''), language) : undefined;
  return rate?.ok && isWholeIn(rate.value, RATE) ? rate.value : undefined;
}

/** A person from a name, an amount and perhaps a rate, each as typed. */
export function parseFields(
  [name, amountText = '', rateText]: EntryFields,
  language: Language,
): Result<Pessoa, EntryProblem> {
  const amount = parseAmount(amountText, language);
  if (!amount.ok) return fail({ code: amount.problem, text: amountText });
  if (amount.value === 0) return fail({ code: 'zero-amount', text: amountText });
  if (rateText === undefined) return ok(new Pessoa(name, amount.value, DEFAULT_RATE));
  const rate = parseRate(rateText, language);
  return rate === undefined
    ? fail({ code: 'invalid-rate', text: rateText })
    : ok(new Pessoa(name, amount.value, rate));
}

/** A person from a line of `tento taxa`: `NAME AMOUNT` or `NAME AMOUNT RATE`, with numbers as in the language. */
export function parseEntry(line: string, language: Language): Result<Pessoa, EntryProblem> {
  const fields = splitEntry(line);
  if (!fields.ok) return fields;
  return fields.value[1] === undefined
    ? fail({ code: 'missing-amount', text: line })
    : parseFields(fields.value, language);
}
