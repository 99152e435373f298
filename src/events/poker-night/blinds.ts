// The blind schedule and its clock. The time of day is an argument, so a reload or a sleeping screen changes nothing.
import { at, times } from '../../core/lists.ts';
import { STARTING_CHIPS } from '../../games/poker/jogador.ts';

/** Multiples of the first small blind, so that the case's chips can always pay them. */
const LADDER = [1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50, 60, 80, 100, 120, 150, 200, 300];
const MOST_LEVELS = 10;
const OVERTIME_LEVELS = 3;
/** A game tends to end when all its chips make about this many big blinds. */
const BIG_BLINDS_AT_END = 20;

export interface Schedule {
  /** The big blind is double. The last level never ends. */
  readonly smallBlinds: readonly number[];
  readonly levelMs: number;
}

export function scheduleBlinds(players: number, minutes: number, firstBlind: number): Schedule {
  const last = (players * STARTING_CHIPS) / BIG_BLINDS_AT_END / 2;
  const top = Math.max(
    2,
    LADDER.findIndex((multiple) => multiple * firstBlind >= last),
  );
  const levels = Math.min(MOST_LEVELS, top + 1);
  const rungs = [
    ...times(levels, (level) => Math.round((level * top) / (levels - 1))),
    ...times(OVERTIME_LEVELS, (level) => top + 2 * (level + 1)),
  ];
  return {
    smallBlinds: rungs.map((rung) => at(LADDER, rung) * firstBlind),
    levelMs: 1000 * Math.round((minutes * 60) / levels),
  };
}

export interface Clock {
  /** Milliseconds played before `since`. */
  readonly elapsed: number;
  /** When it was last started; null while paused. */
  readonly since: number | null;
  /** By level, the time played in it when it was left by hand, with which it is taken up again. */
  readonly interrupted?: Readonly<Record<string, number>> | undefined;
}

function elapsedAt({ elapsed, since }: Clock, now: number): number {
  return elapsed + (since === null ? 0 : Math.max(0, now - since));
}

export function toggleClock(clock: Clock, now: number): Clock {
  return { ...clock, elapsed: elapsedAt(clock, now), since: clock.since === null ? now : null };
}

/** The level, and the milliseconds played and left in it. `left` is null on the last level. */
export function levelAt(
  { smallBlinds, levelMs }: Schedule,
  clock: Clock,
  now: number,
): { level: number; played: number; left: number | null } {
  const elapsed = elapsedAt(clock, now);
  const level = Math.min(smallBlinds.length - 1, Math.floor(elapsed / levelMs));
  const played = elapsed - level * levelMs;
  return { level, played, left: level === smallBlinds.length - 1 ? null : levelMs - played };
}

/** The next level or the one before, if there is one. Coming back finds a level as it was left. */
export function stepLevel(schedule: Schedule, clock: Clock, by: 1 | -1, now: number): Clock {
  const { level, played } = levelAt(schedule, clock, now);
  if (schedule.smallBlinds[level + by] === undefined) return clock;
  const { [level + by]: resumed = 0, ...others } = clock.interrupted ?? {};
  return {
    elapsed: (level + by) * schedule.levelMs + resumed,
    since: clock.since === null ? null : now,
    interrupted: { ...others, [level]: played },
  };
}
