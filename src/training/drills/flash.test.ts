import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum, times } from '../../core/lists.ts';
import { seededRandom } from '../../core/random.ts';
import { formatExercise, parseExercise, sumsOf } from './exercise.ts';
import { checkFlash, DEFAULT_FLASH, drawFlash, FLASH_LIMITS } from './flash.ts';
import { findGrade, GRADES, passesExam } from './ladder.ts';

const anySettings = fc
  .record({
    digits: fc.integer(FLASH_LIMITS.digits),
    count: fc.oneof(fc.integer({ min: 2, max: 10 }), fc.integer(FLASH_LIMITS.count)),
    interval: fc.integer(FLASH_LIMITS.interval),
    subtraction: fc.boolean(),
    carrying: fc.boolean(),
    unit: fc.constantFrom(1, 10, 11),
    // In smallest numbers, so that the ceiling often bites.
    room: fc.option(fc.integer({ min: 5, max: 600 })),
  })
  .map(({ room, unit, ...rest }) => ({
    ...rest,
    unit: rest.digits === 1 ? unit : 1,
    maxTotal: room && Math.ceil(room * 10 ** (rest.digits - 2)),
  }));
const possible = anySettings.filter((settings) => checkFlash(settings) === undefined);

const digitSum = (number) => sum(Array.from(String(Math.abs(number)), Number));

/** The first promise that these numbers break. A carry or a borrow shows in the sum of the digits. */
function broken({ digits, count, subtraction, carrying, maxTotal, unit }, numbers) {
  if (numbers.length !== count) return 'count';
  let total = 0;
  for (const number of numbers) {
    if (!new RegExp(`^-?[1-9]\\d{${digits - 1}}$`).test(String(number / unit))) return 'digits';
    if (!carrying && digitSum(total + number) !== digitSum(total) + Math.sign(number) * digitSum(number))
      return 'carrying';
    total += number;
    if (total < 0 || total > (maxTotal ?? Infinity)) return 'total';
  }
  return numbers.some((number) => number < 0) === subtraction ? undefined : 'subtraction';
}

test('every sum keeps its settings’ promises', () => {
  fc.assert(
    fc.property(possible, fc.nat(), (settings, seed) => {
      expect(broken(settings, drawFlash(settings, seededRandom(seed)))).toBeUndefined();
    }),
    { numRuns: 3000 },
  );
});

test('settings are refused exactly when a search of every sum finds none', () => {
  const terms = times(9, (index) => [index + 1, -index - 1]).flat();
  const sums = terms.flatMap((a) => terms.flatMap((b) => terms.map((c) => [a, b, c])));
  for (const [subtraction, carrying] of times(4, (bits) => [bits > 1, bits % 2 === 1])) {
    for (const maxTotal of [1, 2, 3, 4]) {
      const settings = { ...DEFAULT_FLASH, count: 3, subtraction, carrying, maxTotal };
      const exists = sums.some((numbers) => broken(settings, numbers) === undefined);
      expect(checkFlash(settings) === undefined).toBe(exists);
    }
  }
});

test.each([
  [
    { count: 10, carrying: false },
    { code: 'must-carry', most: 9 },
  ],
  [
    { digits: 2, count: 5, maxTotal: 49 },
    { code: 'total-too-low', least: 50 },
  ],
  [
    { digits: 3, subtraction: true, maxTotal: 99 },
    { code: 'total-too-low', least: 100 },
  ],
])('%j is impossible', (changes, problem) => {
  const settings = { ...DEFAULT_FLASH, ...changes };
  expect(checkFlash(settings)).toEqual(problem);
  expect(() => drawFlash(settings, seededRandom(1))).toThrow(problem.code);
});

test('without limits every digit is as likely, and a low ceiling favours no place', () => {
  const random = seededRandom(1);
  const free = times(1800, () => drawFlash(DEFAULT_FLASH, random)).flat();
  for (let digit = 1; digit <= 9; digit++)
    expect(Math.abs(free.filter((number) => number === digit).length - 1000)).toBeLessThan(100);
  const tight = times(1000, () => drawFlash({ ...DEFAULT_FLASH, maxTotal: 15 }, random));
  expect(Math.abs(sum(tight.map((numbers) => numbers[0] - numbers[4])))).toBeLessThan(200);
});

test('the ladder has forty grades, each of which can be drawn', () => {
  const random = seededRandom(1);
  expect(GRADES.map(({ settings }) => broken(settings, drawFlash(settings, random)))).toEqual(
    times(40, () => undefined),
  );
  const shapeOf = (name) => {
    const { digits, count, interval, unit } = findGrade(name).settings;
    return `${String(unit * 10 ** (digits - 1)).length}×${count}/${Math.round((count * interval) / 100) / 10}`;
  };
  const names = [
    '20-kyu',
    '13 kyu',
    '12KYU',
    '11-kyu',
    '10-kyu',
    '1-kyu',
    '1-dan',
    '7-dan',
    '10-dan',
    '20-dan',
  ];
  expect(names.map(shapeOf).join(' ')).toBe(
    '1×3/5 1×20/15 2×10/10 2×15/15 2×2/4 2×15/13 2×15/10 3×15/8 3×15/3 3×15/1.5',
  );
  expect(GRADES.filter(({ settings }) => !settings.carrying)).toEqual(GRADES.slice(0, 8));
  expect(
    [
      [10, 7],
      [10, 6],
      [7, 7],
    ].map(([answers, right]) => passesExam({ answers, right })),
  ).toEqual([true, false, false]);
});

test('a link gives back its exercise, and is refused if cut short or mistyped', () => {
  fc.assert(
    fc.property(possible, fc.nat(999_999), fc.nat(), (settings, seed, place) => {
      const exercise = { settings, rounds: 1 + (seed % 100), seed };
      const link = formatExercise(exercise);
      expect(parseExercise(link)).toEqual({ ok: true, value: exercise });
      const index = place % link.length;
      expect(parseExercise(link.slice(0, index)).ok).toBe(false);
      const typo = link.slice(0, index) + (link[index] === '1' ? '2' : '1') + link.slice(index + 1);
      expect(parseExercise(typo).ok).toBe(false);
    }),
  );
  expect(parseExercise('2.anything')).toEqual({ ok: false, problem: 'newer-version' });
  const impossible = { settings: { ...DEFAULT_FLASH, maxTotal: 2 }, rounds: 1, seed: 1 };
  expect(parseExercise(formatExercise(impossible))).toEqual({ ok: false, problem: 'damaged' });
});

test('links of version 1 still give the sums on their printed sheets', () => {
  const links = JSON.parse(readFileSync('test/fixtures/exercise-links-v1.json', 'utf8'));
  for (const [link, sums] of Object.entries(links)) expect(sumsOf(parseExercise(link).value)).toEqual(sums);
});
