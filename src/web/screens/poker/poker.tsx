import './poker.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { isolated } from '../../../core/bidi.ts';
import { times } from '../../../core/lists.ts';
import { valueOf } from '../../../core/result.ts';
import { whole } from '../../../core/schemas.ts';
import { excerpt, isBlank } from '../../../core/text.ts';
import { versioned } from '../../../core/versioned.ts';
import { AGE, parseAge, STARTING_CHIPS } from '../../../games/poker/jogador.ts';
import { BET, DEFAULT_BET, MAX_PLAYERS } from '../../../games/poker/mesa.ts';
import { formatNumber } from '../../../messages/common/catalog.ts';
import { readPositive } from '../../../messages/programs/amounts.ts';
import { pokerMessages } from '../../../messages/programs/poker.ts';
import { webGamesMessages } from '../../../messages/programs/screens.ts';
import { linkTo } from '../../app/router.ts';
import { Form, Stepper, TextField } from '../../components/fields.tsx';
import { ValueField, valueIn, type Spelling, type Typed } from '../../components/value-field.tsx';
import { respelled } from '../../storage/respell.ts';
import { inLanguage, language } from '../../storage/settings.ts';
import { Stored, update } from '../../storage/stored.ts';
import { startNight } from '../night/shelf.ts';

const schema = v.object({
  dealer: v.optional(v.object({ name: v.string(), age: whole(AGE.min, AGE.max) })),
  bet: whole(BET.min, BET.max),
  players: whole(2, MAX_PLAYERS),
});
type Table = v.InferOutput<typeof schema>;
const asTyped = v.pipe(
  v.looseObject({
    name: v.string(),
    age: v.string(),
    bet: respelled((text, typedIn) => valueOf(readPositive(text, typedIn))),
  }),
  v.transform(({ name, age, ...table }) => ({
    ...table,
    ...(!isBlank(name) && { dealer: { name, age: parseAge(age) } }),
  })),
);
const seated = new Stored<Table>(versioned({ name: 'poker', schema, upgrades: [asTyped] }), () => ({
  bet: DEFAULT_BET,
  players: MAX_PLAYERS,
}));

const BET_SPELLING: Spelling<number> = { read: (text) => readPositive(text, language.value), write: String };

function TableDrawing({ dealer, bet, players }: Table): VNode {
  const labels = inLanguage(webGamesMessages).poker;
  return (
    <div class="poker" role="status">
      <div class="oval baize">
        {dealer ? (
          <p>
            <span class="figure">{formatNumber(bet, language.value)}</span>
            <br />
            {labels.bet}
          </p>
        ) : (
          <p class="small">{labels.empty}</p>
        )}
      </div>
      {times(players, (seat) => {
        const angle = (2 * Math.PI * seat) / players;
        const isDealer = seat === 0 && dealer !== undefined;
        return (
          <div
            key={seat}
            class={isDealer ? 'chair dealer' : 'chair'}
            aria-hidden={!isDealer}
            style={{ left: `${50 - 44 * Math.sin(angle)}%`, top: `${48 + 39 * Math.cos(angle)}%` }}
          >
            {isDealer ? (
              <>
                <i>D</i>
                <span>
                  <b>
                    <span>{isolated(excerpt(dealer.name))}</span>, {dealer.age}
                  </b>
                  {formatNumber(STARTING_CHIPS, language.value)} {labels.chips}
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
  const [messages, labels] = [inLanguage(pokerMessages), inLanguage(webGamesMessages)];
  const { dealer, players } = seated.value;
  const [name, setName] = useState(dealer?.name ?? '');
  const [typedAge, setTypedAge] = useState(String(dealer?.age ?? ''));
  const [typedBet, setTypedBet] = useState<Typed<number>>(seated.value.bet);
  const [wasRefused, setRefused] = useState(false);
  const [age, bet] = [parseAge(typedAge), valueOf(valueIn(BET_SPELLING, typedBet))];
  const ageProblem = isBlank(typedAge) ? messages.blankAge : messages.invalidAge(excerpt(typedAge));

  function sit(): void {
    const isReady = !isBlank(name) && age !== undefined && bet !== undefined;
    setRefused(!isReady);
    if (isReady) update(seated, { dealer: { name: name.trim(), age }, bet });
  }

  return (
    <div class="page wide split">
      <TableDrawing {...seated.value} />
      <div class="stack">
        <Form onSubmit={sit}>
          <TextField
            label={labels.name}
            value={name}
            problem={wasRefused && isBlank(name) ? messages.blankName : undefined}
            onChange={setName}
          />
          <div class="row even">
            <TextField
              label={labels.poker.age}
              value={typedAge}
              numeric
              problem={wasRefused && age === undefined ? ageProblem : undefined}
              onChange={setTypedAge}
            />
            <ValueField
              label={labels.poker.bet}
              spelling={BET_SPELLING}
              value={typedBet}
              keep={String}
              onChange={setTypedBet}
            />
          </div>
          <Stepper
            label={labels.poker.players}
            value={players}
            range={{ min: 2, max: MAX_PLAYERS }}
            onChange={(count) => update(seated, { players: count })}
          />
          <button class={dealer ? 'button' : 'button primary'}>{labels.poker.sit}</button>
        </Form>
        {dealer ? (
          <button
            class="button primary"
            onClick={() => location.assign(linkTo('noite', startNight(dealer.name)))}
          >
            {labels.poker.startNight}
          </button>
        ) : (
          <a class="button" href={linkTo('noite')}>
            {labels.poker.startNight}
          </a>
        )}
        <p class="muted small centred">{labels.poker.night}</p>
      </div>
    </div>
  );
}
