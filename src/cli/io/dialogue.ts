import { fail, type Result } from '../../core/result.ts';
import { isEndWord } from '../../core/text.ts';
import { inputMessages } from '../../messages/common/input.ts';
import type { Session } from '../session.ts';
import { withLines, type LineReader } from './line-reader.ts';

export interface Question<Answer> {
  /** The question under `--json`. */
  readonly event: object;
  /** The question for people. */
  readonly text: string;
  /** The answer, or why the line cannot be read. */
  read(line: string): Result<Answer, string>;
  /** For names: `fim` is an answer like any other. */
  readonly takesEndWord?: boolean;
}

/** Asks until the answer can be read. Undefined means that the player has left. */
export type Ask = <Answer>(question: Question<Answer>) => Promise<Answer | undefined>;

export function askOn({ printer, language }: Session, lines: Pick<LineReader, 'next' | 'locate'>): Ask {
  return async (question) => {
    for (;;) {
      printer.emit(question.event);
      printer.say(question.text);
      const line = await lines.next();
      if (line === undefined || (line !== null && isEndWord(line) && !question.takesEndWord))
        return undefined;
      const answer = line === null ? fail(inputMessages[language].lineTooLong) : question.read(line);
      if (answer.ok) return answer.value;
      printer.warn(lines.locate(answer.problem));
    }
  };
}

export function runDialogue<Value>(
  session: Session,
  { intro, howToLeave = inputMessages[session.language].howToLeave }: { intro: string; howToLeave?: string },
  play: (ask: Ask) => Promise<Value>,
): Promise<Value> {
  return withLines(session, { intro: `${intro}\n${howToLeave}` }, (lines) => play(askOn(session, lines)));
}
