import type { VNode } from 'preact';
import { times } from '../../../core/lists.ts';
import { LEVELS } from '../../../games/sueca/bots/levels.ts';
import { bySeat, SEATS, type BySeat } from '../../../games/sueca/rules/seats.ts';
import { LENGTHS } from '../../../games/sum-race/board.ts';
import { SKILLS } from '../../../games/sum-race/computer.ts';
import { NO_HANDICAP } from '../../../games/sum-race/handicap.ts';
import { webGamesMessages } from '../../../messages/programs/screens.ts';
import { webRoomMessages } from '../../../messages/online/screens.ts';
import { shellMessages } from '../../../messages/common/shell.ts';
import { webSuecaMessages } from '../../../messages/sueca/screens.ts';
import type { RaceSettings, Settings, SuecaSettings } from '../../../online/protocol/settings.ts';
import { Choice } from '../../components/fields.tsx';
import { setup } from '../../storage/matches.ts';
import { inLanguage } from '../../storage/settings.ts';
import { RulesFields } from '../sueca/rules-fields.tsx';
import { describeHandicap, HandicapFields } from '../sum-race/handicap-fields.tsx';

const GAMES = ['sueca', 'race'] as const;
const CLOCKS = [0, 15, 30, 60];

interface Props<Chosen = Settings> {
  readonly settings: Chosen;
  readonly onChange: (settings: Settings) => void;
}

interface Seated {
  readonly names: BySeat<string | undefined>;
}

export function usualSettings(game: Settings['game']): Settings {
  const shared = { clock: 0, startAt: 0 };
  if (game === 'sueca') return { game, rules: setup.value.rules, level: 3, ...shared };
  return {
    game,
    length: 'short',
    racers: 2,
    skill: 'medium',
    handicaps: bySeat(() => NO_HANDICAP),
    ...shared,
  };
}

export function GameChoice({ settings, onChange }: Props): VNode {
  const { titles } = inLanguage(shellMessages);
  return (
    <Choice
      label={inLanguage(webRoomMessages).game}
      value={settings.game}
      options={GAMES}
      name={(game) => (game === 'sueca' ? titles.sueca : titles.soma)}
      onChange={(game) => onChange(usualSettings(game))}
    />
  );
}

function SuecaFields({ settings, onChange }: Props<SuecaSettings>): VNode {
  const labels = inLanguage(webSuecaMessages).setup;
  return (
    <>
      <Choice
        label={labels.level}
        value={settings.level}
        options={LEVELS}
        name={(level) => labels.levels[level]}
        onChange={(level) => onChange({ ...settings, level })}
      />
      <RulesFields rules={settings.rules} onChange={(rules) => onChange({ ...settings, rules })} />
    </>
  );
}

function RaceFields({ settings, onChange, names }: Props<RaceSettings> & Seated): VNode {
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
        options={times(SEATS.length, (index) => index + 1)}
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

export function SettingsFields({ settings, onChange, names }: Props & Seated): VNode {
  const messages = inLanguage(webRoomMessages);
  return (
    <>
      <GameChoice settings={settings} onChange={onChange} />
      {settings.game === 'sueca' ? (
        <SuecaFields settings={settings} onChange={onChange} />
      ) : (
        <RaceFields settings={settings} onChange={onChange} names={names} />
      )}
      <Choice
        label={messages.clock}
        value={settings.clock}
        options={CLOCKS.includes(settings.clock) ? CLOCKS : [...CLOCKS, settings.clock]}
        name={(seconds) => (seconds === 0 ? messages.noClock : `${seconds} s`)}
        onChange={(clock) => onChange({ ...settings, clock })}
      />
    </>
  );
}
