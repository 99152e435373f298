import './chips.css';
import type { VNode } from 'preact';
import { times } from '../../../core/lists.ts';
import type { Chips } from '../../../events/poker-night/chip-case.ts';
import { formatNumber } from '../../../messages/common/catalog.ts';
import { webGamesMessages } from '../../../messages/programs/screens.ts';
import { inLanguage, language } from '../../storage/settings.ts';

const TALLEST_STACK = 14;
const COLOURS = 6;

export function Stack({ value, count, colour }: Chips & { readonly colour: number }): VNode {
  const shown = formatNumber(value, language.value);
  return (
    <li class={`chip-stack colour-${colour % COLOURS}`}>
      <span class="unseen">{inLanguage(webGamesMessages).chips.stack(count, shown)}</span>
      <b aria-hidden="true">{count > 0 && `×${formatNumber(count, language.value)}`}</b>
      {times(Math.min(count, TALLEST_STACK), (level) => (
        <i key={level} style={{ zIndex: level, animationDelay: `${level * 25}ms` }} />
      )).toReversed()}
      <span class="value" aria-hidden="true">
        {shown}
      </span>
    </li>
  );
}
