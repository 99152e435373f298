import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { sumRaceMessages } from '../../../messages/sum-race.ts';
import { inLanguage } from '../../state/settings.ts';

/** The part of each number's time for which it shows; the rest is the blank that tells 3, 3 apart. */
const SHOWN_SHARE = 0.8;
const LEAD_IN_MS = 500;

interface Props {
  readonly numbers: readonly number[];
  readonly interval: number;
  readonly onDone: () => void;
}

export function Flash({ numbers, interval, onDone }: Props): VNode {
  // Odd steps show a number and even ones a blank. A slow device delays a step, and never skips one.
  const [step, setStep] = useState(0);
  const isShown = step % 2 === 1;
  useEffect(() => {
    if (step === 2 * numbers.length) return onDone();
    const duration = step === 0 ? LEAD_IN_MS : interval * (isShown ? SHOWN_SHARE : 1 - SHOWN_SHARE);
    const timer = setTimeout(() => setStep(step + 1), duration);
    return () => clearTimeout(timer);
  }, [step]);
  const count = Math.ceil(step / 2);
  return (
    <div class="flash">
      <p class="flashed" aria-live="assertive">
        {isShown && numbers[count - 1]}
      </p>
      <p class="muted" aria-hidden="true">
        {inLanguage(sumRaceMessages).counter(count, numbers.length)}
      </p>
    </div>
  );
}
