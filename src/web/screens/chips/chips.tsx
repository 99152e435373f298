import './chips.css';
import type { VNode } from 'preact';
import * as v from 'valibot';
import { MAX_AMOUNT, parseAmount, parseList } from '../../../core/amount.ts';
import type { Language } from '../../../core/language.ts';
import { fail, ok, valueOf } from '../../../core/result.ts';
import { whole } from '../../../core/schemas.ts';
import { isBlank } from '../../../core/text.ts';
import { versioned } from '../../../core/versioned.ts';
import { STANDARD_CHIPS } from '../../../games/chips/change.ts';
import { readAmount } from '../../../messages/programs/amounts.ts';
import { chipsMessages } from '../../../messages/programs/chips.ts';
import { webGamesMessages } from '../../../messages/programs/screens.ts';
import { ValueField, valueIn, type Spelling } from '../../components/value-field.tsx';
import { respelled } from '../../storage/respell.ts';
import { inLanguage, language } from '../../storage/settings.ts';
import { Stored, update } from '../../storage/stored.ts';
import { calculators } from '../../workers/start.ts';
import { useAnswer, useWorker } from '../../workers/use-worker.ts';
import { Stack } from './stack.tsx';

function parseChips(text: string, typedIn: Language): readonly number[] | undefined {
  // A separator at the end is a list still being typed.
  const values = parseList(text.replace(/[,;]\s*$/, ''), typedIn);
  return values.every((value) => value > 0) ? values : undefined;
}

const AMOUNT: Spelling<number> = {
  read: (text) => (isBlank(text) ? ok(0) : readAmount(text, language.value)),
  write: String,
};

const CHIPS: Spelling<readonly number[]> = {
  read(text) {
    const values = parseChips(text, language.value);
    if (values) return ok(values);
    const { setProblems } = inLanguage(chipsMessages);
    return fail(isBlank(text) ? setProblems['no-chips'] : inLanguage(webGamesMessages).chips.badValues);
  },
  write: (values) => values.join(', '),
};

const schema = v.object({
  amount: v.union([whole(0, MAX_AMOUNT), v.string()]),
  chips: v.union([v.pipe(v.array(whole(1, MAX_AMOUNT)), v.readonly()), v.string()]),
});
const asTyped = v.object({
  amount: respelled((text, typedIn) => valueOf(parseAmount(text, typedIn))),
  chips: respelled(parseChips),
});
const form = new Stored(versioned({ name: 'chips', schema, upgrades: [asTyped] }), () => ({
  amount: 289,
  chips: STANDARD_CHIPS,
}));

export function Screen(): VNode {
  const [messages, labels] = [inLanguage(chipsMessages), inLanguage(webGamesMessages)];
  const amount = valueOf(valueIn(AMOUNT, form.value.amount));
  const chips = valueOf(valueIn(CHIPS, form.value.chips));
  const answer = useAnswer(
    useWorker(calculators),
    chips && `${amount} ${chips.join()}`,
    async (api) => await api.change(chips ?? [], amount ?? 0),
  );
  const { values = [], change } = answer?.ok ? answer.value : {};
  return (
    <div class="page stack">
      <ValueField
        label={labels.amount}
        spelling={AMOUNT}
        value={form.value.amount}
        keep={String}
        problem={
          change === null ? messages.cannotMake(amount ?? 0, values.toReversed().join(', ')) : undefined
        }
        onChange={(typed) => update(form, { amount: typed })}
      />
      <div class="baize chip-table">
        <p class="total" role="status">
          {amount !== undefined && change && messages.total(change.amount, change.total)}
        </p>
        <ul>
          {values.map((value, index) => (
            <Stack
              key={value}
              value={value}
              count={change?.chips[value] ?? 0}
              colour={values.length - 1 - index}
            />
          ))}
        </ul>
      </div>
      <ValueField
        label={labels.chips.values}
        spelling={CHIPS}
        value={form.value.chips}
        keep={String}
        keyboard="text"
        problem={answer?.ok === false ? messages.setProblems[answer.problem] : undefined}
        onChange={(typed) => update(form, { chips: typed })}
      />
    </div>
  );
}
