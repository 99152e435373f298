import { isBlank, isEndWord } from '../../core/text.ts';
import type { Line } from './line-splitter.ts';
import type { Session } from '../session.ts';
import { withLines, type InputOptions } from './line-reader.ts';

/** Far enough ahead to keep every thread busy behind one slow line, and no further, so memory stays flat. */
const MOST_WAITING = 1024;

/**
 * A filter whose lines are worked on side by side. `start` resolves to the function that prints a line's
 * answer; those are called in input order, each as soon as it can be.
 */
export function runOrdered(
  session: Session,
  options: InputOptions,
  start: (line: Line, lineNumber: number) => Promise<() => void>,
): Promise<void> {
  return withLines(session, options, async (lines) => {
    const waiting: Promise<void>[] = [];
    for (let line = await lines.next(); line !== undefined; line = await lines.next()) {
      if (line !== null && isEndWord(line)) break;
      if (line !== null && isBlank(line)) continue;
      const printed = Promise.all([start(line, lines.lineNumber), waiting.at(-1)]).then(([print]) => print());
      // A failure is met again below, when this is awaited; until then it must not count as unhandled.
      printed.catch(() => lines.source.close());
      waiting.push(printed);
      if (lines.source.kind === 'keyboard' || waiting.length > MOST_WAITING) await waiting.shift();
    }
    await waiting.at(-1);
  });
}
