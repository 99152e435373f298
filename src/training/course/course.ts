// The lessons in order, and how far a person has come. `solved` holds the ids of exercises.
import type { Exercise, Lesson } from './lesson.ts';
import { basics } from './parts/basics.ts';
import { planning } from './parts/planning.ts';
import { trumping } from './parts/trumping.ts';

export const PARTS = [
  { name: 'basics', lessons: basics },
  { name: 'trumping', lessons: trumping },
  { name: 'planning', lessons: planning },
] as const;

export const LESSONS: readonly Lesson[] = PARTS.flatMap(({ lessons }) => lessons);

export function countSolved({ exercises }: Lesson, solved: readonly string[]): number {
  return exercises.filter(({ id }) => solved.includes(id)).length;
}

export function isFinished(lesson: Lesson, solved: readonly string[]): boolean {
  return countSolved(lesson, solved) === lesson.exercises.length;
}

/** The place, from 0, of the first exercise still to solve, or of the first of all in a finished lesson. */
export function placeToResume({ exercises }: Lesson, solved: readonly string[]): number {
  return Math.max(
    0,
    exercises.findIndex(({ id }) => !solved.includes(id)),
  );
}

/** The place of the exercise after this one or, after the last, of one that was skipped. */
export function placeAfter(
  lesson: Lesson,
  exercise: Exercise,
  solved: readonly string[],
): number | undefined {
  const place = lesson.exercises.indexOf(exercise) + 1;
  if (place < lesson.exercises.length) return place;
  return isFinished(lesson, solved) ? undefined : placeToResume(lesson, solved);
}

/** The first unfinished lesson: after `last` if one is given, and then round from the start. */
export function lessonToTake(solved: readonly string[], last?: Lesson): Lesson | undefined {
  const later = last === undefined ? [] : LESSONS.slice(LESSONS.indexOf(last) + 1);
  return [...later, ...LESSONS].find((lesson) => !isFinished(lesson, solved));
}
