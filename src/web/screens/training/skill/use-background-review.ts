import { useEffect } from 'preact/hooks';

/** Milliseconds. Somebody who goes straight on to the next deal starts no worker. */
const PAUSE = 1000;

/** For a screen at which nobody is playing. The review stops with it, so it never competes with a bot. */
export function useBackgroundReview(): void {
  useEffect(() => {
    const stop = new AbortController();
    const timer = setTimeout(() => {
      // The screen of the player's level meets any failure again, and says so.
      import('./reviewer.ts').then(({ reviewOwnDeals }) => reviewOwnDeals(stop.signal)).catch(() => {});
    }, PAUSE);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, []);
}
