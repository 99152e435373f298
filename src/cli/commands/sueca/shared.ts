// Small pieces that several Sueca commands use.
import type { Language } from '../../../core/language.ts';
import { secureRandom } from '../../../core/random.ts';
import type { Result } from '../../../core/result.ts';
import { LEVELS, type Level } from '../../../games/sueca/bots/levels.ts';
import { rankOf, suitOf, type Card } from '../../../games/sueca/rules/cards.ts';
import type { Problem } from '../../../games/sueca/rules/problems.ts';
import { commandMessages } from '../../../messages/common/command.ts';
import { inputMessages } from '../../../messages/common/input.ts';
import { describeProblem } from '../../../messages/sueca/problems.ts';
import { flagParser } from '../../flags.ts';
import type { InputOptions } from '../../io/line-reader.ts';
import { runOrdered } from '../../io/ordered.ts';
import { paintCard } from '../../io/paint.ts';
import type { Session } from '../../session.ts';

export function drawCard(card: Card): string {
  return paintCard(rankOf(card), suitOf(card));
}

export function levelFlag(language: Language): (text: string) => Level {
  const remedy = commandMessages[language].useRange(1, LEVELS.length);
  return flagParser('--level', language, remedy, (text) => LEVELS.find((level) => text === String(level)));
}

export function botSeedOf({ seed }: Session): string {
  return String(seed ?? secureRandom().between(0, Number.MAX_SAFE_INTEGER));
}

interface Questions<Question> extends InputOptions {
  readonly parse: (text: string) => Result<Question, Problem>;
  readonly answer: (question: Question, line: number) => Promise<{ event: object; text: string }>;
  /** A refused line still gets a line of output, so that answers stay beside their questions. */
  readonly refusal: (line: number) => object;
}

export function answerLines<Question>(
  session: Session,
  { parse, answer, refusal, ...input }: Questions<Question>,
): Promise<void> {
  const { printer, language } = session;
  const { atLine, lineTooLong } = inputMessages[language];
  return runOrdered(session, input, async (typed, line) => {
    const asked = typed === null ? undefined : parse(typed);
    const { event, text } = asked?.ok ? await answer(asked.value, line) : { event: refusal(line), text: '-' };
    return () => {
      if (!asked?.ok)
        printer.refuse(atLine(line, asked ? describeProblem(asked.problem, language) : lineTooLong));
      printer.emit(event);
      printer.say(text);
    };
  });
}
