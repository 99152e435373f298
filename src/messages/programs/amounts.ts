import { parseAmount } from '../../core/amount.ts';
import type { Language } from '../../core/language.ts';
import { fail, type Result } from '../../core/result.ts';
import { excerpt } from '../../core/text.ts';
import { inputMessages } from '../common/input.ts';
import { webGamesMessages } from './screens.ts';

/** A typed amount, or why it is none. */
export function readAmount(text: string, language: Language): Result<number, string> {
  const amount = parseAmount(text, language);
  return amount.ok ? amount : fail(inputMessages[language].amount[amount.problem](excerpt(text)));
}

/** The same from 1 up. */
export function readPositive(text: string, language: Language): Result<number, string> {
  const amount = readAmount(text, language);
  return amount.ok && amount.value === 0 ? fail(webGamesMessages[language].notZero) : amount;
}
