// Lists and sheets for the commands: text or a workbook, from a file or standard input.
import { fail } from '../../core/result.ts';
import { kindOf, MAX_LIST_BYTES, openList } from '../../core/sheet/file.ts';
import type { Listed } from '../../core/sheet/listed.ts';
import { excerpt, tidy } from '../../core/text.ts';
import { inputMessages } from '../../messages/common/input.ts';
import { describeNote, sheetMessages } from '../../messages/common/sheet.ts';
import type { Session } from '../session.ts';
import { chunksOf, gather, openStream, type Intake } from './stream-source.ts';

type Fits = (text: string) => boolean;

async function textOf(
  session: Session,
  file: string,
  chunks: AsyncIterable<Uint8Array>,
  fits: Fits,
): Promise<string | undefined> {
  const { printer, language } = session;
  const messages = sheetMessages[language];
  const bytes = await gather(chunks, MAX_LIST_BYTES);
  const opened = bytes === undefined ? fail('too-large') : await openList(bytes, language, fits);
  if (!opened.ok) {
    printer.refuse(`${file}: ${messages.files[opened.problem]}`);
    return undefined;
  }
  const { text, otherSheets } = opened.value;
  if (otherSheets.length > 0)
    printer.warn(`${file}: ${messages.otherSheets(otherSheets.map(excerpt).join(', '))}`);
  return text;
}

/** A whole list, or undefined once it has been refused with the cause. */
export function readList(session: Session, file: string, fits: Fits): Promise<string | undefined> {
  return textOf(session, file, chunksOf(openStream(file), file, session.language), fits);
}

/** For a filter over a list. Text streams on with its tabs, which may separate cells; a workbook is read whole. */
export function listIntake(session: Session, file: string, fits: Fits): Intake {
  return {
    clean: (line) => (line.includes('\t') ? line.split('\t').map(tidy).join('\t') : tidy(line)),
    async *through(chunks) {
      const first = await chunks.next();
      if (first.done) return;
      const opening = first.value;
      async function* all(): AsyncGenerator<Uint8Array> {
        yield opening;
        yield* chunks;
      }
      if (kindOf(opening) === 'text') yield* all();
      else yield Buffer.from((await textOf(session, file, all(), fits)) ?? '');
    },
  };
}

/** Names the lines that were left out or read with a doubt. They leave the exit code alone. */
export function printNotes({ printer, language }: Session, lines: readonly Listed[]): void {
  for (const listed of lines) {
    const note = describeNote(listed, language);
    if (note !== undefined) printer.warn(inputMessages[language].atLine(listed.line, note));
  }
}
