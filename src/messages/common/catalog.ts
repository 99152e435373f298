import { decimalMark, type Language } from '../../core/language.ts';

/** One topic in every language. English gives the type, so a key missing elsewhere does not compile. */
export type Catalog<Messages> = Readonly<Record<Language, Messages>>;

const formats = new Map<string, Intl.NumberFormat>();

export function formatNumber(value: number, language: Language, decimals = 0): string {
  const key = `${language} ${decimals}`;
  const format =
    formats.get(key) ??
    new Intl.NumberFormat(language, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
  formats.set(key, format);
  return format.format(value);
}

/** Always with cents, and in whole numbers throughout. */
export function formatMoney(cents: number | bigint, language: Language): string {
  const exact = BigInt(cents);
  return (
    (exact / 100n).toLocaleString(language) + decimalMark(language) + String(exact % 100n).padStart(2, '0')
  );
}

/** `+3`, `0` or `-2`. */
export function formatSigned(value: number, language: Language, decimals = 0): string {
  return (value > 0 ? '+' : '') + formatNumber(value, language, decimals);
}

/** All three languages put zero in the plural, although the locale data gives "0 ponto" for Brazil. */
export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}
