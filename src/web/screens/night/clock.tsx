import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import {
  levelAt,
  stepLevel,
  toggleClock,
  type Clock,
  type Schedule,
} from '../../../events/poker-night/blinds.ts';
import { formatNumber } from '../../../messages/common/catalog.ts';
import { nightMessages } from '../../../messages/events/poker-night.ts';
import { Icon } from '../../components/icon.tsx';
import { ArmAlarm, KeepAwake } from '../../device/notes.tsx';
import { inLanguage, language } from '../../storage/settings.ts';
import { playSound } from '../../device/sound.ts';

export function formatBlinds(small: number): string {
  return `${formatNumber(small, language.value)} / ${formatNumber(2 * small, language.value)}`;
}

export function formatTime(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

interface Face {
  readonly schedule: Schedule;
  readonly level: number;
  readonly left: number | null;
}

export function ClockFace({ schedule: { smallBlinds, levelMs }, level, left }: Face): VNode {
  const labels = inLanguage(nightMessages);
  const [blind = 0, next] = smallBlinds.slice(level);
  return (
    <>
      <p role="status">
        {labels.level(level + 1)}
        <b class="blinds">{formatBlinds(blind)}</b>
      </p>
      <p class="time" role="timer">
        {left === null ? '∞' : formatTime(left)}
      </p>
      <div class="time-left">
        <i style={{ width: `${(100 * (left ?? levelMs)) / levelMs}%` }} />
      </div>
      <p>{next === undefined ? labels.lastLevel : labels.next(formatBlinds(next))}</p>
    </>
  );
}

interface Props {
  readonly schedule: Schedule;
  readonly clock: Clock;
  readonly onChange: (clock: Clock) => void;
}

/** The timer only asks for a redraw. The time itself is worked out from the time of day. */
export function BlindClock({ schedule, clock, onChange }: Props): VNode {
  const labels = inLanguage(nightMessages);
  const [, redraw] = useState(0);
  const isRunning = clock.since !== null;
  const { level, left } = levelAt(schedule, clock, Date.now());
  const heard = useRef(level);

  useEffect(() => {
    const timer = isRunning ? setInterval(() => redraw(Date.now()), 250) : undefined;
    return () => clearInterval(timer);
  }, [isRunning]);
  useEffect(() => {
    if (isRunning && level > heard.current) playSound('alarm', true);
    heard.current = level;
  }, [level]);

  const jump = (by: 1 | -1): void => onChange(stepLevel(schedule, clock, by, Date.now()));
  return (
    <section class="tiled blind-clock stack centred">
      <ClockFace schedule={schedule} level={level} left={left} />
      <div class="row">
        <button
          class="icon-button"
          aria-label={labels.previousLevel}
          aria-disabled={level === 0}
          onClick={() => jump(-1)}
        >
          <Icon name="back" />
        </button>
        <button class="button gold grow" onClick={() => onChange(toggleClock(clock, Date.now()))}>
          {isRunning ? labels.pause : labels.run}
        </button>
        <button
          class="icon-button"
          aria-label={labels.nextLevel}
          aria-disabled={left === null}
          onClick={() => jump(1)}
        >
          <Icon name="forward" />
        </button>
      </div>
      <ArmAlarm isOn={isRunning} />
      <KeepAwake isOn={isRunning} />
    </section>
  );
}
