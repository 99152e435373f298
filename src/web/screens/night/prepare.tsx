import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { parseList } from '../../../core/amount.ts';
import { isWholeIn } from '../../../core/checks.ts';
import { secureRandom } from '../../../core/random.ts';
import { excerpt, tidy } from '../../../core/text.ts';
import { MAX_CHIP_VALUES } from '../../../games/chips/change.ts';
import { feeCents, parseEntry } from '../../../games/entry-fee/index.ts';
import { scheduleBlinds } from '../../../events/poker-night/blinds.ts';
import { shareCase, type Chips } from '../../../events/poker-night/chip-case.ts';
import { MAX_CHIPS } from '../../../events/poker-night/file.ts';
import {
  areValidShares,
  drawSeats,
  feesCents,
  MINUTES,
  PLAYER_COUNT,
  poolCents,
  type Night,
} from '../../../events/poker-night/night.ts';
import { formatMoney } from '../../../messages/common/catalog.ts';
import { entryFeeMessages } from '../../../messages/programs/entry-fee.ts';
import { realCardsMessages } from '../../../messages/events/real-cards.ts';
import { webGamesMessages } from '../../../messages/programs/screens.ts';
import type { Opened } from '../../components/events.tsx';
import { Form, Problem, Stepper, TextField } from '../../components/fields.tsx';
import { Icon } from '../../components/icon.tsx';
import { inLanguage, language } from '../../storage/settings.ts';
import { Stack } from '../chips/stack.tsx';

const MINUTES_A_STEP = 10;

export const money = (cents: number): string => formatMoney(cents, language.value);

function Players({ event: night, onChange }: Opened<Night>): VNode {
  const [labels, { fee }] = [inLanguage(realCardsMessages).night, inLanguage(webGamesMessages)];
  const [line, setLine] = useState('');
  const [problem, setProblem] = useState('');

  function add(): void {
    const person = parseEntry(tidy(line), language.value);
    if (!person.ok)
      return setProblem(
        inLanguage(entryFeeMessages).problems[person.problem.code](excerpt(person.problem.text)),
      );
    if (night.players.length === PLAYER_COUNT.max) return setProblem(labels.needPlayers);
    onChange({ ...night, players: [...night.players, person.value] });
    setLine('');
    setProblem('');
  }

  return (
    <Form class="panel stack" onSubmit={add}>
      <h2>{labels.players}</h2>
      <ul class="ledger">
        {night.players.map((person, index) => (
          <li key={index} class="row">
            <p class="grow">
              <b>{person.nome}</b>{' '}
              <span class="muted small">
                {labels.pays(money(100 * person.quantia), money(feeCents(person)))}
              </span>
            </p>
            <button
              type="button"
              class="icon-button"
              aria-label={fee.remove(person.nome)}
              onClick={() => onChange({ ...night, players: night.players.toSpliced(index, 1) })}
            >
              <Icon name="close" />
            </button>
          </li>
        ))}
      </ul>
      <TextField
        label={labels.entry}
        value={line}
        placeholder="Ana 20"
        problem={problem}
        onChange={setLine}
      />
      <button class="button">{fee.add}</button>
    </Form>
  );
}

/** A whole number that is kept as soon as it is valid, while its text stays as typed. */
function WholeField({
  label,
  value,
  min,
  onChange,
}: {
  readonly label: string;
  readonly value: number;
  readonly min: number;
  readonly onChange: (value: number) => void;
}): VNode {
  const [text, setText] = useState(String(value));
  const read = (typed: string): number | undefined =>
    parseList(typed, language.value).find(
      (number, _, { length }) => length === 1 && isWholeIn(number, { min, max: MAX_CHIPS }),
    );

  function type(typed: string): void {
    setText(typed);
    onChange(read(typed) ?? value);
  }

  return (
    <TextField
      label={label}
      value={text}
      numeric
      maxLength={6}
      problem={read(text) === undefined ? `${min}…${MAX_CHIPS}` : undefined}
      onChange={type}
    />
  );
}

function ChipCase({ event: night, onChange }: Opened<Night>): VNode {
  const labels = inLanguage(realCardsMessages).night;
  const { chipCase } = night;
  const setCase = (changed: readonly Chips[]): void => onChange({ ...night, chipCase: changed });
  return (
    <>
      <h2>{labels.chipCase}</h2>
      {chipCase.map((chips, index) => (
        <div key={`${index} of ${chipCase.length}`} class="chip-row">
          <WholeField
            label={labels.value}
            value={chips.value}
            min={1}
            onChange={(value) => setCase(chipCase.with(index, { ...chips, value }))}
          />
          <WholeField
            label={labels.count}
            value={chips.count}
            min={0}
            onChange={(count) => setCase(chipCase.with(index, { ...chips, count }))}
          />
          <button
            class="icon-button"
            aria-label={inLanguage(webGamesMessages).fee.remove(String(chips.value))}
            onClick={() => setCase(chipCase.toSpliced(index, 1))}
          >
            <Icon name="close" />
          </button>
        </div>
      ))}
      {chipCase.length < MAX_CHIP_VALUES && (
        <button class="button compact" onClick={() => setCase([...chipCase, { value: 25, count: 0 }])}>
          {labels.addValue}
        </button>
      )}
    </>
  );
}

export function StartingStack({ stack }: { readonly stack: readonly Chips[] }): VNode {
  return (
    <div class="baize chip-table starting-stack">
      <p class="centred">{inLanguage(realCardsMessages).night.each}</p>
      <ul>
        {stack.map((chips, colour) => (
          <Stack key={chips.value} {...chips} colour={colour} />
        ))}
      </ul>
    </div>
  );
}

export function Prepare(opened: Opened<Night>): VNode {
  const { event: night, onChange } = opened;
  const labels = inLanguage(realCardsMessages).night;
  const [sharesText, setSharesText] = useState(night.shares.join(', '));
  const [wasTried, setTried] = useState(false);
  const players = Math.max(PLAYER_COUNT.min, night.players.length);
  const stacks = useMemo(() => shareCase(night.chipCase, players), [night.chipCase, players]);
  const readShares = (text: string): number[] =>
    parseList(text.replaceAll('%', '').replaceAll('/', ','), language.value);
  const areSharesValid = areValidShares(
    readShares(sharesText),
    night.players.length < PLAYER_COUNT.min || !wasTried ? PLAYER_COUNT.max : players,
  );
  const shortage = stacks.ok
    ? ''
    : labels.short[stacks.problem.code](stacks.problem.missing.count, stacks.problem.missing.value);

  function typeShares(text: string): void {
    setSharesText(text);
    if (areValidShares(readShares(text), PLAYER_COUNT.max)) onChange({ ...night, shares: readShares(text) });
  }

  function start(): void {
    setTried(true);
    if (
      !stacks.ok ||
      night.players.length < PLAYER_COUNT.min ||
      !areValidShares(readShares(sharesText), players)
    )
      return;
    onChange({
      ...night,
      game: drawSeats(night, scheduleBlinds(players, night.minutes, stacks.value.smallBlind), secureRandom()),
    });
  }

  return (
    <>
      <Players {...opened} />
      <section class="panel stack">
        <ChipCase {...opened} />
        {stacks.ok && <StartingStack stack={stacks.value.stack} />}
        <Problem text={shortage} />
      </section>
      <Stepper
        label={labels.minutes}
        value={night.minutes / MINUTES_A_STEP}
        range={{ min: MINUTES.min / MINUTES_A_STEP, max: MINUTES.max / MINUTES_A_STEP }}
        format={() => String(night.minutes)}
        onChange={(steps) => onChange({ ...night, minutes: Math.round(steps) * MINUTES_A_STEP })}
      />
      <TextField
        label={labels.shares}
        value={sharesText}
        problem={areSharesValid ? undefined : labels.badShares}
        onChange={typeShares}
      />
      <p>{labels.pool(money(poolCents(night)), money(feesCents(night)))}</p>
      <Problem
        text={
          wasTried && night.players.length < PLAYER_COUNT.min ? labels.needPlayers : wasTried ? shortage : ''
        }
      />
      <button class="button primary" onClick={start}>
        {labels.start}
      </button>
    </>
  );
}
