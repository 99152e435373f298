import * as v from 'valibot';
import { LANGUAGES, type Language } from '../../core/language.ts';
import { language } from './settings.ts';

/**
 * Upgrades text that was stored as typed, in a language that was not noted: the present one is tried first.
 * Text that no language reads stays text.
 */
export function respelled<Value>(
  read: (text: string, language: Language) => Value | undefined,
): v.GenericSchema<string, Value | string> {
  const readAny = (text: string): Value | string =>
    [language.peek(), ...LANGUAGES].map((tried) => read(text, tried)).find((value) => value !== undefined) ??
    text;
  return v.pipe(v.string(), v.transform(readAny));
}
