import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { webRoomMessages } from '../../../messages/online/screens.ts';
import { GAME_NAMES, type Settings } from '../../../online/protocol/games.ts';
import { Choice } from '../../components/fields.tsx';
import { inLanguage } from '../../storage/settings.ts';
import { ClockChoice } from './clock-choice.tsx';
import { GAMES, type FieldsProps } from './games.ts';

interface Props extends FieldsProps {
  /** The other games' settings, as they were left. */
  readonly shelved?: readonly Settings[] | undefined;
}

export function GameChoice({ settings, shelved, onChange }: Omit<Props, 'names'>): VNode {
  const { clock, startAt } = settings;
  // The room's may still be on their way back.
  const [left, setLeft] = useState<readonly Settings[]>([]);
  function change(game: Settings['game']): void {
    const earlier = [...(shelved ?? []), ...left].find((other) => other.game === game);
    setLeft([settings, ...left.filter((other) => other.game !== settings.game)]);
    onChange({ ...(earlier ?? GAMES[game].usualSettings()), clock, startAt });
  }
  return (
    <Choice
      label={inLanguage(webRoomMessages).game}
      value={settings.game}
      options={GAME_NAMES}
      name={(game) => GAMES[game].title()}
      onChange={change}
    />
  );
}

export function SettingsFields({ settings, shelved, onChange, names }: Props): VNode {
  const game = GAMES[settings.game];
  return (
    <>
      <GameChoice settings={settings} shelved={shelved} onChange={onChange} />
      <game.Fields settings={settings} onChange={onChange} names={names} />
      <ClockChoice clock={settings.clock} onChange={(clock) => onChange({ ...settings, clock })} />
    </>
  );
}
