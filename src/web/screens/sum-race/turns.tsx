import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { at } from '../../../core/lists.ts';
import { secureRandom } from '../../../core/random.ts';
import { computerAnswer } from '../../../games/sum-race/computer.ts';
import { drawNumbers, rollFor, type Race, type Turn } from '../../../games/sum-race/race.ts';
import { sumRaceMessages } from '../../../messages/programs/sum-race.ts';
import { webGamesMessages } from '../../../messages/programs/screens.ts';
import { takeFocus } from '../../components/focus.ts';
import { inLanguage } from '../../storage/settings.ts';
import { playSound } from '../../device/sound.ts';
import { update } from '../../storage/stored.ts';
import { Flash } from './flash.tsx';
import { Keypad } from './keypad.tsx';
import { Outcome } from './outcome.tsx';
import { resetRace, saved } from './saved.ts';

type Phase =
  | { readonly name: 'waiting' | 'void' }
  | { readonly name: 'flashing' | 'asking'; readonly numbers: readonly number[] };

export function Turns({ race, names }: { readonly race: Race; readonly names: readonly string[] }): VNode {
  const [messages, labels] = [inLanguage(sumRaceMessages), inLanguage(webGamesMessages).race];
  const { setup, dice = [] } = saved.value;
  const { handicap, computer } = at(setup.racers, race.player - 1);
  const [phase, setPhase] = useState<Phase>({ name: 'waiting' });
  const [last, setLast] = useState<{ turn: Turn; said: number | undefined }>();
  const nameOf = (player: number): string => at(names, player - 1);

  // A turn answered in another tab is over here too.
  useEffect(() => {
    if (saved.isFollowing) setPhase({ name: 'waiting' });
  }, [dice.length]);

  function answer(numbers: readonly number[], sum: number): void {
    const die = rollFor(numbers, sum, secureRandom());
    setPhase({ name: 'waiting' });
    setLast({ turn: { before: race, numbers, die }, said: computer && sum });
    update(saved, { dice: [...dice, die] });
    playSound(die === null ? 'wrong' : 'right');
  }

  function takeTurn(): void {
    const numbers = drawNumbers(race, secureRandom(), handicap);
    if (computer) answer(numbers, computerAnswer(numbers, computer, secureRandom(), handicap.interval));
    else setPhase({ name: 'flashing', numbers });
  }

  const isIdle = phase.name === 'waiting' || phase.name === 'void';
  const isOver = race.winner !== null;
  return (
    <div class="stack">
      <div class="stage panel stack">
        <div class="row" role="status">
          {phase.name === 'void' && <p class="warn">{labels.voided}</p>}
          {phase.name === 'waiting' && last && (
            <Outcome key={dice.length} {...last} name={nameOf(last.turn.before.player)} />
          )}
        </div>
        {phase.name === 'flashing' && (
          <Flash
            numbers={phase.numbers}
            interval={handicap.interval}
            onDone={() => setPhase({ ...phase, name: 'asking' })}
            onVoid={() => setPhase({ name: 'void' })}
          />
        )}
        {phase.name === 'asking' && <Keypad onAnswer={(sum) => answer(phase.numbers, sum)} />}
        {isIdle && (
          <>
            <h2 class={`player-${race.winner ?? race.player}`}>
              {race.winner === null ? messages.turn(nameOf(race.player)) : messages.wins(nameOf(race.winner))}
            </h2>
            <button ref={takeFocus} class="button primary" onClick={isOver ? () => resetRace() : takeTurn}>
              {isOver ? labels.newRace : computer ? labels.letPlay : labels.show}
            </button>
          </>
        )}
      </div>
      {!isOver && isIdle && (
        <button class="button compact" onClick={() => resetRace()}>
          {labels.newRace}
        </button>
      )}
    </div>
  );
}
