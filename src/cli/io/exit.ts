import { constants } from 'node:os';

export const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

function exitFor(signal: NodeJS.Signals): void {
  process.exit(128 + constants.signals[signal]);
}

/** Runs `cleanUp` once: when the returned function is called, or when the program ends, by a signal too. */
export function onExit(cleanUp: () => void): () => void {
  // The latest comes first, as with nested `finally` blocks.
  process.prependListener('exit', cleanUp);
  for (const signal of ENDING_SIGNALS) process.on(signal, exitFor);
  return () => {
    process.off('exit', cleanUp);
    for (const signal of ENDING_SIGNALS) process.off(signal, exitFor);
    cleanUp();
  };
}
