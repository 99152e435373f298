import { useEffect } from 'preact/hooks';
import { isVisible } from './visibility.ts';

/** Keeps the screen on, where the browser can. A hidden tab loses the lock, so it is asked for again on return. */
export function useWakeLock(isWanted: boolean): void {
  const isDue = isWanted && isVisible.value && 'wakeLock' in navigator;
  useEffect(() => {
    const lock = isDue ? navigator.wakeLock.request('screen').catch(() => undefined) : undefined;
    return () => void lock?.then((held) => held?.release());
  }, [isDue]);
}
