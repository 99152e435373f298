import type { VNode } from 'preact';
import { bySeat, SEATS } from '../../../games/sueca/rules/seats.ts';
import { LENGTHS } from '../../../games/sum-race/board.ts';
import { SKILLS } from '../../../games/sum-race/computer.ts';
import { NO_HANDICAP } from '../../../games/sum-race/handicap.ts';
import { replayRace } from '../../../games/sum-race/setup.ts';
import { shellMessages } from '../../../messages/common/shell.ts';
import { webRoomMessages } from '../../../messages/online/screens.ts';
import { webGamesMessages } from '../../../messages/programs/screens.ts';
import type { RaceSettings, RaceTable } from '../../../online/protocol/race.ts';
import { Choice } from '../../components/fields.tsx';
import { inLanguage } from '../../storage/settings.ts';
import { describeHandicap, HandicapFields } from '../sum-race/handicap-fields.tsx';
import type { FieldsProps, PageGame } from './games.ts';
import { RaceRoom } from './race-room.tsx';

function RaceFields({ settings, onChange, names }: FieldsProps<RaceSettings>): VNode {
  const labels = inLanguage(webGamesMessages).race;
  const { handicaps } = settings;
  return (
    <>
      <Choice
        label={labels.length}
        value={settings.length}
        options={LENGTHS}
        name={(length) => labels.lengths[length]}
        onChange={(length) => onChange({ ...settings, length })}
      />
      <Choice
        label={inLanguage(webRoomMessages).racers}
        value={settings.racers}
        options={SEATS.map((seat) => seat + 1)}
        name={String}
        onChange={(racers) => onChange({ ...settings, racers })}
      />
      <Choice
        label={labels.skill}
        value={settings.skill}
        options={SKILLS}
        name={(skill) => labels.skills[skill]}
        onChange={(skill) => onChange({ ...settings, skill })}
      />
      {SEATS.filter((seat) => names[seat] !== undefined).map((seat) => (
        <details key={seat}>
          <summary>
            <bdi>{names[seat]}</bdi> · {describeHandicap(handicaps[seat])}
          </summary>
          <div class="stack">
            <HandicapFields
              value={handicaps[seat]}
              onChange={(changed) =>
                onChange({
                  ...settings,
                  handicaps: bySeat((place) => (place === seat ? changed : handicaps[place])),
                })
              }
            />
          </div>
        </details>
      ))}
    </>
  );
}

export const raceGame: PageGame<RaceSettings, RaceTable> = {
  title: () => inLanguage(shellMessages).titles.soma,
  usualSettings() {
    const handicaps = bySeat(() => NO_HANDICAP);
    return { game: 'race', length: 'short', racers: 2, skill: 'medium', handicaps, clock: 0, startAt: 0 };
  },
  lobby: () => ({ direction: 'clockwise' }),
  isAwaited: ({ you }, { setup, dice, lanes }) => lanes[replayRace(setup, dice).player - 1] === you,
  Fields: RaceFields,
  Table: RaceRoom,
};
