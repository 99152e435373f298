import './entry-fee.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { excerpt, isBlank } from '../../../core/text.ts';
import { versioned } from '../../../core/versioned.ts';
import { parseFields } from '../../../games/entry-fee/entry.ts';
import { DEFAULT_RATE, feeCents, type Pessoa } from '../../../games/entry-fee/pessoa.ts';
import { pessoaSchema } from '../../../games/entry-fee/schema.ts';
import { formatMoney, formatNumber } from '../../../messages/common/catalog.ts';
import { entryFeeMessages } from '../../../messages/programs/entry-fee.ts';
import { pokerMessages } from '../../../messages/programs/poker.ts';
import { webGamesMessages } from '../../../messages/programs/screens.ts';
import { Form, Problem, TextField } from '../../components/fields.tsx';
import { Icon } from '../../components/icon.tsx';
import { inLanguage, language } from '../../storage/settings.ts';
import { Stored } from '../../storage/stored.ts';

const people = new Stored<readonly Pessoa[]>(
  versioned({ name: 'entry-fee', schema: v.array(pessoaSchema) }),
  () => [],
);

function Receipt(): VNode {
  const labels = inLanguage(webGamesMessages).fee;
  const fees = people.value.map((person) => BigInt(feeCents(person)));
  const total = fees.reduce((sum, fee) => sum + fee, 0n);
  return (
    <div class="panel receipt">
      {fees.length === 0 && <p class="muted">{labels.empty}</p>}
      <ul>
        {people.value.map(({ nome, quantia, taxa }, index) => (
          <li key={index} class="row">
            <p>
              <b>{nome}</b>
              <br />
              <span class="muted small">
                {formatNumber(quantia, language.value)} × {taxa}%
              </span>
            </p>
            <b>{formatMoney(fees[index] ?? 0n, language.value)}</b>
            <button
              class="icon-button"
              aria-label={labels.remove(nome)}
              onClick={() => (people.value = people.value.toSpliced(index, 1))}
            >
              <Icon name="close" />
            </button>
          </li>
        ))}
      </ul>
      <p class="row between total" role="status">
        {labels.total}
        <b>{formatMoney(total, language.value)}</b>
      </p>
    </div>
  );
}

export function Screen(): VNode {
  const labels = inLanguage(webGamesMessages);
  const [name, setName] = useState('');
  const [amount, setAmount] = useState('');
  const [rate, setRate] = useState(String(DEFAULT_RATE));
  const [problem, setProblem] = useState('');

  function add(): void {
    if (isBlank(name)) return setProblem(inLanguage(pokerMessages).blankName);
    const person = parseFields(
      [name, amount, isBlank(rate) ? undefined : rate.replaceAll(' ', '')],
      language.value,
    );
    if (!person.ok)
      return setProblem(
        inLanguage(entryFeeMessages).problems[person.problem.code](excerpt(person.problem.text)),
      );
    people.value = [...people.value, person.value];
    for (const clear of [setName, setAmount, setProblem]) clear('');
  }

  return (
    <div class="page stack">
      <Form onSubmit={add}>
        <TextField label={labels.name} value={name} onChange={setName} />
        <div class="row even">
          <TextField label={labels.amount} value={amount} numeric onChange={setAmount} />
          <TextField label={labels.fee.rate} value={rate} numeric onChange={setRate} />
        </div>
        <Problem text={problem} />
        <button class="button primary">{labels.fee.add}</button>
      </Form>
      <Receipt />
    </div>
  );
}
