import type { VNode } from 'preact';
import { webRoomMessages } from '../../../messages/online/screens.ts';
import { Choice } from '../../components/fields.tsx';
import { inLanguage } from '../../storage/settings.ts';

const CLOCKS = [0, 15, 30, 60];

interface Props {
  /** Seconds for a turn, or 0. A terminal may have set any. */
  readonly clock: number;
  readonly onChange: (clock: number) => void;
}

export function ClockChoice({ clock, onChange }: Props): VNode {
  const messages = inLanguage(webRoomMessages);
  return (
    <Choice
      label={messages.clock}
      value={clock}
      options={CLOCKS.includes(clock) ? CLOCKS : [...CLOCKS, clock]}
      name={(seconds) => (seconds === 0 ? messages.noClock : `${seconds} s`)}
      onChange={onChange}
    />
  );
}
