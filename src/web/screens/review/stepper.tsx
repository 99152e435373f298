import type { VNode } from 'preact';
import { DECK_SIZE } from '../../../games/sueca/rules/cards.ts';
import { webSuecaMessages } from '../../../messages/sueca/screens.ts';
import { Icon } from '../../components/icon.tsx';
import { inLanguage } from '../../storage/settings.ts';

interface Props {
  readonly index: number;
  /** What a screen reader says of the card at `index`. */
  readonly description: string;
  /** The indices of the mistakes found so far. */
  readonly mistakes: readonly number[];
  readonly isComplete: boolean;
  readonly onMove: (index: number) => void;
  readonly onShow: (index: number) => void;
}

/** Goes through a deal card by card, or from mistake to mistake and round to the first again. */
export function Stepper({ index, description, mistakes, isComplete, onMove, onShow }: Props): VNode {
  const messages = inLanguage(webSuecaMessages).reviewing;
  const next = mistakes.find((mistake) => mistake > index) ?? mistakes[0];
  return (
    <div class="row review-steps">
      <button
        class="icon-button"
        data-repeats
        aria-label={messages.previous}
        onClick={() => onMove(index - 1)}
      >
        <Icon name="back" />
      </button>
      <input
        type="range"
        min={1}
        max={DECK_SIZE}
        value={index + 1}
        aria-label={messages.position}
        aria-valuetext={description}
        onInput={({ currentTarget }) => onMove(currentTarget.valueAsNumber - 1)}
      />
      <button class="icon-button" data-repeats aria-label={messages.next} onClick={() => onMove(index + 1)}>
        <Icon name="forward" />
      </button>
      <button
        class="button compact primary"
        aria-disabled={next === undefined}
        onClick={() => next !== undefined && onShow(next)}
      >
        {isComplete && next === undefined ? messages.flawless : messages.nextMistake}
      </button>
    </div>
  );
}
