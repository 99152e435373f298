// Loaded only to restore a backup, since reading one takes the rules of every game that has a history.
import { fail, ok, type Result } from '../../../core/result.ts';
import { parseFile, type FormatProblem } from '../../../core/versioned.ts';
import { PAD_FILE } from '../../../events/pad/pad.ts';
import { NIGHT_FILE } from '../../../events/poker-night/file.ts';
import { TOURNAMENT_FILE } from '../../../events/tournament/file.ts';
import { backupMessages } from '../../../messages/common/backup.ts';
import { listMessages } from '../../../messages/common/lists.ts';
import { PROGRESS_FILE } from '../../../training/progress/backup.ts';
import { BACKUP_FILE, readEverything } from '../../storage/backup.ts';
import { isSame } from '../../storage/containment.ts';
import { formatText, parseText } from '../../storage/envelope.ts';
import { matches } from '../../storage/matches.ts';
import { progress } from '../../storage/progress.ts';
import { planRestore, type Outcome } from '../../storage/restore-plan.ts';
import { inLanguage } from '../../storage/settings.ts';
import { writeAll } from '../../storage/texts.ts';
import { joinProgress } from '../training/progress/join.tsx';
import { describeOutcomes } from './contents.ts';

const PROGRESS = 'progress';

const HISTORIES = new Map(
  Object.entries({ match: matches.format, pad: PAD_FILE, tournament: TOURNAMENT_FILE, night: NIGHT_FILE }),
);

/** The trainers' own backup counts as one that holds nothing else. */
function parseBackup(file: string): Result<ReadonlyMap<string, string>, FormatProblem> {
  const backup = parseFile(BACKUP_FILE, file);
  if (backup.ok || backup.problem.code !== 'other-format') return backup;
  const trained = parseFile(PROGRESS_FILE, file);
  return trained.ok ? ok(new Map([[PROGRESS, formatText(PROGRESS_FILE, trained.value)]])) : trained;
}

async function restoreProgress(text: string): Promise<Result<{ outcome: Outcome; joined?: string }, string>> {
  const theirs = parseText(PROGRESS_FILE, text);
  if (!theirs.ok) return ok({ outcome: 'unreadable' });
  if (progress.isProtected) return ok({ outcome: 'kept' });
  const joined = await joinProgress(theirs.value);
  if (!joined.ok) return joined;
  if (isSame(joined.value, progress.value)) return ok({ outcome: 'present' });
  return ok({ outcome: 'added', joined: formatText(PROGRESS_FILE, joined.value) });
}

/** All or nothing. Says what it did, or why it did nothing. */
export async function restore(file: string): Promise<Result<string, string>> {
  const backup = parseBackup(file);
  if (!backup.ok) return fail(inLanguage(listMessages).problem(backup.problem));
  const theirs = new Map(backup.value);
  const trained = theirs.get(PROGRESS);
  theirs.delete(PROGRESS);
  // First, since it may ask a question, and other tabs go on meanwhile.
  const training = trained === undefined ? undefined : await restoreProgress(trained);
  if (training?.ok === false) return training;

  const { writes, outcomes } = planRestore(await readEverything(), theirs, HISTORIES);
  if (training) outcomes.set(PROGRESS, training.value.outcome);
  if (training?.value.joined !== undefined) writes.set(PROGRESS, training.value.joined);
  if (writes.size > 0 && !(await writeAll(writes))) return fail(inLanguage(backupMessages).noRoom);
  return ok(describeOutcomes(outcomes));
}
