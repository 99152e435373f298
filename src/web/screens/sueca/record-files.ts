import { fail, type Result } from '../../../core/result.ts';
import type { Match } from '../../../games/sueca/rules/match.ts';
import type { Problem } from '../../../games/sueca/rules/problems.ts';
import { formatRecord, MAX_RECORD_BYTES, parseRecord } from '../../../games/sueca/formats/record.ts';
import { download, readFileText } from '../../components/files.tsx';

export async function readRecord(file: File): Promise<Result<Match, Problem>> {
  const text = await readFileText(file, MAX_RECORD_BYTES);
  return text === undefined ? fail({ code: 'too-large' }) : parseRecord(text);
}

export function downloadRecord(match: Match): void {
  download('sueca', 'json', `${formatRecord(match)}\n`);
}
