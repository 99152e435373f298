import { parseWhole } from '../../core/amount.ts';
import { decimalMark, type Language } from '../../core/language.ts';

const DECIMAL = /^[-+]?(\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i;

/** Any finite number, with a decimal point or the language's own mark. */
export function parseValue(text: string, language: Language): number | undefined {
  const whole = parseWhole(text, language);
  if (whole.ok) return whole.value;
  const written = text.trim().replace('−', '-').replace(decimalMark(language), '.');
  const digits = DECIMAL.exec(written)?.[1];
  const value = Number(written);
  if (digits === undefined || !Number.isFinite(value)) return undefined;
  // A value too small to hold would turn into zero and flip its bit.
  return value === 0 && /[1-9]/.test(digits) ? undefined : value;
}
