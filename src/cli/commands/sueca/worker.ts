// The work that Sueca commands hand to other threads.
import { BroadcastChannel } from 'node:worker_threads';
import { chooseCard } from '../../../games/sueca/bots/choose.ts';
import type { Card } from '../../../games/sueca/cards.ts';
import { solve, solveCards, type SolveProgress } from '../../../games/sueca/engine/solver.ts';
import { PROGRESS_CHANNEL, type BotTask, type LineProgress, type Solution, type SolveTask } from './tasks.ts';

const progressChannel = new BroadcastChannel(PROGRESS_CHANNEL);

export function solveTask({ position, line, everyCard }: SolveTask): Solution {
  const onProgress = (progress: SolveProgress): void =>
    progressChannel.postMessage({ line, ...progress } satisfies LineProgress);
  if (!everyCard) return { value: solve(position, { onProgress }) };
  const cards = solveCards(position, { onProgress });
  return { value: Math.max(...cards.values()), cards: Object.fromEntries(cards) };
}

export function botTask({ view, level, seed }: BotTask): Card {
  return chooseCard(view, level, seed);
}
