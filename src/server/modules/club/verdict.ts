import { ok, type Result } from '../../../core/result.ts';
import type { ClubRefusal } from '../../../online/club/actions.ts';
import type { Entries } from './entries.ts';

/** What an action does, and anything that its answer must say. */
export type Verdict = Result<{ readonly entries: Entries; readonly value?: object }, ClubRefusal>;

/** With no entries, the action has been done before. */
export function done(...entries: Entries): Verdict {
  return ok({ entries });
}
