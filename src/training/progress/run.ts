// A timed drill under way. It is plain data, so that a reload, or taking back a Stop, goes on from where it was.
import * as v from 'valibot';
import type { Range } from '../../core/checks.ts';
import { adaptPace } from '../drills/pace.ts';
import { settingsEntries, settingsOf, type Paced, type Settings } from './settings.ts';
import { timeSchema, totalsEntries, type Totals } from './sittings.ts';

const PHASES = ['ready', 'void', 'showing', 'asking', 'marked', 'score'] as const;

/** What the player has done in one round. */
export interface Attempt {
  /** Milliseconds for which the round has shown. */
  readonly shownFor: number;
  /** The value tapped for each card, by its place. */
  readonly calls: readonly (number | null)[];
  /** The answers so far, where a round has several questions. */
  readonly given: readonly number[];
}

export interface Run extends Attempt {
  /** Of its sitting. */
  readonly time: number;
  readonly seed: string;
  /** As they were at the start, whatever another tab does to the profile. Only the pace moves. */
  readonly settings: Settings;
  readonly played: readonly Totals[];
  /** Rounds that did not count. Each used up a draw. */
  readonly voids: number;
  readonly phase: (typeof PHASES)[number];
}

export const runSchema: v.GenericSchema<unknown, Run> = v.object({
  time: timeSchema,
  seed: v.string(),
  settings: v.object(settingsEntries),
  played: v.array(v.object(totalsEntries)),
  voids: v.number(),
  phase: v.picklist(PHASES),
  shownFor: v.number(),
  calls: v.array(v.nullable(v.number())),
  given: v.array(v.number()),
});

const UNTRIED: Attempt = { shownFor: 0, calls: [], given: [] };

export function newRun(settings: Settings, seed: string, time: number): Run {
  return { time, seed, settings: settingsOf(settings), played: [], voids: 0, phase: 'ready', ...UNTRIED };
}

export function beginRound(run: Run, phase: 'showing' | 'asking'): Run {
  return { ...run, ...UNTRIED, phase };
}

export function voidRound(run: Run): Run {
  return { ...run, voids: run.voids + 1, phase: 'void' };
}

export function markRound(run: Run, given: readonly number[], totals: Totals): Run {
  return { ...run, given, played: [...run.played, totals], phase: 'marked' };
}

export function adaptRun(run: Run, of: Paced, marks: readonly boolean[], range: Range): Run {
  const interval = adaptPace(run.settings[of].interval, marks, range);
  return { ...run, settings: { ...run.settings, [of]: { ...run.settings[of], interval } } };
}
