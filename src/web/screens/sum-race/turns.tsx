import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { at } from '../../../core/lists.ts';
import { secureRandom } from '../../../core/random.ts';
import type { Race } from '../../../games/sum-race/race.ts';
import { nextStep, turnOf, type Reply, type Turn } from '../../../games/sum-race/turn.ts';
import { sumRaceMessages } from '../../../messages/programs/sum-race.ts';
import { webGamesMessages } from '../../../messages/programs/screens.ts';
import { takeFocus } from '../../components/focus.ts';
import { inLanguage } from '../../storage/settings.ts';
import { playSound } from '../../device/sound.ts';
import { update } from '../../storage/stored.ts';
import { Flash } from './flash.tsx';
import { Keypad } from './keypad.tsx';
import { TurnOutcome } from './outcome.tsx';
import { resetRace, saved } from './saved.ts';

type Phase =
  | { readonly name: 'waiting' | 'void' }
  | { readonly name: 'flashing' | 'asking'; readonly numbers: readonly number[] };

export function Turns({ race, names }: { readonly race: Race; readonly names: readonly string[] }): VNode {
  const [messages, labels] = [inLanguage(sumRaceMessages), inLanguage(webGamesMessages).race];
  const { setup, dice = [] } = saved.value;
  const racer = at(setup.racers, race.player - 1);
  const [phase, setPhase] = useState<Phase>({ name: 'waiting' });
  const [last, setLast] = useState<Turn>();
  const nameOf = (player: number): string => at(names, player - 1);

  // A turn answered in another tab is over here too.
  useEffect(() => {
    if (saved.isFollowing) setPhase({ name: 'waiting' });
  }, [dice.length]);

  function play(reply?: Reply): void {
    const step = nextStep(race, racer, secureRandom(), reply);
    if (step.type === 'shown') return setPhase({ name: 'flashing', numbers: step.numbers });
    setPhase({ name: 'waiting' });
    setLast(turnOf(race, step, step.die));
    update(saved, { dice: [...dice, step.die] });
    playSound(step.die === null ? 'wrong' : 'right');
  }

  const isIdle = phase.name === 'waiting' || phase.name === 'void';
  const isOver = race.winner !== null;
  return (
    <div class="stack">
      <div class="stage panel stack">
        <div class="row" role="status">
          {phase.name === 'void' && <p class="warn">{labels.voided}</p>}
          {phase.name === 'waiting' && last && (
            <TurnOutcome
              key={dice.length}
              turn={last}
              name={nameOf(last.player)}
              saidBy={setup.racers[last.player - 1]?.computer && nameOf(last.player)}
            />
          )}
        </div>
        {phase.name === 'flashing' && (
          <Flash
            numbers={phase.numbers}
            interval={racer.handicap.interval}
            onDone={() => setPhase({ ...phase, name: 'asking' })}
            onVoid={() => setPhase({ name: 'void' })}
          />
        )}
        {phase.name === 'asking' && (
          <Keypad onAnswer={(answer) => play({ numbers: phase.numbers, answer })} />
        )}
        {isIdle && (
          <>
            <h2 class={`player-${race.winner ?? race.player}`}>
              {race.winner === null ? messages.turn(nameOf(race.player)) : messages.wins(nameOf(race.winner))}
            </h2>
            <button ref={takeFocus} class="button primary" onClick={() => (isOver ? resetRace() : play())}>
              {isOver ? labels.newRace : racer.computer ? labels.letPlay : labels.show}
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
