import type { Command } from 'commander';
import type { Language } from '../../../core/language.ts';
import { sum } from '../../../core/lists.ts';
import {
  checkFlash,
  DEFAULT_FLASH,
  drawFlash,
  FLASH_LIMITS,
  type FlashSettings,
} from '../../../training/drills/flash.ts';
import { EXAM, findGrade, passesExam, type Grade } from '../../../training/drills/ladder.ts';
import { DEFAULT_ROUNDS } from '../../../training/drills/limits.ts';
import { runningTotals } from '../../../training/drills/totals.ts';
import { commandMessages } from '../../../messages/common/command.ts';
import { drillMessages } from '../../../messages/training/drills.ts';
import { describeFlash, flashMessages, gradeName } from '../../../messages/training/flash-drill.ts';
import { sumRaceMessages } from '../../../messages/programs/sum-race.ts';
import { randomFor } from '../../chance.ts';
import { addDrillFlags } from '../../drill/flags.ts';
import { runDrill } from '../../drill/run.ts';
import { drawTrail, judge, readNumber, type Task, type Verdict } from '../../drill/task.ts';
import { UsageError } from '../../exit-codes.ts';
import { flagParser, wholeFlag } from '../../flags.ts';
import { addExample } from '../../help.ts';
import { paint } from '../../io/paint.ts';
import { openSession, type Session } from '../../session.ts';

interface Options extends Partial<Omit<FlashSettings, 'carrying' | 'unit'>> {
  readonly carry: boolean;
  readonly rounds?: number;
  readonly grade?: Grade;
}

function markSum(numbers: readonly number[], given: number, language: Language): Verdict {
  const [total, totals] = [sum(numbers), runningTotals(numbers)];
  const correct = given === total;
  const replay = [flashMessages[language].replay, drawTrail(numbers.map(String), totals.map(String))];
  const lines = [judge(correct, String(total), String(given), language), ...(correct ? [] : replay)];
  return { correct, fields: { sum: total, totals }, text: lines.join('\n') };
}

function taskOf(round: number, numbers: readonly number[], interval: number, language: Language): Task {
  const width = Math.max(...numbers.map((number) => String(number).length));
  return {
    intro: '',
    showings: numbers.map((number) => paint.bold(paint.yellow(String(number).padStart(width)))),
    interval,
    listing: numbers.join(' '),
    questions: [
      {
        event: { event: 'round', round, numbers },
        text: sumRaceMessages[language].askSum,
        read: readNumber(language, (given) => markSum(numbers, given, language)),
      },
    ],
  };
}

async function train(session: Session, { carry, rounds, grade, ...chosen }: Options): Promise<void> {
  const { printer, language } = session;
  const messages = flashMessages[language];
  const settings = grade?.settings ?? { ...DEFAULT_FLASH, ...chosen, carrying: carry };
  const problem = checkFlash(settings);
  if (problem !== undefined) throw new UsageError(messages.problem(problem));
  const random = randomFor(session);
  const score = await runDrill(session, {
    title: grade ? gradeName(grade) : drillMessages[language].names.flash,
    rules: describeFlash(settings, language),
    rounds: grade ? EXAM.rounds : (rounds ?? DEFAULT_ROUNDS),
    draw: (round) => taskOf(round, drawFlash(settings, random), settings.interval, language),
  });
  if (grade === undefined) return;
  const passed = passesExam(score);
  printer.emit({ event: 'exam', grade: grade.name, passed });
  printer.say(passed ? messages.passed(gradeName(grade)) : messages.failed(gradeName(grade), EXAM.pass));
}

/** A grade fixes everything. */
function refuseBesideGrade(command: Command, language: Language): void {
  const given = command.options.filter(
    (option) => command.getOptionValueSource(option.attributeName()) === 'cli',
  );
  const other = given.find(({ long }) => long !== '--grade')?.long;
  if (other !== undefined)
    throw new UsageError(commandMessages[language].conflictingOptions('--grade', other));
}

export function define(command: Command, language: Language): void {
  const { help, useGrade } = flashMessages[language];
  addExample(
    command,
    language,
    'tento soma treino --digits 2 --count 4 --subtraction',
    'tento soma treino --grade 10-kyu',
  )
    .option('--digits <N>', help.digits, wholeFlag('--digits', language, FLASH_LIMITS.digits))
    .option('--count <N>', help.count, wholeFlag('--count', language, FLASH_LIMITS.count))
    .option('--subtraction', help.subtraction)
    .option('--no-carry', help.carry)
    .option('--max-total <N>', help.maxTotal, wholeFlag('--max-total', language, FLASH_LIMITS.maxTotal))
    .option('--grade <GRADE>', help.grade, flagParser('--grade', language, useGrade, findGrade));
  addDrillFlags(command, language, DEFAULT_ROUNDS, help.interval).action((options: Options) => {
    if (options.grade !== undefined) refuseBesideGrade(command, language);
    return train(openSession(command, language), options);
  });
}
