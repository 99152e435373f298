import '../sum-race/stage.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { at } from '../../../core/lists.ts';
import { replayRace } from '../../../games/sum-race/setup.ts';
import { lastTurnOf } from '../../../games/sum-race/turn.ts';
import { sumRaceMessages } from '../../../messages/programs/sum-race.ts';
import { webGamesMessages } from '../../../messages/programs/screens.ts';
import { webRoomMessages } from '../../../messages/online/screens.ts';
import type { RaceTable } from '../../../online/protocol/race.ts';
import { takeFocus } from '../../components/focus.ts';
import { inLanguage } from '../../storage/settings.ts';
import { playSound } from '../../device/sound.ts';
import { Board } from '../sum-race/board.tsx';
import { Flash } from '../sum-race/flash.tsx';
import { Keypad } from '../sum-race/keypad.tsx';
import { TurnOutcome } from '../sum-race/outcome.tsx';
import { Afterwards } from './votes.tsx';
import { Countdown } from './countdown.tsx';
import { namesAt } from './names.ts';
import { Reactions } from './reactions.tsx';
import type { RoomProps } from './session.ts';
import { recallTab, rememberShown } from './tab.ts';

interface Props extends RoomProps {
  readonly table: RaceTable;
  readonly onMenu: () => void;
}

/** Everyone sees the numbers, so that they can add along. */
export function RaceRoom({ room, view, table, onMenu }: Props): VNode {
  const [messages, words, labels] = [
    inLanguage(webRoomMessages),
    inLanguage(sumRaceMessages),
    inLanguage(webGamesMessages).race,
  ];
  const { serial, setup, dice, numbers, lanes, last } = table;
  const race = replayRace(setup, dice);
  const names = lanes.map((seat) => namesAt(view, [seat]));
  const [name, { handicap }] = [at(names, race.player - 1), at(setup.racers, race.player - 1)];
  const isOver = view.phase === 'over';
  const isMyTurn = !isOver && lanes[race.player - 1] === view.you;
  // Numbers that were shown before this page opened would be seen twice, so unless this tab saw them out they count
  // as missed.
  const [showing, setShowing] = useState(() => ({
    serial,
    end: recallTab(room.code)?.shown === serial ? 'seen' : 'missed',
  }));
  const phase = numbers === null ? 'waiting' : showing.serial === serial ? showing.end : 'flashing';
  const [firstTurn] = useState(dice.length);
  useEffect(
    () => (dice.length > firstTurn ? playSound(dice.at(-1) ? 'right' : 'wrong') : undefined),
    [dice.length],
  );

  function seeOut(): void {
    rememberShown(room.code, serial);
    setShowing({ serial, end: 'seen' });
  }

  function headline(): string {
    if (race.winner !== null) return words.wins(at(names, race.winner - 1));
    if (isOver) return messages.endedEarly;
    return phase === 'waiting' || isMyTurn ? words.turn(name) : messages.adding(name);
  }

  const turn = last && lastTurnOf(setup, dice, last);
  const mover = turn ? at(names, turn.player - 1) : '';
  const isAsked = isMyTurn && phase === 'seen';
  return (
    <div class="page wide split">
      <div>
        <div class="tiled track">
          <Board race={race} names={names} />
        </div>
        <ol class="row wrap small racers">
          {names.map((racer, index) => (
            <li key={index} class={`player-${index + 1}`}>
              {index + 1} · <bdi>{racer}</bdi>
            </li>
          ))}
        </ol>
      </div>
      <div class="stack">
        <div class="stage panel stack">
          <div class="row" role="status">
            {isMyTurn && phase === 'missed' && <p class="warn">{labels.voided}</p>}
            {phase === 'waiting' && turn && (
              <TurnOutcome
                key={dice.length}
                turn={turn}
                name={mover}
                saidBy={last.byBot ? messages.botFor(mover) : mover}
              />
            )}
          </div>
          {phase === 'flashing' && numbers && (
            <Flash
              key={serial}
              numbers={numbers}
              interval={handicap.interval}
              onDone={seeOut}
              onVoid={() => setShowing({ serial, end: 'missed' })}
            />
          )}
          {isAsked && <Keypad onAnswer={(answer) => room.send({ type: 'answer', serial, answer })} />}
          {phase !== 'flashing' && !isAsked && (
            <>
              <h2 class={`player-${race.winner ?? race.player}`}>{headline()}</h2>
              {isMyTurn && (
                <button
                  ref={takeFocus}
                  class="button primary"
                  onClick={() => room.send({ type: 'show', serial })}
                >
                  {labels.show}
                </button>
              )}
            </>
          )}
          {phase !== 'flashing' && <Countdown deadline={room.deadline} />}
          {isOver && <Afterwards room={room} view={view} />}
        </div>
        {phase === 'waiting' && <Reactions room={room} view={view} />}
        <button class="button compact" onClick={onMenu}>
          {messages.menu}
        </button>
      </div>
    </div>
  );
}
