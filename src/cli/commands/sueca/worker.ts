// The work that Sueca commands hand to other threads.
import { BroadcastChannel, workerData } from 'node:worker_threads';
import { chooseCard } from '../../../games/sueca/bots/choose.ts';
import type { Card } from '../../../games/sueca/rules/cards.ts';
import { withTeam } from '../../../games/sueca/engine/kernel.ts';
import { solve, solveCards, type SolveProgress } from '../../../games/sueca/engine/solver.ts';
import { joinTeam } from '../../../games/sueca/engine/team.ts';
import { isPosted } from './board.ts';
import {
  PROGRESS_CHANNEL,
  type BotTask,
  type LineProgress,
  type Solution,
  type SolveTask,
  type Workshop,
} from './tasks.ts';

const progressChannel = new BroadcastChannel(PROGRESS_CHANNEL);
// oxlint-disable-next-line typescript/no-unsafe-type-assertion -- The pool puts its own data before what it was given.
const [, workshop] = workerData as [unknown, Workshop | undefined];
const team = workshop && joinTeam(workshop.team);

class Overtaken extends Error {}

function solveLine({ position, line, everyCard }: SolveTask, lookUp?: () => void): Solution {
  const onProgress = (progress: SolveProgress): void => {
    lookUp?.();
    progressChannel.postMessage({ line, ...progress } satisfies LineProgress);
  };
  if (!everyCard) return { value: solve(position, { onProgress }) };
  const cards = solveCards(position, { onProgress });
  return { value: Math.max(...cards.values()), cards: Object.fromEntries(cards) };
}

export function solveTask(task: SolveTask): Solution | undefined {
  if (workshop === undefined || team === undefined) return solveLine(task);
  try {
    return withTeam(team, (meet) => {
      const readBoard = (): void => {
        if (isPosted(workshop.board, task.line, 'solved')) throw new Overtaken();
        if (isPosted(workshop.board, task.line, 'helped')) meet();
      };
      readBoard();
      return solveLine(task, readBoard);
    });
  } catch (error) {
    if (error instanceof Overtaken) return undefined;
    throw error;
  }
}

export function botTask({ view, level, seed }: BotTask): Card {
  return chooseCard(view, level, seed);
}
