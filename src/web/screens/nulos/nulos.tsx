import './nulos.css';
import type { VNode } from 'preact';
import * as v from 'valibot';
import { decimalMark } from '../../../core/language.ts';
import { times } from '../../../core/lists.ts';
import { fail, ok, valueOf } from '../../../core/result.ts';
import { whole } from '../../../core/schemas.ts';
import { excerpt, isBlank } from '../../../core/text.ts';
import { versioned } from '../../../core/versioned.ts';
import { MASK_BITS, nulos } from '../../../games/nulos/mask.ts';
import { parseValue } from '../../../games/nulos/values.ts';
import { nulosMessages } from '../../../messages/programs/nulos.ts';
import { webGamesMessages } from '../../../messages/programs/screens.ts';
import { BitLamp } from '../../components/bit-lamp.tsx';
import { Choice, Problem } from '../../components/fields.tsx';
import { changeUndoably } from '../../components/undo.tsx';
import { useTyping, valueIn, type Spelling, type Typed } from '../../components/value-field.tsx';
import { respelled } from '../../storage/respell.ts';
import { inLanguage, language } from '../../storage/settings.ts';
import { Stored, update } from '../../storage/stored.ts';

const SIZES = [8, 16, 24, MASK_BITS];
const CHARACTERS_A_ROW = 24;

const VALUE: Spelling<number> = {
  read(text) {
    const value = isBlank(text) ? 0 : parseValue(text, language.value);
    return value === undefined ? fail(text) : ok(value);
  },
  write: (value) => String(value).replace('.', decimalMark(language.value)),
};

/** Values past the size are kept, for when it grows again. */
const schema = v.object({
  size: whole(0, MASK_BITS),
  values: v.pipe(v.array(v.union([v.number(), v.string()])), v.maxLength(MASK_BITS)),
});
const asTyped = v.pipe(
  v.array(respelled(parseValue)),
  v.transform((values) => ({ size: values.length, values })),
);
const vector = new Stored(versioned({ name: 'nulos', schema, upgrades: [asTyped] }), () => ({
  size: 8,
  values: [0, 5, 0, 7, 0, 0, -2, 0],
}));

/** Eight to a row, or half as many each time that the longest value doubles, so that a phone shows it whole. */
function columnsFor(typed: readonly Typed<number>[]): number {
  const longest = Math.max(...typed.map((value) => String(value).length));
  return [8, 4, 2].find((columns) => columns * longest <= CHARACTERS_A_ROW) ?? 1;
}

function Cell({ index, typed }: { readonly index: number; readonly typed: Typed<number> }): VNode {
  const labels = inLanguage(webGamesMessages).nulos;
  const withValue = (next: Typed<number>): typeof vector.value => ({
    ...vector.value,
    values: times(MASK_BITS, (place) => (place === index ? next : (vector.value.values[place] ?? 0))),
  });
  const change = (next: Typed<number>): void => void (vector.value = withValue(next));
  const { text, problem, type } = useTyping(VALUE, typed, change, String);
  const isOn = Boolean(valueOf(valueIn(VALUE, typed)));

  function toggle(): void {
    if (typed === 0 || typed === 1) change(1 - typed);
    else changeUndoably(vector, withValue(Number(!isOn)), labels.replaced(index, excerpt(text)));
  }

  return (
    <div>
      <BitLamp label={labels.bit(index)} caption={index} isOn={isOn} onToggle={toggle} />
      <input
        type="text"
        maxLength={24}
        aria-label={labels.value(index)}
        aria-invalid={problem !== undefined}
        value={text}
        onInput={({ currentTarget }) => type(currentTarget.value)}
      />
    </div>
  );
}

export function Screen(): VNode {
  const [messages, labels] = [inLanguage(nulosMessages), inLanguage(webGamesMessages).nulos];
  const { size } = vector.value;
  const typed = times(size, (index) => vector.value.values[index] ?? 0);
  const values = typed.map((value) => valueOf(valueIn(VALUE, value)));
  const bad = values.indexOf(undefined);
  const mask = nulos(values.map((value) => value ?? 0));
  const hexadecimal = mask.toString(16).toUpperCase();
  return (
    <div class="page stack">
      <div class="tiled mask" role="status">
        <p class="small">{labels.mask}</p>
        <p class="figure">{bad === -1 ? mask : '?'}</p>
        <p class="mono">0x{bad === -1 ? hexadecimal.padStart(size / 4, '0') : '?'}</p>
      </div>
      <div class="switches vector" style={{ '--columns': columnsFor(typed) }}>
        {typed.map((value, index) => <Cell key={index} index={index} typed={value} />).toReversed()}
      </div>
      <Problem text={bad === -1 ? '' : labels.invalid(bad, excerpt(String(typed[bad])))} />
      <p class="muted small">{messages.legend}</p>
      <Choice
        label={labels.size}
        value={size}
        options={SIZES}
        name={String}
        onChange={(chosen) => update(vector, { size: chosen })}
      />
    </div>
  );
}
