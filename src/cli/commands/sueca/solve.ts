import { availableParallelism } from 'node:os';
import { BroadcastChannel } from 'node:worker_threads';
import type { Command } from 'commander';
import type { Language } from '../../../core/language.ts';
import { parsePosition } from '../../../games/sueca/formats/notation.ts';
import { commandMessages } from '../../../messages/common/command.ts';
import { inputMessages } from '../../../messages/common/input.ts';
import { suecaCommandMessages } from '../../../messages/sueca/commands.ts';
import { describeProblem } from '../../../messages/sueca/problems.ts';
import { addExample } from '../../help.ts';
import { runOrdered } from '../../io/ordered.ts';
import { showStatus } from '../../io/status.ts';
import { openSession, type Session } from '../../session.ts';
import { createWorkshop, Crew } from './crew.ts';
import { addThreadsOption, withPool } from './pool.ts';
import { refuseLine } from './shared.ts';
import { PROGRESS_CHANNEL, type LineProgress, type Solution } from './tasks.ts';

function printSolution({ printer }: Session, line: number, solution: Solution): void {
  const cards = Object.entries(solution.cards ?? {}).map(([card, value]) => `${card}=${value}`);
  printer.emit({ line, ...solution });
  printer.say([solution.value, ...cards].join(' '));
}

function solveLines(
  session: Session,
  crew: Crew,
  file: string | undefined,
  everyCard: boolean,
): Promise<void> {
  const { language } = session;
  const messages = suecaCommandMessages[language];
  const unsolved = new Map<number, number>();
  const channel = new BroadcastChannel(PROGRESS_CHANNEL);
  // oxlint-disable-next-line unicorn/prefer-add-event-listener, typescript/no-unsafe-type-assertion -- Node 20 types only this form, loosely.
  channel.onmessage = (event) => onProgress((event as { data: LineProgress }).data);

  function onProgress(progress: LineProgress): void {
    crew.help(progress.line);
    showProgress(progress);
  }

  /** Shows only the line that the output is waiting for. */
  function showProgress({ line, low, high }: LineProgress): void {
    const [[first, since] = [0, 0]] = unsolved;
    const seconds = ((performance.now() - since) / 1000).toFixed(0);
    if (line === first)
      showStatus(`${messages.solving(line, low, high)} · ${seconds} s · ${messages.cancel}`);
  }

  return runOrdered(session, { file, intro: messages.solverIntro }, async (text, line) => {
    const position = text === null ? undefined : parsePosition(text);
    if (!position?.ok) {
      const cause = position
        ? describeProblem(position.problem, language)
        : inputMessages[language].lineTooLong;
      return () => refuseLine(session, line, cause, { line, value: null });
    }
    unsolved.set(line, performance.now());
    const solution = await crew.solve({ position: position.value, line, everyCard });
    unsolved.delete(line);
    return () => printSolution(session, line, solution);
  }).finally(() => channel.close());
}

export function define(command: Command, language: Language): void {
  addExample(command, language, 'echo "A.../7.../K.../.2.. H 0" | tento sueca resolver');
  addThreadsOption(command, language, availableParallelism())
    .argument('[FILE]', commandMessages[language].file)
    .option('--cards', suecaCommandMessages[language].help.cards, false)
    .action((file: string | undefined, { threads, cards }: { threads: number; cards: boolean }) => {
      const workshop = threads > 1 ? createWorkshop() : undefined;
      return withPool(
        threads,
        (pool) => solveLines(openSession(command, language), new Crew(pool, threads, workshop), file, cards),
        workshop,
      );
    });
}
