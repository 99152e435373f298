// The threads on which bots think, so that no room waits for another's bot.
import { availableParallelism } from 'node:os';
import { Tinypool } from 'tinypool';

export function botPool(): Tinypool {
  return new Tinypool({
    // The build puts the worker beside the command's other chunks.
    filename: new URL('room-bot.js', import.meta.url).href,
    name: 'think',
    minThreads: 0,
    maxThreads: Math.max(1, availableParallelism() - 1),
    idleTimeout: 60_000,
  });
}
