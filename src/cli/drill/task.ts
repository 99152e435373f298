// One round of any drill, as the terminal puts it.
import type { Language } from '../../core/language.ts';
import { fail, ok } from '../../core/result.ts';
import { excerpt } from '../../core/text.ts';
import { parseAnswer } from '../../training/drills/answer.ts';
import { drillMessages } from '../../messages/training/drills.ts';
import type { Question } from '../io/dialogue.ts';
import { paint } from '../io/paint.ts';
import { widthOf } from '../io/wrap.ts';

export const WIDTH = 76;

export interface Verdict {
  readonly correct: boolean;
  /** The other fields of the `result` event. */
  readonly fields: object;
  readonly text: string;
}

export interface Task {
  /** Printed under `--json` before the questions, where their own events do not hold the round. */
  readonly event?: object;
  /** Said before the round. */
  readonly intro: string;
  /** Shown one after another on a screen. */
  readonly showings: readonly string[];
  /** Milliseconds a showing, or null where a key brings each one, against the clock. */
  readonly interval: number | null;
  /** Takes the place of the showings where there is no screen. */
  readonly listing: string;
  readonly questions: readonly Question<Verdict>[];
}

export interface Drill {
  readonly title: string;
  /** What to keep in mind throughout. */
  readonly rules: string;
  readonly rounds: number;
  draw(round: number): Task;
}

export function judge(correct: boolean, answer: string, given: string, language: Language): string {
  const { right, wrong } = drillMessages[language];
  return correct ? paint.green(right) : paint.red(wrong(answer, given));
}

/** A reader of answers that are numbers. */
export function readNumber(language: Language, mark: (given: number) => Verdict): Question<Verdict>['read'] {
  return (line) => {
    const given = parseAnswer(line, language);
    return given === undefined ? fail(drillMessages[language].notANumber(excerpt(line))) : ok(mark(given));
  };
}

/** Items with a value under each, in as many pairs of rows as it takes. */
export function drawTrail(items: readonly string[], values: readonly string[]): string {
  const width = 1 + Math.max(...[...items, ...values].map(widthOf));
  const perRow = Math.floor(WIDTH / width);
  const row = (cells: readonly string[], start: number): string =>
    cells
      .slice(start, start + perRow)
      .map((cell) => ' '.repeat(width - widthOf(cell)) + cell)
      .join('');
  const rows: string[] = [];
  for (let start = 0; start < items.length; start += perRow)
    rows.push(row(items, start), paint.cyan(row(values, start)));
  return rows.join('\n');
}
