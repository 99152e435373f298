// Readers of flags' values. A bad value is wrong usage.
import { parseWhole } from '../core/amount.ts';
import { isWholeIn, type Range } from '../core/checks.ts';
import type { Language } from '../core/language.ts';
import { excerpt } from '../core/text.ts';
import { commandMessages } from '../messages/common/command.ts';
import { UsageError } from './exit-codes.ts';

type FlagParser<Value> = (text: string) => Value;

export function badFlag(flag: string, text: string, language: Language, remedy: string): UsageError {
  return new UsageError(commandMessages[language].badValue(flag, excerpt(text), remedy));
}

export function flagParser<Value>(
  flag: string,
  language: Language,
  remedy: string,
  parse: (text: string) => Value | undefined,
): FlagParser<Value> {
  return (text) => {
    const value = parse(text);
    if (value === undefined) throw badFlag(flag, text, language, remedy);
    return value;
  };
}

export function wholeFlag(flag: string, language: Language, range: Range): FlagParser<number> {
  return flagParser(flag, language, commandMessages[language].useRange(range.min, range.max), (text) => {
    const whole = parseWhole(text, language);
    return whole.ok && isWholeIn(whole.value, range) ? whole.value : undefined;
  });
}

/** A whole number of any size and sign. */
export function integerFlag(flag: string, language: Language): FlagParser<bigint> {
  return flagParser(flag, language, commandMessages[language].useWhole, (text) =>
    /^[-+]?\d+$/.test(text) ? BigInt(text) : undefined,
  );
}

export function choiceFlag<Choice extends string>(
  flag: string,
  language: Language,
  choices: readonly Choice[],
): FlagParser<Choice> {
  return flagParser(flag, language, commandMessages[language].useOneOf(choices), (text) =>
    choices.find((choice) => choice === text.toLowerCase()),
  );
}
