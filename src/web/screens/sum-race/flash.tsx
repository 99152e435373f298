import './flash.css';
import type { VNode } from 'preact';
import { isFast } from '../../../training/drills/beat.ts';
import { formatTerm, sumRaceMessages } from '../../../messages/programs/sum-race.ts';
import { useBeat, type Run } from '../../components/use-beat.ts';
import { inLanguage } from '../../storage/settings.ts';

interface Props extends Omit<Run, 'count'> {
  readonly numbers: readonly number[];
  /** Shows only the counter, for numbers that are heard. */
  readonly isUnseen?: boolean;
}

/** Shows the numbers one at a time, once. Give it a new `key` to show others. */
export function Flash({ numbers, isUnseen, ...run }: Props): VNode {
  const { reached, isShown } = useBeat({ ...run, count: numbers.length });
  const number = isShown && !isUnseen ? numbers[reached - 1] : undefined;
  const widest = Math.max(...numbers.map((term) => String(term).length));
  return (
    <div class={`flash ${isFast(run.interval) ? 'fast' : ''}`} style={{ '--characters': widest }}>
      <p class="flashed" aria-live="assertive">
        {number !== undefined && <span key={reached}>{formatTerm(number)}</span>}
      </p>
      <p class="muted" aria-hidden="true">
        {inLanguage(sumRaceMessages).counter(reached, numbers.length)}
      </p>
    </div>
  );
}
