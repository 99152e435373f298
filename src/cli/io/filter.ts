import { isEndWord } from '../../core/text.ts';
import { inputMessages } from '../../messages/common/input.ts';
import type { Session } from '../session.ts';
import { withLines, type InputOptions, type LineReader } from './line-reader.ts';

/** A blank line, or a spreadsheet's empty row. */
const EMPTY_ROW = /^[\s;,]*$/;

export type LineOutcome = 'accepted' | 'end' | { readonly refused: string } | { readonly noted: string };

/** Hands each line to `answer`, skipping blank ones and going on after bad ones, until `fim` or the end. */
export function runFilter(
  session: Session,
  options: InputOptions,
  answer: (line: string, lines: Pick<LineReader, 'peek'>) => LineOutcome,
): Promise<void> {
  const { howToLeave, lineTooLong } = inputMessages[session.language];
  const judge = (line: string | null, lines: LineReader): LineOutcome => {
    if (line === null) return { refused: lineTooLong };
    if (EMPTY_ROW.test(line)) return 'accepted';
    return isEndWord(line) ? 'end' : answer(line, lines);
  };
  return withLines(session, { ...options, intro: `${options.intro}\n${howToLeave}` }, async (lines) => {
    for (;;) {
      let line = lines.take();
      if (line === undefined) line = await lines.next();
      const outcome = line === undefined ? 'end' : judge(line, lines);
      if (outcome === 'end') return;
      if (outcome === 'accepted') continue;
      if ('noted' in outcome) session.printer.warn(lines.locate(outcome.noted));
      else session.printer.refuse(lines.locate(outcome.refused));
    }
  });
}
