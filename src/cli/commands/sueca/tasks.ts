// What passes between the Sueca commands and their threads.
import type { Level } from '../../../games/sueca/bots/levels.ts';
import type { SolveProgress } from '../../../games/sueca/engine/solver.ts';
import type { Position } from '../../../games/sueca/rules/position.ts';
import type { View } from '../../../games/sueca/rules/view.ts';

export const PROGRESS_CHANNEL = 'tento-progress';

/** The memory that the threads of a solving pool share. */
export interface Workshop {
  readonly team: SharedArrayBuffer;
  readonly board: Int32Array;
}

export interface SolveTask {
  readonly position: Position;
  readonly line: number;
  readonly everyCard: boolean;
}

export interface Solution {
  readonly value: number;
  readonly cards?: Readonly<Record<string, number>>;
}

export interface LineProgress extends SolveProgress {
  readonly line: number;
}

export interface BotTask {
  readonly view: View;
  readonly level: Level;
  readonly seed: string;
}
