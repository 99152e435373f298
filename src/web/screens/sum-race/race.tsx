import './race.css';
import type { VNode } from 'preact';
import { replayRace } from '../../../games/sum-race/setup.ts';
import { racerNames } from '../../../messages/programs/sum-race.ts';
import { language } from '../../storage/settings.ts';
import { Board } from './board.tsx';
import { saved } from './saved.ts';
import { Setup } from './setup.tsx';
import { Turns } from './turns.tsx';

export function Screen(): VNode {
  const { setup, dice } = saved.value;
  const race = replayRace(setup, dice ?? []);
  const names = racerNames(setup.racers, language.value);
  return (
    <div class="page wide split">
      <div class="tiled track">
        <Board race={race} names={names} />
      </div>
      {dice === undefined ? <Setup names={names} /> : <Turns race={race} names={names} />}
    </div>
  );
}
