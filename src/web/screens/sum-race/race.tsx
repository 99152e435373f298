import './race.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { secureRandom } from '../../../core/random.ts';
import { whole } from '../../../core/schemas.ts';
import { areValidObstacles, drawObstacles } from '../../../games/sum-race/board.ts';
import {
  drawNumbers,
  newRace,
  playTurn,
  rollFor,
  type Race,
  type Turn,
} from '../../../games/sum-race/race.ts';
import { formatNumber } from '../../../messages/catalog.ts';
import { describeTurn, sumRaceMessages } from '../../../messages/sum-race.ts';
import { webGamesMessages } from '../../../messages/web-games.ts';
import { Choice, Form, TextField } from '../../components/fields.tsx';
import { takeFocus } from '../../components/focus.ts';
import { inLanguage, language } from '../../state/settings.ts';
import { playSound } from '../../state/sound.ts';
import { Stored, update } from '../../state/stored.ts';
import { isVisible } from '../../state/visibility.ts';
import { Board, Die } from './board.tsx';
import { Flash } from './flash.tsx';
import { Keypad } from './keypad.tsx';

/** The quickest stays under three flashes a second. */
const INTERVALS = [2000, 1500, 1000, 700, 400];

const schema = v.object({
  names: v.tuple([v.string(), v.string()]),
  interval: whole(1, 60_000),
  obstacles: v.pipe(
    v.array(v.number()),
    v.check((squares) => areValidObstacles(squares)),
  ),
  /** A race is its rolls, with null for a wrong sum. Missing until it starts. */
  dice: v.optional(v.array(v.nullable(whole(1, 6)))),
});

const saved = new Stored<v.InferOutput<typeof schema>>('race', schema, () => ({
  names: ['', ''],
  interval: 1000,
  obstacles: drawObstacles(secureRandom()),
}));

function Setup({ names }: { readonly names: readonly string[] }): VNode {
  const labels = inLanguage(webGamesMessages).race;
  const { player } = inLanguage(sumRaceMessages);
  const [first, second] = saved.value.names;
  return (
    <Form onSubmit={() => update(saved, { dice: [] })}>
      <p class="small">{labels.rules}</p>
      <div class="row even">
        <TextField
          label={player(1)}
          value={first}
          placeholder={names[0]}
          maxLength={16}
          onChange={(name) => update(saved, { names: [name, second] })}
        />
        <TextField
          label={player(2)}
          value={second}
          placeholder={names[1]}
          maxLength={16}
          onChange={(name) => update(saved, { names: [first, name] })}
        />
      </div>
      <Choice
        label={labels.pace}
        value={saved.value.interval}
        options={INTERVALS}
        name={(interval) => formatNumber(interval / 1000, language.value, 1)}
        onChange={(interval) => update(saved, { interval })}
      />
      <button class="button primary">{labels.start}</button>
    </Form>
  );
}

function Turns({ race, names }: { readonly race: Race; readonly names: readonly string[] }): VNode {
  const [messages, labels] = [inLanguage(sumRaceMessages), inLanguage(webGamesMessages).race];
  const { dice = [], interval } = saved.value;
  const [asking, setAsking] = useState<{ numbers: readonly number[]; isFlashing: boolean }>();
  const [last, setLast] = useState<Turn>();
  const nameOf = (player: number): string => names[player - 1] ?? '';

  // Numbers missed in a hidden tab, or answered in another, do not count.
  useEffect(() => setAsking(undefined), [dice.length]);
  useEffect(() => setAsking((now) => (now?.isFlashing ? undefined : now)), [isVisible.value]);

  function answer(numbers: readonly number[], sum: number): void {
    const die = rollFor(numbers, sum, secureRandom());
    setAsking(undefined);
    setLast({ before: race, numbers, die });
    update(saved, { dice: [...dice, die] });
    playSound(die === null ? 'wrong' : 'right');
  }

  const outcome = last && describeTurn(last, nameOf(last.before.player), language.value);
  const restart = (): void => update(saved, { dice: undefined, obstacles: drawObstacles(secureRandom()) });
  const show = (): void => setAsking({ numbers: drawNumbers(race, secureRandom()), isFlashing: true });
  return (
    <div class="stack">
      <div class="stage panel stack">
        <div class="row" role="status">
          {!asking && last?.die && <Die key={dice.length} face={last.die} />}
          {!asking && outcome && (
            <p class={{ right: 'good', 'set-back': 'warn', wrong: 'bad' }[outcome.tone]}>{outcome.text}</p>
          )}
        </div>
        {asking?.isFlashing && (
          <Flash
            numbers={asking.numbers}
            interval={interval}
            onDone={() => setAsking({ ...asking, isFlashing: false })}
          />
        )}
        {asking?.isFlashing === false && <Keypad onAnswer={(sum) => answer(asking.numbers, sum)} />}
        {!asking && (
          <>
            <h2 class={`player-${race.winner ?? race.player}`}>
              {race.winner === null ? messages.turn(nameOf(race.player)) : messages.wins(nameOf(race.winner))}
            </h2>
            <button ref={takeFocus} class="button primary" onClick={race.winner === null ? show : restart}>
              {race.winner === null ? labels.show : labels.newRace}
            </button>
          </>
        )}
      </div>
      {race.winner === null && !asking && (
        <button class="button compact" onClick={restart}>
          {labels.newRace}
        </button>
      )}
    </div>
  );
}

export function Screen(): VNode {
  const { obstacles, dice } = saved.value;
  const race = (dice ?? []).reduce<Race>(
    (now, die) => (now.winner === null ? playTurn(now, die) : now),
    newRace(obstacles),
  );
  const names = saved.value.names.map(
    (name, index) => name.trim() || inLanguage(sumRaceMessages).player(index + 1),
  );
  return (
    <div class="page wide split">
      <div class="tiled track">
        <Board race={race} names={names} />
      </div>
      {dice === undefined ? <Setup names={names} /> : <Turns race={race} names={names} />}
    </div>
  );
}
