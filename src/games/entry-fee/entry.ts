// Reads `NAME AMOUNT` or `NAME AMOUNT RATE`. A space never groups thousands here.
import { CURRENCY, parseAmount, type AmountProblem } from '../../core/amount.ts';
import { isWholeIn } from '../../core/checks.ts';
import type { Language } from '../../core/language.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { isBlank } from '../../core/text.ts';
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

/** Plain words and plain digits: nearly every line, and far quicker to take apart. */
const PLAIN_ENTRY = /^([a-zà-ÿ]+(?: [a-zà-ÿ]+){0,9}) (\d+)(?: (\d+))?$/i;
const NUMBER = new RegExp(String.raw`^[-−+]?${CURRENCY}?[-−+]?[.,]?\d[\d.,]*(?:${CURRENCY}|%)?$`);
const LONE_CURRENCY = new RegExp(`^[-−+]?${CURRENCY}$`);
const TRAILING_CURRENCY = /^[€$£]$/;
const COMMA_BEFORE_NUMBER = new RegExp(String.raw`([\p{L}."]),(?=[-−+"]?${CURRENCY}? ?\d)`, 'u');

/** Takes off the quotes that a spreadsheet puts round a whole field. */
function unquote(field: string): string {
  return /^"(.*)"$/s.exec(field.trim())?.[1]?.replaceAll('""', '"') ?? field;
}

function belongsWith(previous: string, word: string): boolean {
  if (LONE_CURRENCY.test(previous)) return NUMBER.test(word);
  // The real is written before its amount, never after.
  return (word === '%' || TRAILING_CURRENCY.test(word)) && /\d$/.test(previous) && NUMBER.test(previous);
}

/** Splits at spaces, keeping a currency or percent sign with its number. */
function splitWords(text: string): string[] {
  const words: string[] = [];
  for (const word of text.match(/\S+/g) ?? []) {
    const previous = words.at(-1) ?? '';
    const bare = word.replace(/(?<=[\d%€]),$/, '');
    if (belongsWith(previous, bare)) words[words.length - 1] = previous + bare;
    else words.push(bare);
  }
  return words;
}

function parseRate(text: string, language: Language): number | undefined {
  const rate = /^\d[\d.,]*%?$/.test(text) ? parseAmount(text.replace('%', ''), language) : undefined;
  return rate?.ok && isWholeIn(rate.value, RATE) ? rate.value : undefined;
}

/** A person from a name, an amount and perhaps a rate, each as typed. */
export function parseFields(
  [name = '', amountText = '', rateText]: readonly (string | undefined)[],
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
  const plain = PLAIN_ENTRY.exec(line);
  if (plain !== null) return parseFields(plain.slice(1), language);

  // `Ana,100` is clear, but in `Ana,50,50` the second comma may separate fields or cents.
  if (COMMA_BEFORE_NUMBER.test(line) && /\d,\d/.test(line))
    return fail({ code: 'comma-separated', text: line });
  const fields = line.replaceAll('","', '";"').replace(COMMA_BEFORE_NUMBER, '$1;').split(';').map(unquote);
  // With the amount's cell empty, the rate would be taken for it.
  if (fields.length > 2 && isBlank(fields[1] ?? '') && !/\d/.test(fields[0] ?? ''))
    return fail({ code: 'missing-amount', text: line });
  const words = splitWords(fields.join(' '));
  const nameLength = words.findLastIndex((word) => !NUMBER.test(word)) + 1;
  const name = words.slice(0, nameLength);
  const numbers = words.slice(nameLength);
  const [amount] = numbers;
  if (nameLength === 0) return fail({ code: 'missing-name', text: line });
  const stray = name.find((word) => NUMBER.test(word)) ?? (numbers.length > 2 ? amount : undefined);
  if (stray !== undefined) return fail({ code: 'number-in-name', text: stray });
  if (amount === undefined || amount.endsWith('%')) return fail({ code: 'missing-amount', text: line });
  return parseFields([name.join(' ').replace(/,$/, ''), ...numbers], language);
}
