import type { Command } from 'commander';
import { Tinypool } from 'tinypool';
import type { Language } from '../../../core/language.ts';
import type { Card } from '../../../games/sueca/rules/cards.ts';
import { suecaCommandMessages } from '../../../messages/sueca/commands.ts';
import { wholeFlag } from '../../flags.ts';
import type { BotTask, Solution, SolveTask, Workshop } from './tasks.ts';

export interface Pool {
  /** Gives nothing if another thread has solved the line first. */
  solve(task: SolveTask): Promise<Solution | undefined>;
  chooseCard(task: BotTask): Promise<Card>;
}

export function addThreadsOption(command: Command, language: Language, fallback: number): Command {
  const help = suecaCommandMessages[language].help.threads(fallback);
  return command.option(
    '--threads <N>',
    help,
    wholeFlag('--threads', language, { min: 1, max: 256 }),
    fallback,
  );
}

/** Threads start as they are needed. Even with one, the main thread stays free to answer Ctrl-C. */
export async function withPool(
  threads: number,
  use: (pool: Pool) => Promise<void>,
  workshop?: Workshop,
): Promise<void> {
  // The build puts the worker beside the command's other chunks.
  const filename = new URL('worker.js', import.meta.url).href;
  const pool = new Tinypool({
    filename,
    minThreads: 1,
    maxThreads: threads,
    idleTimeout: 60_000,
    workerData: workshop,
  });
  try {
    await use({
      solve: (task) => pool.run(task, { name: 'solveTask' }),
      chooseCard: (task) => pool.run(task, { name: 'botTask' }),
    });
  } finally {
    await pool.destroy();
  }
}
