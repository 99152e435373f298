import './chips.css';
import type { VNode } from 'preact';
import * as v from 'valibot';
import { parseAmount, parseList } from '../../../core/amount.ts';
import { excerpt, isBlank } from '../../../core/text.ts';
import { versioned } from '../../../core/versioned.ts';
import { STANDARD_CHIPS } from '../../../games/chips/change.ts';
import { chipsMessages } from '../../../messages/programs/chips.ts';
import { inputMessages } from '../../../messages/common/input.ts';
import { webGamesMessages } from '../../../messages/programs/screens.ts';
import { TextField } from '../../components/fields.tsx';
import { inLanguage, language } from '../../storage/settings.ts';
import { Stored, update } from '../../storage/stored.ts';
import { calculators } from '../../workers/start.ts';
import { useAnswer, useWorker } from '../../workers/use-worker.ts';
import { Stack } from './stack.tsx';

const form = new Stored(
  versioned({ name: 'chips', schema: v.object({ amount: v.string(), chips: v.string() }) }),
  () => ({
    amount: '289',
    chips: STANDARD_CHIPS.join(', '),
  }),
);

export function Screen(): VNode {
  const [messages, labels] = [inLanguage(chipsMessages), inLanguage(webGamesMessages)];
  const { amount: amountText, chips: chipsText } = form.value;
  const amount = parseAmount(isBlank(amountText) ? '0' : amountText, language.value);
  const wanted = amount.ok ? amount.value : 0;
  const chips = parseList(chipsText, language.value);
  const answer = useAnswer(
    useWorker(calculators),
    `${wanted} ${chips.join()}`,
    async (api) => await api.change(chips, wanted),
  );
  const { values = [], change } = answer?.ok ? answer.value : {};
  const impossible =
    change === null ? messages.cannotMake(wanted, values.toReversed().join(', ')) : undefined;
  return (
    <div class="page stack">
      <TextField
        label={labels.amount}
        value={amountText}
        numeric
        problem={
          amount.ok ? impossible : inLanguage(inputMessages).amount[amount.problem](excerpt(amountText))
        }
        onChange={(text) => update(form, { amount: text })}
      />
      <div class="baize chip-table">
        <p class="total" role="status">
          {amount.ok && change && messages.total(change.amount, change.total)}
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
      <TextField
        label={labels.chips.values}
        value={chipsText}
        problem={answer?.ok === false ? messages.setProblems[answer.problem] : undefined}
        onChange={(text) => update(form, { chips: text })}
      />
    </div>
  );
}
