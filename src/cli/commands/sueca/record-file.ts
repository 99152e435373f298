import { fail } from '../../../core/result.ts';
import type { Match } from '../../../games/sueca/rules/match.ts';
import { MAX_RECORD_BYTES, parseRecord } from '../../../games/sueca/formats/record.ts';
import { describeProblem } from '../../../messages/sueca/problems.ts';
import { readText } from '../../io/files.ts';
import type { Session } from '../../session.ts';

/** The match in a file, or undefined once it has been refused with the cause. */
export async function readRecordFile(
  { printer, language }: Session,
  file: string,
): Promise<Match | undefined> {
  const text = await readText(file, MAX_RECORD_BYTES, language);
  const match = text === undefined ? fail({ code: 'too-large' }) : parseRecord(text);
  if (match.ok) return match.value;
  printer.refuse(`${file}: ${describeProblem(match.problem, language)}`);
  return undefined;
}
