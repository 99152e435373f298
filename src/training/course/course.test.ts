import { describe, expect, test } from 'vitest';
import { THEMES } from '../../games/sueca/coach/themes.ts';
import { choicesOf } from '../../games/sueca/rules/view.ts';
import { LESSONS, lessonToTake, placeAfter, placeToResume } from './course.ts';
import { markOf, sceneIn, viewIn } from './lesson.ts';

const idsOf = (...lessons) => lessons.flatMap(({ exercises }) => exercises.map(({ id }) => id));
const [first, second] = LESSONS;

test('every theme has its lesson, in order, of five exercises or more with ids of their own', () => {
  expect(LESSONS.map(({ theme }) => theme)).toEqual(THEMES);
  expect(Math.min(...LESSONS.map(({ exercises }) => exercises.length))).toBeGreaterThanOrEqual(5);
  expect(new Set(idsOf(...LESSONS)).size).toBe(idsOf(...LESSONS).length);
});

test.each(LESSONS.flatMap(({ exercises }) => exercises))('$id is a real choice for seat 0', (exercise) => {
  const view = viewIn(exercise);
  expect(view.seat).toBe(0);
  expect(choicesOf(view)).toEqual(expect.arrayContaining([...exercise.right, ...(exercise.tempting ?? [])]));
  expect(choicesOf(view).map((card) => markOf(exercise, card))).toContain('wrong');
  for (const card of exercise.right) expect(sceneIn(exercise, card).lingering).toBeDefined();
});

test('a wrong card is not played on', () => {
  const exercise = LESSONS[2].exercises[0];
  expect(sceneIn(exercise, 'KH').onTable.map(({ card }) => card)).toEqual(['KH']);
  expect(sceneIn(exercise, 'KH').legal).toEqual([]);
});

describe('progress', () => {
  const ids = idsOf(first);

  test('a lesson resumes at its first unsolved exercise, and a finished one starts again', () => {
    expect(placeToResume(first, [ids[0], ids[1], ids[3]])).toBe(2);
    expect(placeToResume(first, ids)).toBe(0);
  });

  test('the last exercise leads to a skipped one before it ends the lesson', () => {
    const last = first.exercises.at(-1);
    expect(placeAfter(first, first.exercises[0], ids)).toBe(1);
    expect(placeAfter(first, last, ids.toSpliced(1, 1))).toBe(1);
    expect(placeAfter(first, last, ids)).toBeUndefined();
  });

  test('the next lesson is the next unfinished one, round from the start', () => {
    expect(lessonToTake(ids)).toBe(second);
    expect(lessonToTake(idsOf(second), second)).toBe(LESSONS[2]);
    expect(lessonToTake(idsOf(...LESSONS.slice(1)), LESSONS.at(-1))).toBe(first);
    expect(lessonToTake(idsOf(...LESSONS))).toBeUndefined();
  });
});
