// Hands positions to the pool's threads, and sends those with nothing to do to help on a long search.
import { createTeamMemory } from '../../../games/sueca/engine/team.ts';
import { createBoard, post } from './board.ts';
import type { Pool } from './pool.ts';
import type { Solution, SolveTask, Workshop } from './tasks.ts';

interface Job {
  readonly task: SolveTask;
  readonly finish: (solution: Solution) => void;
  readonly fail: (error: unknown) => void;
}

export function createWorkshop(): Workshop {
  return { team: createTeamMemory(), board: createBoard() };
}

export class Crew {
  readonly #pool: Pool;
  readonly #board: Int32Array | undefined;
  readonly #unsolved = new Map<number, Job>();
  #idle: number;

  /** `workshop` is the one that the pool's threads were given. Without it, each works alone. */
  constructor(pool: Pool, threads: number, workshop: Workshop | undefined) {
    this.#pool = pool;
    this.#idle = threads;
    this.#board = workshop?.board;
  }

  solve(task: SolveTask): Promise<Solution> {
    return new Promise((finish, fail) => {
      const job = { task, finish, fail };
      this.#unsolved.set(task.line, job);
      this.#start(job).catch(fail);
    });
  }

  /** Call each time that a line's search reports progress, which only a long one does. */
  help(line: number): void {
    const job = this.#unsolved.get(line);
    if (job === undefined || this.#board === undefined || this.#idle <= 0) return;
    post(this.#board, line, 'helped');
    this.#start(job).catch(job.fail);
  }

  async #start({ task, finish }: Job): Promise<void> {
    this.#idle--;
    const solution = await this.#pool.solve(task);
    this.#idle++;
    if (solution === undefined) return;
    if (this.#board) post(this.#board, task.line, 'solved');
    this.#unsolved.delete(task.line);
    finish(solution);
  }
}
