import './poker.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { parseAmount } from '../../../core/amount.ts';
import { isWholeIn } from '../../../core/checks.ts';
import { times } from '../../../core/lists.ts';
import { whole } from '../../../core/schemas.ts';
import { excerpt, isBlank } from '../../../core/text.ts';
import { versioned } from '../../../core/versioned.ts';
import { Jogador, parseAge } from '../../../games/poker/jogador.ts';
import { BET, DEFAULT_BET, MAX_PLAYERS, Mesa } from '../../../games/poker/mesa.ts';
import { formatNumber } from '../../../messages/common/catalog.ts';
import { entryFeeMessages } from '../../../messages/programs/entry-fee.ts';
import { pokerMessages } from '../../../messages/programs/poker.ts';
import { webGamesMessages } from '../../../messages/programs/screens.ts';
import { Form, Stepper, TextField } from '../../components/fields.tsx';
import { inLanguage, language } from '../../storage/settings.ts';
import { Stored, update } from '../../storage/stored.ts';

const schema = v.object({
  name: v.string(),
  age: v.string(),
  bet: v.string(),
  players: whole(2, MAX_PLAYERS),
});
type Fields = v.InferOutput<typeof schema>;

const seated = new Stored(versioned({ name: 'poker', schema }), () => ({
  name: '',
  age: '',
  bet: String(DEFAULT_BET),
  players: MAX_PLAYERS,
}));

/** The table that the fields describe, or what is wrong with each of them. */
function readFields({ name, age, bet }: Fields): {
  table?: Mesa;
  problems: Partial<Record<keyof Fields, string | undefined>>;
} {
  const [messages, amounts] = [inLanguage(pokerMessages), inLanguage(entryFeeMessages).problems];
  const [years, size] = [parseAge(age), parseAmount(bet, language.value)];
  const isBet = size.ok && isWholeIn(size.value, BET);
  if (!isBlank(name) && years !== undefined && isBet)
    return { table: new Mesa(size.value, new Jogador(name, years)), problems: {} };
  return {
    problems: {
      name: isBlank(name) ? messages.blankName : undefined,
      age: years === undefined ? messages.invalidAge(excerpt(age)) : undefined,
      bet: isBet ? undefined : amounts[size.ok ? 'zero-amount' : size.problem](excerpt(bet)),
    },
  };
}

function TableDrawing(fields: Fields): VNode {
  const [{ table }, { players }] = [readFields(fields), fields];
  const labels = inLanguage(webGamesMessages).poker;
  return (
    <div class="poker" role="status">
      <div class="oval baize">
        {table ? (
          <p>
            <span class="figure">{formatNumber(table.tamanhoAposta, language.value)}</span>
            <br />
            {labels.bet}
          </p>
        ) : (
          <p class="small">{labels.empty}</p>
        )}
      </div>
      {times(players, (seat) => {
        const angle = (2 * Math.PI * seat) / players;
        const dealer = seat === 0 ? table?.dealerAtual : undefined;
        return (
          <div
            key={seat}
            class={dealer ? 'chair dealer' : 'chair'}
            aria-hidden={!dealer}
            style={{ left: `${50 - 44 * Math.sin(angle)}%`, top: `${48 + 39 * Math.cos(angle)}%` }}
          >
            {dealer ? (
              <>
                <i>D</i>
                <span>
                  <b>
                    {excerpt(dealer.nome)}, {dealer.idade}
                  </b>
                  {formatNumber(dealer.quantidadeFichas, language.value)} {labels.chips}
                </span>
              </>
            ) : (
              seat + 1
            )}
          </div>
        );
      })}
    </div>
  );
}

export function Screen(): VNode {
  const labels = inLanguage(webGamesMessages);
  const [fields, setFields] = useState(seated.value);
  const [showsProblems, setShowsProblems] = useState(false);
  const { players } = seated.value;
  const { table, problems } = readFields(fields);
  const field = (key: 'name' | 'age' | 'bet', label: string): VNode => (
    <TextField
      label={label}
      value={fields[key]}
      numeric={key !== 'name'}
      problem={showsProblems ? problems[key] : undefined}
      onChange={(text) => setFields({ ...fields, [key]: text })}
    />
  );

  function sit(): void {
    setShowsProblems(table === undefined);
    if (table) seated.value = { ...fields, players };
  }

  return (
    <div class="page wide split">
      <TableDrawing {...seated.value} />
      <Form onSubmit={sit}>
        {field('name', labels.name)}
        <div class="row even">
          {field('age', labels.poker.age)}
          {field('bet', labels.poker.bet)}
        </div>
        <Stepper
          label={labels.poker.players}
          value={players}
          range={{ min: 2, max: MAX_PLAYERS }}
          onChange={(count) => update(seated, { players: count })}
        />
        <button class="button primary">{labels.poker.sit}</button>
      </Form>
    </div>
  );
}
