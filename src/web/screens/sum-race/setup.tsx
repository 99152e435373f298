import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { times } from '../../../core/lists.ts';
import { LENGTHS } from '../../../games/sum-race/board.ts';
import { SKILLS } from '../../../games/sum-race/computer.ts';
import { NO_HANDICAP } from '../../../games/sum-race/handicap.ts';
import { PLAYERS } from '../../../games/sum-race/race.ts';
import type { Racer } from '../../../games/sum-race/setup.ts';
import { sumRaceMessages } from '../../../messages/programs/sum-race.ts';
import { webGamesMessages } from '../../../messages/programs/screens.ts';
import { linkTo } from '../../app/router.ts';
import { Choice, Form, TextField, Toggle } from '../../components/fields.tsx';
import { inLanguage } from '../../storage/settings.ts';
import { update } from '../../storage/stored.ts';
import { describeHandicap, HandicapFields } from './handicap-fields.tsx';
import { atTheStart, saved } from './saved.ts';

interface RacerProps {
  readonly player: number;
  readonly racer: Racer;
  readonly placeholder: string | undefined;
  readonly onChange: (racer: Racer) => void;
}

function RacerFields({ player, racer, placeholder, onChange }: RacerProps): VNode {
  const labels = inLanguage(webGamesMessages).race;
  return (
    <li class={`racer panel stack player-${player}`}>
      <TextField
        label={inLanguage(sumRaceMessages).player(player)}
        value={racer.name}
        placeholder={placeholder}
        maxLength={16}
        onChange={(name) => onChange({ ...racer, name })}
      />
      {player > 1 && (
        <Toggle
          label={labels.isComputer}
          value={racer.computer !== undefined}
          onChange={(isOn) => onChange({ ...racer, computer: isOn ? 'medium' : undefined })}
        />
      )}
      {racer.computer && (
        <Choice
          label={labels.skill}
          value={racer.computer}
          options={SKILLS}
          name={(skill) => labels.skills[skill]}
          onChange={(computer) => onChange({ ...racer, computer })}
        />
      )}
      <details>
        <summary>{describeHandicap(racer.handicap)}</summary>
        <div class="stack">
          <HandicapFields value={racer.handicap} onChange={(handicap) => onChange({ ...racer, handicap })} />
        </div>
      </details>
    </li>
  );
}

export function Setup({ names }: { readonly names: readonly string[] }): VNode {
  const labels = inLanguage(webGamesMessages).race;
  const { setup } = saved.value;
  // Racers left out by a smaller number come back with a larger one.
  const known = useRef<readonly Racer[]>([]);
  known.current = [...setup.racers, ...known.current.slice(setup.racers.length)];
  const seat = (racers: readonly Racer[]): void => update(saved, { setup: { ...setup, racers } });
  return (
    <Form onSubmit={() => update(saved, { dice: [] })}>
      <p class="small">{labels.rules}</p>
      <div class="row even">
        <Choice
          label={labels.players}
          value={setup.racers.length}
          options={times(PLAYERS.max, (index) => index + 1)}
          name={String}
          onChange={(count) =>
            seat(times(count, (index) => known.current[index] ?? { name: '', handicap: NO_HANDICAP }))
          }
        />
        <Choice
          label={labels.length}
          value={setup.length}
          options={LENGTHS}
          name={(length) => labels.lengths[length]}
          onChange={(length) => (saved.value = atTheStart({ ...setup, length }))}
        />
      </div>
      <ul class="stack">
        {setup.racers.map((racer, index) => (
          <RacerFields
            key={index}
            player={index + 1}
            racer={racer}
            placeholder={names[index]}
            onChange={(changed) => seat(setup.racers.with(index, changed))}
          />
        ))}
      </ul>
      <button class="button primary">{labels.start}</button>
      <a class="button compact" href={linkTo('treino', 'flash')}>
        {labels.train}
      </a>
    </Form>
  );
}
