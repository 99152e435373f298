// Lets several commands change one file, in turn.
import { existsSync, mkdirSync, rmdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Language } from '../../core/language.ts';
import { fileError } from './file-error.ts';

const RETRY_MS = 25;
/** A turn takes milliseconds, so a lock that lasts this long was left by a kill. */
const STALE_MS = 10_000;

/** The lock is a folder beside the file, whose own folder is made if need be. */
export async function whileLocked<Value>(
  file: string,
  language: Language,
  work: () => Promise<Value>,
): Promise<Value> {
  const lock = `${file}.lock`;
  try {
    // A device such as /dev/null keeps nothing to lose.
    if (statSync(file, { throwIfNoEntry: false })?.isFile() === false) return work();
    mkdirSync(dirname(file), { recursive: true });
    // It gives undefined if the folder was already there.
    for (
      let waited = 0;
      mkdirSync(lock, { recursive: true }) === undefined && waited < STALE_MS;
      waited += RETRY_MS
    )
      await sleep(RETRY_MS);
  } catch (error) {
    throw fileError('cannotWrite', file, error, language);
  }
  return work().finally(() => existsSync(lock) && rmdirSync(lock));
}
