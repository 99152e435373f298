import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { at } from '../../../core/lists.ts';
import { secureRandom } from '../../../core/random.ts';
import type { Race } from '../../../games/sum-race/race.ts';
import { lastTurnOf, nextStep, type Reply } from '../../../games/sum-race/turn.ts';
import { sumRaceMessages } from '../../../messages/programs/sum-race.ts';
import { webGamesMessages } from '../../../messages/programs/screens.ts';
import { takeFocus } from '../../components/focus.ts';
import { changeUndoably } from '../../components/undo.tsx';
import { inLanguage } from '../../storage/settings.ts';
import { playSound } from '../../device/sound.ts';
import { update } from '../../storage/stored.ts';
import { Flash } from './flash.tsx';
import { Keypad } from './keypad.tsx';
import { TurnOutcome } from './outcome.tsx';
import { atTheStart, saved } from './saved.ts';

export function Turns({ race, names }: { readonly race: Race; readonly names: readonly string[] }): VNode {
  const [messages, labels] = [inLanguage(sumRaceMessages), inLanguage(webGamesMessages).race];
  const { setup, dice = [], asked, last } = saved.value;
  const racer = at(setup.racers, race.player - 1);
  const [flashing, setFlashing] = useState<readonly number[]>();
  const [wasVoid, setVoid] = useState(false);
  const turn = last && lastTurnOf(setup, dice, last);
  const nameOf = (player: number): string => at(names, player - 1);

  // A turn taken in another tab is over here too.
  useEffect(() => {
    if (saved.isFollowing) setFlashing(undefined);
  }, [saved.value]);

  function play(reply?: Reply): void {
    const step = nextStep(race, racer, secureRandom(), reply);
    setVoid(false);
    if (step.type === 'shown') return setFlashing(step.numbers);
    const { numbers, answer, die } = step;
    saved.value = { setup, dice: [...dice, die], last: { numbers, answer } };
    playSound(die === null ? 'wrong' : 'right');
  }

  function endFlash(wasSeen: boolean): void {
    if (wasSeen) update(saved, { asked: flashing });
    setVoid(!wasSeen);
    setFlashing(undefined);
  }

  const restart = (): void => changeUndoably(saved, atTheStart(setup), labels.putAway);
  const isIdle = !flashing && !asked;
  const isOver = race.winner !== null;
  return (
    <div class="stack">
      <div class="stage panel stack">
        <div class="row" role="status">
          {wasVoid && <p class="warn">{labels.voided}</p>}
          {isIdle && !wasVoid && turn && (
            <TurnOutcome
              key={dice.length}
              turn={turn}
              name={nameOf(turn.player)}
              saidBy={at(setup.racers, turn.player - 1).computer && nameOf(turn.player)}
            />
          )}
        </div>
        {flashing && (
          <Flash
            numbers={flashing}
            interval={racer.handicap.interval}
            onDone={() => endFlash(true)}
            onVoid={() => endFlash(false)}
          />
        )}
        {!flashing && (
          <h2 class={`player-${race.winner ?? race.player}`}>
            {race.winner === null ? messages.turn(nameOf(race.player)) : messages.wins(nameOf(race.winner))}
          </h2>
        )}
        {asked && <Keypad onAnswer={(answer) => play({ numbers: asked, answer })} />}
        {isIdle && (
          <button ref={takeFocus} class="button primary" onClick={isOver ? restart : () => play()}>
            {isOver ? labels.newRace : racer.computer ? labels.letPlay : labels.show}
          </button>
        )}
      </div>
      {!isOver && isIdle && (
        <button class="button compact" onClick={restart}>
          {labels.newRace}
        </button>
      )}
    </div>
  );
}
