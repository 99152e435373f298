import { useEffect, useState } from 'preact/hooks';
import { isVisible } from './visibility.ts';

/** Plain HTTP has no wake lock. */
type Wakefulness = 'asked' | 'refused' | 'unavailable';

/**
 * Keeps the screen on, where the browser can. A hidden tab loses the lock, so it is asked for again on return. WebKit
 * refuses a page's first lock unless it follows a tap, so after a refusal it is asked for again at each tap.
 */
export function useWakeLock(isWanted: boolean): Wakefulness {
  const isAvailable = 'wakeLock' in navigator;
  const isDue = isWanted && isVisible.value && isAvailable;
  const [isRefused, setRefused] = useState(false);
  useEffect(() => {
    if (!isDue) return undefined;
    const closing = new AbortController();
    let lock: Promise<WakeLockSentinel | void>;
    function request(): void {
      lock = navigator.wakeLock.request('screen').then(
        (held) => (setRefused(false), held),
        () => {
          setRefused(true);
          addEventListener('click', request, { once: true, signal: closing.signal });
        },
      );
    }
    request();
    return () => {
      closing.abort();
      void lock.then((held) => held?.release());
    };
  }, [isDue]);
  return isAvailable ? (isRefused ? 'refused' : 'asked') : 'unavailable';
}
