import { wholeDigits } from '../../core/amount.ts';
import type { Language } from '../../core/language.ts';
import { fail, ok, type Result } from '../../core/result.ts';

const MAX_BITS = 4096;

/** Why a numeral cannot be read. The limit is 4,096 bits. */
export type NumeralProblem = 'not-binary' | 'not-decimal' | 'too-many-bits';

function readDigits(prefix: '0b' | '', digits: string): Result<bigint, NumeralProblem> {
  const significant = digits.replace(/^0+/, '');
  // Length comes first, so that a huge numeral is never converted.
  if (significant.length > MAX_BITS) return fail('too-many-bits');
  const value = BigInt(`${prefix}0${significant}`);
  return value >> BigInt(MAX_BITS) === 0n ? ok(value) : fail('too-many-bits');
}

/** Reads a binary numeral. Leading zeros, `0b` and spaces between groups of bits are fine. */
export function parseBinary(text: string): Result<bigint, NumeralProblem> {
  const bits = text.replaceAll(/\s/g, '').replace(/^0b/i, '');
  return /^[01]+$/.test(bits) ? readDigits('0b', bits) : fail('not-binary');
}

/** Reads a decimal numeral. Leading zeros and the language's thousands marks are fine. */
export function parseDecimal(text: string, language: Language = 'en'): Result<bigint, NumeralProblem> {
  const digits = wholeDigits(text.trim(), language);
  return digits.ok ? readDigits('', digits.value) : fail('not-decimal');
}

/** The bits of a whole number from 0 up, without leading zeros. */
export function formatBinary(value: number | bigint): string {
  if (value < 0) throw new RangeError(`value must not be negative, but is ${value}`);
  return BigInt(value).toString(2);
}
