import type { VNode } from 'preact';
import { webRoomMessages } from '../../../messages/online/screens.ts';
import { GAME_NAMES } from '../../../online/protocol/games.ts';
import { Choice } from '../../components/fields.tsx';
import { inLanguage } from '../../storage/settings.ts';
import { GAMES, type FieldsProps } from './games.ts';

const CLOCKS = [0, 15, 30, 60];

export function GameChoice({ settings, onChange }: Omit<FieldsProps, 'names'>): VNode {
  return (
    <Choice
      label={inLanguage(webRoomMessages).game}
      value={settings.game}
      options={GAME_NAMES}
      name={(game) => GAMES[game].title()}
      onChange={(game) => onChange(GAMES[game].usualSettings())}
    />
  );
}

export function SettingsFields({ settings, onChange, names }: FieldsProps): VNode {
  const [messages, game] = [inLanguage(webRoomMessages), GAMES[settings.game]];
  return (
    <>
      <GameChoice settings={settings} onChange={onChange} />
      <game.Fields settings={settings} onChange={onChange} names={names} />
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
