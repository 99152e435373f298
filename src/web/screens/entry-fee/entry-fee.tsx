import './entry-fee.css';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import * as v from 'valibot';
import { isolated } from '../../../core/bidi.ts';
import { fail, type Result } from '../../../core/result.ts';
import { cleanCell } from '../../../core/sheet/rows.ts';
import { excerpt, isBlank } from '../../../core/text.ts';
import { versioned } from '../../../core/versioned.ts';
import { parseEntry, parseFields } from '../../../games/entry-fee/entry.ts';
import { DEFAULT_RATE, feeCents, type Pessoa } from '../../../games/entry-fee/pessoa.ts';
import { pessoaSchema } from '../../../games/entry-fee/schema.ts';
import { formatMoney, formatNumber } from '../../../messages/common/catalog.ts';
import { describeEntryProblem, entryFeeMessages } from '../../../messages/programs/entry-fee.ts';
import { Form, Problem, TextField } from '../../components/fields.tsx';
import { Icon } from '../../components/icon.tsx';
import { PeopleList } from '../../components/people-list.tsx';
import { changeUndoably } from '../../components/undo.tsx';
import { inLanguage, language } from '../../storage/settings.ts';
import { Stored } from '../../storage/stored.ts';
import { tabValue } from '../../storage/tab-value.ts';

const people = new Stored<readonly Pessoa[]>(
  versioned({ name: 'entry-fee', schema: v.array(pessoaSchema) }),
  () => [],
);

const typed = tabValue(
  versioned({
    name: 'entry-fee-form',
    schema: v.object({ name: v.string(), amount: v.string(), rate: v.string() }),
  }),
  { name: '', amount: '', rate: String(DEFAULT_RATE) },
);

type Field = keyof typeof typed.value;

const FIELDS: readonly Field[] = ['name', 'amount', 'rate'];

function describeShare({ quantia, taxa }: Pessoa): string {
  return `${formatNumber(quantia, language.value)} × ${taxa}%`;
}

function Receipt(): VNode {
  const labels = inLanguage(entryFeeMessages).screen;
  const fees = people.value.map((person) => BigInt(feeCents(person)));
  const total = fees.reduce((sum, fee) => sum + fee, 0n);
  return (
    <div class="panel receipt">
      {fees.length === 0 && <p class="muted">{labels.empty}</p>}
      <ul>
        {people.value.map((person, index) => (
          <li key={index} class="row">
            <p>
              <b>
                <bdi>{person.nome}</bdi>
              </b>
              <br />
              <span class="muted small">{describeShare(person)}</span>
            </p>
            <b>{formatMoney(fees[index] ?? 0n, language.value)}</b>
            <button
              class="icon-button"
              aria-label={labels.remove(person.nome)}
              onClick={() =>
                changeUndoably(
                  people,
                  people.value.toSpliced(index, 1),
                  labels.removed(isolated(person.nome)),
                )
              }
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

function parsePerson(line: string): Result<Pessoa, string> {
  const person = parseEntry(line, language.value);
  return person.ok ? person : fail(describeEntryProblem(person.problem, language.value));
}

export function Screen(): VNode {
  const { screen: labels, problems } = inLanguage(entryFeeMessages);
  const { name, amount, rate } = typed.value;
  const [problem, setProblem] = useState('');
  const page = useRef<HTMLDivElement>(null);

  /** The focus goes to the field that is wanted next: the one at fault, or the next person's name. */
  function ask(next: Field, said: string): void {
    setProblem(said);
    page.current?.querySelectorAll('input')[FIELDS.indexOf(next)]?.focus();
  }

  const field = (which: Field): VNode => (
    <TextField
      label={labels[which]}
      value={typed.value[which]}
      numeric={which !== 'name'}
      onChange={(text) => (typed.value = { ...typed.value, [which]: text })}
    />
  );

  function add(): void {
    if (cleanCell(name) === '') return ask('name', labels.blankName);
    const person = parseFields(
      [cleanCell(name), amount, isBlank(rate) ? undefined : rate.trim()],
      language.value,
    );
    if (!person.ok) {
      const { code, text } = person.problem;
      return ask(code === 'invalid-rate' ? 'rate' : 'amount', problems[code](excerpt(text)));
    }
    people.value = [...people.value, person.value];
    typed.value = { name: '', amount: '', rate };
    ask('name', '');
  }

  return (
    <div ref={page} class="page stack">
      <Form onSubmit={add}>
        {field('name')}
        <div class="row even">
          {field('amount')}
          {field('rate')}
        </div>
        <Problem text={problem} />
        <button class="button primary">{labels.add}</button>
      </Form>
      <PeopleList
        parse={parsePerson}
        describe={(person) => `${isolated(person.nome)}: ${describeShare(person)}`}
        onAdd={(added) => changeUndoably(people, [...people.value, ...added], labels.added(added.length))}
      />
      <Receipt />
    </div>
  );
}
