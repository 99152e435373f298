import type { Language } from '../../core/language.ts';
import { inputMessages } from '../../messages/common/input.ts';
import { UsageError } from '../exit-codes.ts';

/** The system's name for an error, such as ENOENT. */
export function codeOf(error: unknown): string {
  return String(error instanceof Error && 'code' in error ? error.code : error);
}

export function fileError(
  action: 'cannotRead' | 'cannotWrite',
  file: string,
  error: unknown,
  language: Language,
): UsageError {
  const messages = inputMessages[language];
  const causes: Readonly<Record<string, string>> = messages.fileErrors;
  const code = codeOf(error);
  return new UsageError(messages[action](file, causes[code] ?? code));
}
