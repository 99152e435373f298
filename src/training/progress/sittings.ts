// What every drill records: one sitting of some rounds.
import * as v from 'valibot';
import { at, sum, times } from '../../core/lists.ts';
import { whole } from '../../core/schemas.ts';
import { COUNT_MODES } from '../drills/count.ts';
import { EXAM, findGrade, GRADES, passesExam, type Grade } from '../drills/ladder.ts';
import { scoreOf, type Score } from '../drills/score.ts';

export const DRILLS = ['flash', ...COUNT_MODES, 'memory', 'puzzle', 'mistake'] as const;
export type Drill = (typeof DRILLS)[number];

/** Past this many in a profile, a new one takes the place of the oldest. */
export const MAX_SITTINGS = 2000;
const MAX_ANSWERS = 100_000;
/** Somebody who walks away from a question did not take all that time to answer. */
const SLOWEST_PACE = 600_000;

export interface Sitting extends Score {
  /** When it began, in milliseconds since 1970. With the drill and its detail, this tells one sitting from another. */
  readonly time: number;
  readonly drill: Drill;
  /** The main settings, alike in every language: a grade, `2×5`, a system. */
  readonly detail: string;
  /** Mean milliseconds a number or a card; for a true count or a puzzle, an answer. */
  readonly pace: number;
}

export type Totals = Pick<Sitting, 'answers' | 'right' | 'pace'>;

export const timeSchema = whole(0, 8e15);

export const totalsEntries = {
  answers: whole(1, MAX_ANSWERS),
  right: whole(0, MAX_ANSWERS),
  pace: whole(0, SLOWEST_PACE),
};

export const sittingsSchema: v.GenericSchema<unknown, readonly Sitting[]> = v.array(
  v.pipe(
    v.object({
      time: timeSchema,
      drill: v.picklist(DRILLS),
      detail: v.pipe(v.string(), v.maxLength(24)),
      ...totalsEntries,
    }),
    v.forward(
      v.check(({ answers, right }) => right <= answers),
      ['right'],
    ),
  ),
);

/** One round's answers, as totals. */
export function totalsOf(marks: readonly boolean[], pace: number): Totals {
  return { ...scoreOf(marks), pace: Math.max(0, Math.min(SLOWEST_PACE, Math.round(pace))) };
}

export function combine(parts: readonly Totals[]): Totals {
  const answers = sum(parts.map((part) => part.answers));
  const pace = sum(parts.map((part) => part.pace * part.answers)) / Math.max(1, answers);
  return { answers, right: sum(parts.map((part) => part.right)), pace: Math.round(pace) };
}

export function percentRight({ answers, right }: Totals): number {
  return Math.round((100 * right) / answers);
}

export function sittingKey({ time, drill, detail }: Sitting): string {
  return `${time} ${drill} ${detail}`;
}

/** Oldest first. Of two copies of one sitting, the one that went further stays. */
export function mergeSittings(ours: readonly Sitting[], theirs: readonly Sitting[]): Sitting[] {
  const furthest = new Map<string, Sitting>();
  for (const sitting of [...ours, ...theirs]) {
    const { answers, right, pace } = furthest.get(sittingKey(sitting)) ?? sitting;
    if ((sitting.answers - answers || sitting.right - right || pace - sitting.pace) >= 0)
      furthest.set(sittingKey(sitting), sitting);
  }
  return [...furthest.values()].toSorted((a, b) => a.time - b.time);
}

/** A passed exam never makes way, since the best grade rests on it. */
export function addSitting(sittings: readonly Sitting[], sitting: Sitting): Sitting[] {
  const all = mergeSittings(sittings, [sitting]);
  if (all.length <= Math.max(MAX_SITTINGS, sittings.length)) return all;
  const oldest = all.find((other) => examResult(other) !== 'passed');
  return all.filter((other) => other !== oldest);
}

export type ExamResult = 'passed' | 'failed' | 'unfinished';

/** Undefined for a sitting that was no exam. */
export function examResult(sitting: Sitting): ExamResult | undefined {
  if (sitting.drill !== 'flash' || findGrade(sitting.detail) === undefined) return undefined;
  if (sitting.answers < EXAM.rounds) return 'unfinished';
  return passesExam(sitting) ? 'passed' : 'failed';
}

/** A whole history in at most `most` points, each made of neighbouring sittings and dated by the last. */
export function trendOf(sittings: readonly Sitting[], most: number): (Totals & Pick<Sitting, 'time'>)[] {
  const count = Math.min(most, sittings.length);
  const edge = (point: number): number => Math.floor((point * sittings.length) / count);
  return times(count, (point) => ({
    ...combine(sittings.slice(edge(point), edge(point + 1))),
    time: at(sittings, edge(point + 1) - 1).time,
  }));
}

export function bestGrade(sittings: readonly Sitting[]): Grade | undefined {
  const passed = new Set(sittings.filter(passesExam).map(({ detail }) => detail));
  return GRADES.findLast(({ name }) => passed.has(name));
}
