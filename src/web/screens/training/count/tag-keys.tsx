import type { VNode } from 'preact';
import { ranksByTag, type System } from '../../../../games/blackjack/systems.ts';
import { formatCount } from '../../../../messages/programs/blackjack.ts';
import { countMessages } from '../../../../messages/training/count-drill.ts';
import { inLanguage, language } from '../../../storage/settings.ts';

interface Props {
  readonly system: System;
  readonly chosen?: number | null | undefined;
  readonly onTag: (tag: number) => void;
}

/** For saying what each card is worth. It is optional, and lets a miss be traced to its very card. */
export function TagKeys({ system, chosen, onTag }: Props): VNode {
  const { tapTags } = inLanguage(countMessages);
  return (
    <>
      <div class="row even tag-keys" role="group" data-repeats aria-label={tapTags}>
        {ranksByTag(system)
          .toReversed()
          .map(({ tag }) => (
            <button key={tag} class={`button ${tag === chosen ? 'primary' : ''}`} onClick={() => onTag(tag)}>
              {formatCount(tag, language.value)}
            </button>
          ))}
      </div>
      <p class="muted small centred" aria-hidden="true">
        {tapTags}
      </p>
    </>
  );
}
