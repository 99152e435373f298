// Whether the browser has promised not to erase what is stored, and how much room it has left.
import { signal } from '@preact/signals';
import { notify } from '../app/notify.ts';

const NEARLY_FULL = 0.8;

/** Browsers offer none on an insecure address. */
const manager = navigator.storage as StorageManager | undefined;
let hasAsked = false;

export const isPersistent = signal(false);

export async function checkPersistence(): Promise<void> {
  isPersistent.value = (await manager?.persisted().catch(() => false)) ?? false;
}

async function askToPersist(): Promise<void> {
  isPersistent.value = (await manager?.persist()) ?? false;
}

async function warnIfNearlyFull(): Promise<void> {
  const { usage = 0, quota = Infinity } = (await manager?.estimate()) ?? {};
  if (usage > NEARLY_FULL * quota) notify('nearly-full');
}

/** Firefox puts the question to the person, so it waits until there is something to keep. */
export function askToPersistOnce(): void {
  if (hasAsked) return;
  hasAsked = true;
  void Promise.allSettled([askToPersist(), warnIfNearlyFull()]);
}
