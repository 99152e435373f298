// What every drill records: one sitting of some rounds.
import * as v from 'valibot';
import { at, sum, times } from '../../core/lists.ts';
import { whole } from '../../core/schemas.ts';
import { COUNT_MODES } from '../drills/count.ts';
import { GRADES, passesExam, type Grade } from '../drills/ladder.ts';
import { scoreOf, type Score } from '../drills/score.ts';

export const DRILLS = ['flash', ...COUNT_MODES, 'memory', 'puzzle', 'mistake'] as const;
export type Drill = (typeof DRILLS)[number];

/** Of one profile. The oldest make way. */
export const MAX_SITTINGS = 2000;
const MAX_ANSWERS = 100_000;
/** Somebody who walks away from a question did not take all that time to answer. */
const SLOWEST_PACE = 600_000;

export interface Sitting extends Score {
  /** When it began, in milliseconds since 1970. With the drill, this tells one sitting from another. */
  readonly time: number;
  readonly drill: Drill;
  /** The main settings, alike in every language: a grade, `2×5`, a system. */
  readonly detail: string;
  /** Mean milliseconds a number or a card; for a true count or a puzzle, an answer. */
  readonly pace: number;
}

export type Totals = Pick<Sitting, 'answers' | 'right' | 'pace'>;

export const sittingsSchema: v.GenericSchema<unknown, readonly Sitting[]> = v.pipe(
  v.array(
    v.pipe(
      v.object({
        time: whole(0, 8e15),
        drill: v.picklist(DRILLS),
        detail: v.pipe(v.string(), v.maxLength(24)),
        answers: whole(1, MAX_ANSWERS),
        right: whole(0, MAX_ANSWERS),
        pace: whole(0, SLOWEST_PACE),
      }),
      v.forward(
        v.check(({ answers, right }) => right <= answers),
        ['right'],
      ),
    ),
  ),
  v.maxLength(MAX_SITTINGS),
);

/** One round's answers, as totals. */
export function totalsOf(marks: readonly boolean[], pace: number): Totals {
  return { ...scoreOf(marks), pace: Math.min(SLOWEST_PACE, pace) };
}

export function combine(parts: readonly Totals[]): Totals {
  const answers = sum(parts.map((part) => part.answers));
  const pace = sum(parts.map((part) => part.pace * part.answers)) / Math.max(1, answers);
  return { answers, right: sum(parts.map((part) => part.right)), pace: Math.round(pace) };
}

export function percentRight({ answers, right }: Totals): number {
  return Math.round((100 * right) / answers);
}

/** Oldest first. Of two copies of one sitting, the one that went further stays. */
export function mergeSittings(ours: readonly Sitting[], theirs: readonly Sitting[]): Sitting[] {
  const shortestFirst = [...ours, ...theirs].toSorted((a, b) => a.answers - b.answers);
  const distinct = new Map(shortestFirst.map((sitting) => [`${sitting.time} ${sitting.drill}`, sitting]));
  return [...distinct.values()].toSorted((a, b) => a.time - b.time).slice(-MAX_SITTINGS);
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
