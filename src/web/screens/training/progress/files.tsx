import type { VNode } from 'preact';
import { formatSheet } from '../../../../core/csv.ts';
import { fail, ok, type Result } from '../../../../core/result.ts';
import { formatFile, parseFile } from '../../../../core/versioned.ts';
import { PROGRESS_FILE, MAX_BACKUP_BYTES } from '../../../../training/progress/backup.ts';
import { examResult, percentRight, type Sitting } from '../../../../training/progress/sittings.ts';
import { drillMessages } from '../../../../messages/training/drills.ts';
import { progressMessages } from '../../../../messages/training/progress.ts';
import { listMessages } from '../../../../messages/common/lists.ts';
import { download } from '../../../components/files.tsx';
import { ImportRow } from '../../../components/import-row.tsx';
import { offerUndo } from '../../../components/undo.tsx';
import { progress } from '../../../storage/progress.ts';
import { inLanguage, language } from '../../../storage/settings.ts';
import { joinProgress } from './join.tsx';
import { nameOf } from './name.ts';

/** `2026-03-09 17:05` on the local clock, which spreadsheets in any language read as a date. */
function formatTime(time: number): string {
  const local = new Date(time - 60_000 * new Date(time).getTimezoneOffset());
  return local.toISOString().slice(0, 16).replace('T', ' ');
}

/** A level, or a count of tricks, is a number. */
function detailOf(sitting: Sitting): string | number {
  const [{ detail }, result] = [sitting, examResult(sitting)];
  return result ? `${detail} (${inLanguage(progressMessages).exams[result]})` : Number(detail) || detail;
}

/** Only whole numbers, so that no decimal mark can be misread. */
function exportSheet(): void {
  const [{ columns }, { names }] = [inLanguage(progressMessages), inLanguage(drillMessages)];
  const header = Object.values({
    ...columns,
    accuracy: `${columns.accuracy} (%)`,
    pace: `${columns.pace} (ms)`,
  });
  const rows = progress.value.profiles.flatMap((profile) =>
    profile.sittings.map((sitting) => {
      const { time, drill, answers, right, pace } = sitting;
      return [
        nameOf(profile),
        formatTime(time),
        names[drill],
        detailOf(sitting),
        answers,
        right,
        percentRight(sitting),
        pace,
      ];
    }),
  );
  download('progresso', 'csv', formatSheet([header, ...rows], language.value === 'en' ? ',' : ';'));
}

async function importBackup(text: string): Promise<Result<string, string>> {
  const { problems, imported, added } = inLanguage(progressMessages);
  const backup = parseFile(PROGRESS_FILE, text);
  if (!backup.ok) return fail(inLanguage(listMessages).problem(backup.problem));
  const merged = await joinProgress(backup.value);
  if (!merged.ok) return merged;
  const before = progress.value;
  const undo = (): void => void (progress.value = before);
  progress.value = merged.value;
  // All profiles are one value, so one too large to save would keep every later answer unsaved too.
  if (!(await progress.isSaved())) {
    undo();
    return fail(problems['no-room']);
  }
  offerUndo(added, undo, () => progress.value === merged.value);
  return ok(imported(backup.value.profiles.length));
}

export function Files(): VNode {
  const messages = inLanguage(progressMessages);
  return (
    <section class="panel stack">
      <h3>{messages.files}</h3>
      <p class="muted small">{messages.filesHelp}</p>
      <button class="button" onClick={exportSheet}>
        {messages.csv}
      </button>
      <ImportRow label={messages.import} limit={MAX_BACKUP_BYTES} take={importBackup}>
        <button
          class="button"
          onClick={() => download('progresso', 'json', formatFile(PROGRESS_FILE, progress.value))}
        >
          {messages.backup}
        </button>
      </ImportRow>
    </section>
  );
}
