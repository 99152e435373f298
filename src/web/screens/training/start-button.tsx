import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { isFast } from '../../../training/drills/beat.ts';
import { drillMessages } from '../../../messages/training/drills.ts';
import { takeFocus } from '../../components/focus.ts';
import { inLanguage } from '../../storage/settings.ts';

/** Not stored: the next visit may have other people looking on. */
const isWarned = signal(false);

export function needsWarning(interval: number): boolean {
  return isFast(interval) && !isWarned.value;
}

interface Props {
  readonly label: string;
  readonly interval: number;
  readonly onStart: () => void;
}

/** The only way to start a flash, so that a fast one always warns first. */
export function StartButton({ label, interval, onStart }: Props): VNode {
  const messages = inLanguage(drillMessages);
  if (!needsWarning(interval))
    return (
      <button ref={takeFocus} class="button primary" onClick={onStart}>
        {label}
      </button>
    );
  // It does not take the focus, or the Enter that starts every round would pass it unread.
  return (
    <div class="stack caution" role="alert">
      <p>{messages.fast}</p>
      <button class="button" onClick={() => (isWarned.value = true)}>
        {messages.acceptFast}
      </button>
    </div>
  );
}
