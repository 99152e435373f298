import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { beatAt, LEAD_IN_MS, type Beat } from '../../training/drills/beat.ts';
import { useWakeLock } from '../device/wake-lock.ts';

export interface Run {
  readonly count: number;
  /** Milliseconds an item. */
  readonly interval: number;
  readonly onDone: () => void;
  /** The tab was hidden, so items were missed. Without this, the run waits and goes on. */
  readonly onVoid?: (() => void) | undefined;
  /** Called as each item shows. The run goes no further until its promise settles. */
  readonly accompany?: ((index: number) => Promise<void>) | undefined;
}

/** Steps through a run on display frames, once. `reached` counts the items so far, the one showing included. */
export function useBeat(run: Run): { reached: number; isShown: boolean } {
  const [step, setStep] = useState(0);
  const latest = useRef(run);
  latest.current = run;
  useWakeLock(true);

  useLayoutEffect(() => {
    const { count, interval } = run;
    let beat: Beat | undefined;
    let isHeld = false;
    let frame = requestAnimationFrame(onFrame);

    function onFrame(now: number): void {
      beat ??= { step: 0, start: now + LEAD_IN_MS };
      const next = isHeld ? beat : beatAt(beat, now, interval);
      if (next.step > 2 * count) return latest.current.onDone();
      if (next.step !== beat.step && next.step % 2 === 1) {
        const company = latest.current.accompany?.((next.step - 1) / 2);
        isHeld = company !== undefined;
        void company?.finally(() => (isHeld = false));
      }
      beat = next;
      setStep(next.step);
      frame = requestAnimationFrame(onFrame);
    }

    // A hidden tab draws no frames, and so runs no effects: only the event itself can be relied on.
    function onVisibility(): void {
      const { onVoid } = latest.current;
      if (!document.hidden || onVoid === undefined) return;
      cancelAnimationFrame(frame);
      onVoid();
    }

    document.addEventListener('visibilitychange', onVisibility);
    onVisibility();
    return () => {
      cancelAnimationFrame(frame);
      document.removeEventListener('visibilitychange', onVisibility);
    };
  }, []);

  return { reached: Math.ceil(step / 2), isShown: step % 2 === 1 };
}
