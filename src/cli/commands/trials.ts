import type { Command } from 'commander';
import type { Language } from '../../core/language.ts';
import { fail, type Result } from '../../core/result.ts';
import { excerpt, printable } from '../../core/text.ts';
import {
  decipher,
  encipher,
  findShift,
  formatBinary,
  judgeAnswer,
  newAttempt,
  parseBinary,
  parseDecimal,
  questionsOf,
  type Attempt,
  type NumeralProblem,
} from '../../games/trials/index.ts';
import { trialsMessages } from '../../messages/programs/trials.ts';
import { randomFor } from '../chance.ts';
import { integerFlag } from '../flags.ts';
import { addExample } from '../help.ts';
import { runDialogue, type Ask } from '../io/dialogue.ts';
import { paint } from '../io/paint.ts';
import { showsOnTerminal } from '../io/terminal.ts';
import { openSession, type Session } from '../session.ts';

const SHOWN_FIELD = { cipher: 'text', 'to-binary': 'decimal', 'to-decimal': 'binary' } as const;

/** The answer that the visitor missed, null if they missed none, or undefined if they leave. */
async function examine(language: Language, ask: Ask, attempt: Attempt): Promise<string | null | undefined> {
  const messages = trialsMessages[language];
  for (const question of questionsOf(attempt)) {
    const right = await ask({
      event: { event: question.kind, [SHOWN_FIELD[question.kind]]: question.shown },
      text: messages.questions[question.kind](paint.bold(question.shown)),
      read(line) {
        const verdict = judgeAnswer(question, line, language);
        return verdict.ok ? verdict : fail(messages.problems[verdict.problem](excerpt(line)));
      },
    });
    if (!right) return right === undefined ? undefined : question.answer;
  }
  return null;
}

function receiveVisitors(session: Session): Promise<void> {
  const messages = trialsMessages[session.language];
  const random = randomFor(session);
  return runDialogue(session, messages, async (ask) => {
    let attempt: Attempt | undefined;
    for (let visitor = 1; ; visitor++) {
      attempt = newAttempt(random, attempt);
      session.printer.say(paint.cyan(messages.visitor(visitor)));
      const missed = await examine(session.language, ask, attempt);
      if (missed === undefined) return;
      session.printer.emit({ event: 'verdict', admitted: missed === null });
      const verdict = missed === null ? paint.green(messages.admitted) : paint.red(messages.refused(missed));
      session.printer.say(`${verdict}\n`);
    }
  });
}

/** Control characters pass through the cipher into a pipe, but not onto a terminal. */
function printText({ printer }: Session, text: string, extra: object = {}): void {
  printer.emit({ text, ...extra });
  printer.say(showsOnTerminal() ? printable(text) : text);
}

function printDeciphered(session: Session, text: string, given: bigint | undefined): void {
  const shift = given ?? findShift(text);
  if (shift === undefined) session.printer.refuse(trialsMessages[session.language].noShiftFits);
  else printText(session, decipher(text, shift), given === undefined ? { shift } : {});
}

function printNumeral(
  { printer, language }: Session,
  typed: string,
  numeral: Result<bigint, NumeralProblem>,
  base: 'binary' | 'decimal',
): void {
  if (!numeral.ok) return printer.refuse(trialsMessages[language].problems[numeral.problem](excerpt(typed)));
  const forms = { decimal: String(numeral.value), binary: formatBinary(numeral.value) };
  printer.emit(forms);
  printer.say(forms[base]);
}

export function define(command: Command, language: Language): void {
  const messages = trialsMessages[language];
  const session = (): Session => openSession(command, language);
  const readShift = integerFlag('--shift', language);
  const tool = (usage: string, aliases: string[], description: string, example: string): Command => {
    const added = command.command(usage).aliases(aliases).description(description);
    return addExample(added, language, `tento trials ${added.name()} ${example}`);
  };

  addExample(command, language, 'tento trials').action(() => receiveVisitors(session()));
  tool('cifrar <TEXT...>', ['encipher', 'encrypt'], messages.encipherHelp, "--shift 3 'Bem-vindo Boa sorte!'")
    .requiredOption('--shift <N>', messages.shiftHelp, readShift)
    .action((words: string[], { shift }: { shift: bigint }) =>
      printText(session(), encipher(words.join(' '), shift)),
    );
  tool('decifrar <TEXT...>', ['decipher', 'decrypt'], messages.decipherHelp, "'Ehp0ylqgr Erd vruwh$'")
    .option('--shift <N>', messages.shiftHelp, readShift)
    .action((words: string[], { shift }: { shift?: bigint }) =>
      printDeciphered(session(), words.join(' '), shift),
    );
  tool('binario <N>', ['binary', 'binário'], messages.binaryHelp, '37').action((typed: string) =>
    printNumeral(session(), typed, parseDecimal(typed, language), 'binary'),
  );
  tool('decimal <BITS>', [], messages.decimalHelp, '100101').action((typed: string) =>
    printNumeral(session(), typed, parseBinary(typed), 'decimal'),
  );
}
