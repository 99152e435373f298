import { decimalMark, type Language } from './language.ts';
import { fail, ok, type Result } from './result.ts';

export const MAX_AMOUNT = 1_000_000_000_000;

export type AmountProblem =
  'not-a-number' | 'negative' | 'fractional' | 'ambiguous' | 'bad-grouping' | 'too-large';

/** Regular-expression source for the currency signs that may stand before or after an amount. */
export const CURRENCY = String.raw`(?:[Rr]\$|US\$|[$€£])`;

/** The same for their names, which stand only after it. */
export const CURRENCY_NAME = '(?:rea(?:l|is)|eur(?:os?)?|d[oó]lar(?:es)?|dollars?|libras?|pounds?)';

const PLAIN = /^\d{1,12}$/;
const SIGN = '([-−+]?)';
const WRITTEN = new RegExp(
  String.raw`^${SIGN}(?:${CURRENCY} ?)?${SIGN}(\d(?:[\d., ]*\d)?)(?: ?(?:${CURRENCY}|${CURRENCY_NAME}))?$`,
  'i',
);
const GROUPED = {
  '.': /^(?:\d+|[1-9]\d{0,2}(?:(?:,\d{3})+|(?: \d{3})+))$/,
  ',': /^(?:\d+|[1-9]\d{0,2}(?:(?:\.\d{3})+|(?: \d{3})+))$/,
};

/** The digits of a whole number written with thousands marks and, perhaps, zero cents. */
export function wholeDigits(written: string, language: Language): Result<string, AmountProblem> {
  const mark = decimalMark(language);
  const [whole = '', cents = '', ...extra] = written.split(mark);
  if (extra.length > 0) return fail('bad-grouping');
  if (!GROUPED[mark].test(whole)) {
    // `1.5` in Portuguese is somebody's one and a half, not a misplaced thousands mark.
    return fail(/^\d+[.,](?:[1-9]|0[1-9]|[1-9]\d)$/.test(written) ? 'fractional' : 'bad-grouping');
  }
  if (cents.length === 3 && /^[1-9]\d{0,2}$/.test(whole)) return fail('ambiguous');
  if (!/^0*$/.test(cents)) return fail(/^\d+$/.test(cents) ? 'fractional' : 'bad-grouping');
  return ok(whole.replaceAll(/\D/g, ''));
}

/** A whole number of either sign, up to 10^12 in size, as people type it in the language. */
export function parseWhole(text: string, language: Language): Result<number, AmountProblem> {
  if (PLAIN.test(text)) return ok(Number(text));
  const [, before = '', after = '', written] = WRITTEN.exec(text.trim().replaceAll(/\s+/g, ' ')) ?? [];
  const sign = before + after;
  if (written === undefined || sign.length > 1) return fail('not-a-number');
  const digits = wholeDigits(written, language);
  if (!digits.ok) return digits;
  const size = Number(digits.value);
  if (size > MAX_AMOUNT) return fail('too-large');
  return ok(sign === '' || sign === '+' || size === 0 ? size : -size);
}

/** A whole number from 0 to 10^12, as people type it in the language. */
export function parseAmount(text: string, language: Language): Result<number, AmountProblem> {
  const whole = parseWhole(text, language);
  return whole.ok && whole.value < 0 ? fail('negative') : whole;
}

/** Plain digits. `String` would cache them in V8's old heap, which then swells over a long input. */
export function formatWhole(amount: number): string {
  return amount.toFixed(0);
}

/** Plain digits, with two decimals only when there are cents. */
export function formatCents(cents: number, language: Language): string {
  const fraction = cents % 100;
  const whole = formatWhole((cents - fraction) / 100);
  return fraction === 0 ? whole : whole + decimalMark(language) + String(fraction).padStart(2, '0');
}

/** Where `;` or a comma before a space separates items, a comma that may mark thousands or cents stays in its number. */
function splitList(text: string, language: Language): string[] {
  const items = text.split(/;|,\s/).map((item) => item.trim());
  const mayHaveCents = text.includes(';') || decimalMark(language) === ',';
  const isOneNumber = (item: string): boolean =>
    /^\D*\d{1,3}(?:,\d{3})+(?:\.\d+)?\D*$/.test(item) || (mayHaveCents && /^[^,]+,\d{1,2}\D*$/.test(item));
  return items.flatMap((item) => (items.length > 1 && isOneNumber(item) ? item : item.split(',')));
}

/** The whole numbers of a list; NaN stands for an item that is not one. */
export function parseList(text: string, language: Language): number[] {
  return splitList(text, language).map((item) => {
    // `5 100` is more likely a forgotten comma than 5100.
    const whole = /\d\s+\d/.test(item) ? undefined : parseWhole(item, language);
    return whole?.ok ? whole.value : Number.NaN;
  });
}

/** Whether a comma that separates items may have been meant for thousands or cents, as in `5,500,3,250`. */
export function mayGroupDigits(text: string): boolean {
  return !/;|,\s/.test(text) && /,0\d|(?:^|,)\d{1,2},\d{3}(?:,|$)/.test(text);
}
