import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import {
  jumpToLevel,
  levelAt,
  toggleClock,
  type Clock,
  type Schedule,
} from '../../../events/poker-night/blinds.ts';
import { formatNumber } from '../../../messages/common/catalog.ts';
import { realCardsMessages } from '../../../messages/events/real-cards.ts';
import { Icon } from '../../components/icon.tsx';
import { useWakeLock } from '../../device/wake-lock.ts';
import { inLanguage, language } from '../../storage/settings.ts';
import { playSound } from '../../device/sound.ts';

export function formatBlinds(small: number): string {
  return `${formatNumber(small, language.value)} / ${formatNumber(2 * small, language.value)}`;
}

export function formatTime(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

interface Props {
  readonly schedule: Schedule;
  readonly clock: Clock;
  readonly onChange: (clock: Clock) => void;
}

/** The timer only asks for a redraw. The time itself is worked out from the time of day. */
export function BlindClock({ schedule, clock, onChange }: Props): VNode {
  const labels = inLanguage(realCardsMessages).night;
  const [, redraw] = useState(0);
  const isRunning = clock.since !== null;
  const { level, left } = levelAt(schedule, clock, Date.now());
  const [blind = 0, next] = schedule.smallBlinds.slice(level);
  const heard = useRef(level);
  useWakeLock(isRunning);

  useEffect(() => {
    const timer = isRunning ? setInterval(() => redraw(Date.now()), 250) : undefined;
    return () => clearInterval(timer);
  }, [isRunning]);
  useEffect(() => {
    if (isRunning && level > heard.current) playSound('alarm', true);
    heard.current = level;
  }, [level]);

  function toggle(): void {
    // A phone lets a page make sound later only if it has done so during a tap.
    playSound('card', true);
    onChange(toggleClock(clock, Date.now()));
  }

  const jump = (by: number): void => onChange(jumpToLevel(schedule, clock, level + by, Date.now()));
  return (
    <section class="tiled blind-clock stack centred">
      <p role="status">
        {labels.level(level + 1)}
        <b class="blinds">{formatBlinds(blind)}</b>
      </p>
      <p class="time" role="timer">
        {left === null ? '∞' : formatTime(left)}
      </p>
      {next !== undefined && <p>{labels.next(formatBlinds(next))}</p>}
      <div class="row">
        <button class="icon-button" aria-label={labels.previousLevel} onClick={() => jump(-1)}>
          <Icon name="back" />
        </button>
        <button class="button gold grow" onClick={toggle}>
          {isRunning ? labels.pause : labels.run}
        </button>
        <button class="icon-button" aria-label={labels.nextLevel} onClick={() => jump(1)}>
          <Icon name="forward" />
        </button>
      </div>
    </section>
  );
}
