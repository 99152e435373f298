import type { VNode } from 'preact';
import { parseAmount } from '../../../core/amount.ts';
import { isWholeIn } from '../../../core/checks.ts';
import { fail } from '../../../core/result.ts';
import type { Chips } from '../../../events/poker-night/chip-case.ts';
import { MAX_CHIPS } from '../../../events/poker-night/file.ts';
import { MAX_CHIP_VALUES } from '../../../games/chips/change.ts';
import { nightMessages } from '../../../messages/events/poker-night.ts';
import { Icon } from '../../components/icon.tsx';
import { changeUndoably } from '../../components/undo.tsx';
import { ValueField, type Spelling } from '../../components/value-field.tsx';
import { inLanguage, language } from '../../storage/settings.ts';
import { Stack } from '../chips/stack.tsx';
import type { NightCell } from './shelf.ts';

/** A blank field is a 0. */
function wholeFrom(min: number): Spelling<number> {
  return {
    read(text) {
      const number = parseAmount(text.trim() || '0', language.value);
      const fits = number.ok && isWholeIn(number.value, { min, max: MAX_CHIPS });
      return fits ? number : fail(inLanguage(nightMessages).chipRange(min));
    },
    write: (number) => (number < min ? '' : String(number)),
  };
}
const SPELLINGS = { value: wholeFrom(1), count: wholeFrom(0) };

export function ChipCase({ cell }: { readonly cell: NightCell }): VNode {
  const [labels, night] = [inLanguage(nightMessages), cell.value];
  const { chipCase } = night;
  const field = (index: number, chips: Chips, key: keyof Chips): VNode => (
    <ValueField
      label={labels[key]}
      spelling={SPELLINGS[key]}
      value={chips[key]}
      keep={() => 0}
      placeholder="0"
      onChange={(number) =>
        (cell.value = { ...night, chipCase: chipCase.with(index, { ...chips, [key]: number }) })
      }
    />
  );
  const remove = (index: number, { value }: Chips): void =>
    changeUndoably(cell, { ...night, chipCase: chipCase.toSpliced(index, 1) }, labels.chipsRemoved(value));
  return (
    <>
      <h2>{labels.chipCase}</h2>
      <div class="chip-rows">
        {chipCase.map((chips, index) => (
          <div key={index} class="chip-row">
            {field(index, chips, 'value')}
            {field(index, chips, 'count')}
            <button
              class="icon-button"
              aria-label={labels.remove(String(chips.value))}
              onClick={() => remove(index, chips)}
            >
              <Icon name="close" />
            </button>
          </div>
        ))}
      </div>
      {chipCase.length < MAX_CHIP_VALUES && (
        <button
          class="button compact"
          onClick={() => (cell.value = { ...night, chipCase: [...chipCase, { value: 25, count: 0 }] })}
        >
          {labels.addValue}
        </button>
      )}
    </>
  );
}

export function StartingStack({ stack }: { readonly stack: readonly Chips[] }): VNode {
  return (
    <div class="baize chip-table starting-stack">
      <p class="centred">{inLanguage(nightMessages).each}</p>
      <ul>
        {stack.map((chips, colour) => (
          <Stack key={chips.value} {...chips} colour={colour} />
        ))}
      </ul>
    </div>
  );
}
