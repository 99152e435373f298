import { availableParallelism } from 'node:os';
import { BroadcastChannel } from 'node:worker_threads';
import type { Command } from 'commander';
import type { Language } from '../../../core/language.ts';
import { parsePosition } from '../../../games/sueca/formats/notation.ts';
import { commandMessages } from '../../../messages/common/command.ts';
import { suecaCommandMessages } from '../../../messages/sueca/commands.ts';
import { addExample } from '../../help.ts';
import { showStatus } from '../../io/status.ts';
import { openSession, type Session } from '../../session.ts';
import { createWorkshop, Crew } from './crew.ts';
import { addThreadsOption, withPool } from './pool.ts';
import { answerLines } from './shared.ts';
import { PROGRESS_CHANNEL, type LineProgress } from './tasks.ts';

function solveLines(
  session: Session,
  crew: Crew,
  file: string | undefined,
  everyCard: boolean,
): Promise<void> {
  const messages = suecaCommandMessages[session.language];
  const unsolved = new Map<number, number>();
  const channel = new BroadcastChannel(PROGRESS_CHANNEL);
  // oxlint-disable-next-line unicorn/prefer-add-event-listener, typescript/no-unsafe-type-assertion -- Node 20 types only this form, loosely.
  channel.onmessage = (event) => onProgress((event as { data: LineProgress }).data);

  /** Sends help, and shows only the line that the output is waiting for. */
  function onProgress({ line, low, high }: LineProgress): void {
    crew.help(line);
    const [[first, since] = [0, 0]] = unsolved;
    const seconds = ((performance.now() - since) / 1000).toFixed(0);
    if (line === first)
      showStatus(`${messages.solving(line, low, high)} · ${seconds} s · ${messages.cancel}`);
  }

  return answerLines(session, {
    file,
    intro: messages.solverIntro,
    parse: parsePosition,
    async answer(position, line) {
      unsolved.set(line, performance.now());
      const solution = await crew.solve({ position, line, everyCard });
      unsolved.delete(line);
      const cards = Object.entries(solution.cards ?? {}).map(([card, value]) => `${card}=${value}`);
      return { event: { line, ...solution }, text: [solution.value, ...cards].join(' ') };
    },
    refusal: (line) => ({ line, value: null }),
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
