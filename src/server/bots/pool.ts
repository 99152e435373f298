// The threads on which bots think. Light jobs have their own, so that they never wait behind heavy ones.
import { availableParallelism } from 'node:os';
import { Tinypool } from 'tinypool';
import { fullBucket } from '../limits.ts';
import type { Log } from '../log.ts';

const LATE_MS = 1000;

interface Lane {
  readonly pool: Tinypool;
  jobs: number;
}

export class BotPool {
  readonly #log: Pick<Log, 'warn'>;
  readonly #light: Lane;
  readonly #heavy: Lane;
  readonly #warnings = fullBucket({ burst: 1, perSecond: 1 / 60 });

  /** The build puts the worker beside the command's other chunks. */
  constructor(log: Pick<Log, 'warn'>, worker = new URL('room-bot.js', import.meta.url)) {
    const lane = (maxThreads: number): Lane => ({
      pool: new Tinypool({
        filename: worker.href,
        name: 'think',
        minThreads: 0,
        maxThreads,
        idleTimeout: 60_000,
      }),
      jobs: 0,
    });
    this.#log = log;
    this.#light = lane(Math.ceil(availableParallelism() / 4));
    this.#heavy = lane(Math.max(1, availableParallelism() - 1));
  }

  /** Calls `onLate` if the job finds every thread busy, and is not done within a second. */
  async think(job: unknown, isHeavy: boolean, onLate?: () => void): Promise<unknown> {
    const lane = isHeavy ? this.#heavy : this.#light;
    const warn = (): void => {
      if (this.#warnings.tryRemoveTokens(1)) this.#log.warn({ jobs: lane.jobs, isHeavy }, 'bots are late');
      onLate?.();
    };
    const alarm = lane.jobs++ < lane.pool.options.maxThreads ? undefined : setTimeout(warn, LATE_MS);
    try {
      return await lane.pool.run(job);
    } finally {
      lane.jobs--;
      clearTimeout(alarm);
    }
  }

  async close(): Promise<void> {
    await Promise.all([this.#light.pool.destroy(), this.#heavy.pool.destroy()]);
  }
}
