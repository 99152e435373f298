import './nulos.css';
import type { VNode } from 'preact';
import * as v from 'valibot';
import { times } from '../../../core/lists.ts';
import { excerpt, isBlank } from '../../../core/text.ts';
import { versioned } from '../../../core/versioned.ts';
import { MASK_BITS, nulos } from '../../../games/nulos/mask.ts';
import { parseValue } from '../../../games/nulos/values.ts';
import { nulosMessages } from '../../../messages/programs/nulos.ts';
import { webGamesMessages } from '../../../messages/programs/screens.ts';
import { BitLamp } from '../../components/bit-lamp.tsx';
import { Choice, Problem } from '../../components/fields.tsx';
import { inLanguage, language } from '../../storage/settings.ts';
import { Stored } from '../../storage/stored.ts';

const SIZES = [8, 16, 24, MASK_BITS];

/** The values as typed, so that one half written is not lost. */
const texts = new Stored<readonly string[]>(
  versioned({ name: 'nulos', schema: v.pipe(v.array(v.string()), v.maxLength(MASK_BITS)) }),
  () => ['0', '5', '0', '7', '0', '0', '-2', '0'],
);

export function Screen(): VNode {
  const [messages, labels] = [inLanguage(nulosMessages), inLanguage(webGamesMessages).nulos];
  const values = texts.value.map((text) => (isBlank(text) ? 0 : parseValue(text, language.value)));
  const bad = values.indexOf(undefined);
  const mask = nulos(values.map((value) => value ?? 0));
  const change = (index: number, text: string): void => void (texts.value = texts.value.with(index, text));
  return (
    <div class="page stack">
      <div class="tiled mask" role="status">
        <p class="small">{labels.mask}</p>
        <p class="figure">{bad === -1 ? mask : '?'}</p>
        <p class="mono">
          {bad === -1 &&
            `0x${mask
              .toString(16)
              .toUpperCase()
              .padStart(values.length / 4, '0')}`}
        </p>
      </div>
      <div class="switches vector">
        {[...values.keys()].toReversed().map((index) => {
          const bit = (mask >>> index) & 1;
          return (
            <div key={index}>
              <BitLamp
                label={labels.bit(index)}
                caption={index}
                isOn={bit === 1}
                onToggle={() => change(index, String(1 - bit))}
              />
              <input
                type="text"
                maxLength={24}
                aria-label={labels.value(index)}
                aria-invalid={values[index] === undefined}
                value={texts.value[index]}
                onInput={({ currentTarget }) => change(index, currentTarget.value)}
              />
            </div>
          );
        })}
      </div>
      <Problem text={bad === -1 ? '' : labels.invalid(bad, excerpt(texts.value[bad] ?? ''))} />
      <p class="muted small">{messages.legend}</p>
      <Choice
        label={labels.size}
        value={values.length}
        options={SIZES}
        name={String}
        onChange={(size) => (texts.value = times(size, (index) => texts.value[index] ?? '0'))}
      />
    </div>
  );
}
