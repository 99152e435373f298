import { decodeText } from '../../../core/line-decoder.ts';
import { fail, type Result } from '../../../core/result.ts';
import type { Match } from '../../../games/sueca/match.ts';
import type { Problem } from '../../../games/sueca/problems.ts';
import { formatRecord, MAX_RECORD_BYTES, parseRecord } from '../../../games/sueca/record.ts';
import type { SavedMatch } from '../../state/matches.ts';

export async function readRecord(file: File): Promise<Result<Match, Problem>> {
  if (file.size > MAX_RECORD_BYTES) return fail({ code: 'too-large' });
  // A file that cannot be read is refused like an empty one.
  const bytes = await file.arrayBuffer().catch(() => new ArrayBuffer(0));
  return parseRecord(decodeText(new Uint8Array(bytes)));
}

export function downloadRecord({ match, started }: SavedMatch): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([`${formatRecord(match)}\n`], { type: 'application/json' }));
  link.download = `sueca-${new Date(started).toISOString().slice(0, 10)}.json`;
  link.click();
  // Some browsers read the address only after the person has confirmed.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
