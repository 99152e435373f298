import * as fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { sum, times } from '../../core/lists.ts';
import { seededRandom } from '../../core/random.ts';
import {
  computerAnswer,
  drawNumbers,
  drawObstacles,
  newRace,
  NO_HANDICAP,
  playTurn,
  rollFor,
} from './index.ts';
import { raceSetupSchema, replayRace } from './setup.ts';

const handicaps = fc
  .record({
    min: fc.integer({ min: 1, max: 99 }),
    max: fc.integer({ min: 1, max: 99 }),
    interval: fc.integer({ min: 400, max: 5000 }),
    cap: fc.option(fc.integer({ min: 2, max: 60 })),
  })
  .filter(({ min, max }) => min <= max);

test('one to four players take turns, each within their own handicap, and the rolls replay the race', () => {
  const lengths = fc.constantFrom('classic', 'short');
  fc.assert(
    fc.property(
      fc.nat(),
      lengths,
      fc.array(handicaps, { minLength: 1, maxLength: 4 }),
      (seed, length, all) => {
        const random = seededRandom(seed);
        const racers = all.map((handicap) => ({ name: '', handicap }));
        const setup = { length, obstacles: drawObstacles(random, length), racers };
        const dice = [];
        let race = newRace(setup.obstacles, all.length, length);
        while (race.winner === null) {
          expect(race.player).toBe((dice.length % all.length) + 1);
          const handicap = all[race.player - 1];
          const numbers = drawNumbers(race, random, handicap);
          expect(numbers).toHaveLength(Math.min(2 * race.squares[race.player - 1] + 2, handicap.cap ?? 60));
          expect(numbers.every((number) => number >= handicap.min && number <= handicap.max)).toBe(true);
          dice.push(rollFor(numbers, computerAnswer(numbers, 'hard', random), random));
          race = playTurn(race, dice.at(-1));
        }
        expect(race.squares[race.winner - 1]).toBe(length === 'short' ? 17 : 29);
        expect(replayRace(v.parse(raceSetupSchema, JSON.parse(JSON.stringify(setup))), dice)).toEqual(race);
      },
    ),
  );
});

test('impossible races and handicaps are refused', () => {
  const race = newRace([6, 14, 18, 19, 26]);
  expect(() => newRace([6, 14, 18, 19, 26], 5)).toThrow(/players/);
  expect(() => newRace([6, 14, 17], 2, 'short')).toThrow(/from 1 to 16/);
  expect(() => drawNumbers(race, seededRandom(1), { ...NO_HANDICAP, min: 11 })).toThrow(/max/);
  expect(() => drawNumbers(race, seededRandom(1), { ...NO_HANDICAP, cap: 1 })).toThrow(/cap/);
});

test('a short game shows about 150 numbers, and a classic one about 450', () => {
  const random = seededRandom(1);
  const shownIn = (length) => {
    let shown = 0;
    for (let race = newRace(drawObstacles(random, length), 2, length); race.winner === null;) {
      shown += drawNumbers(race, random).length;
      race = playTurn(race, random.between(1, 6));
    }
    return shown;
  };
  const fifties = (length) => Math.round(sum(times(500, () => shownIn(length))) / 500 / 50);
  expect([50 * fifties('short'), 50 * fifties('classic')]).toEqual([150, 450]);
});

function errorsOf({ skill = 'medium', count = 20, interval = 1000, max = 10 }) {
  const random = seededRandom(1);
  return times(2000, () => {
    const numbers = times(count, () => random.between(1, max));
    return computerAnswer(numbers, skill, random, interval) - sum(numbers);
  }).filter((error) => error !== 0);
}

test.each([{ skill: 'easy' }, { count: 50 }, { interval: 400 }, { max: 99 }])(
  'the computer errs more with %j',
  (harder) => {
    expect(errorsOf(harder).length).toBeGreaterThan(1.4 * errorsOf({}).length);
  },
);

test('the computer’s wrong answers are near misses, lost carries among them', () => {
  const errors = errorsOf({ skill: 'hard' });
  expect(errors).toEqual(expect.arrayContaining([-10, -1, 1]));
  expect(Math.max(...errors.map(Math.abs))).toBeLessThanOrEqual(20);
});
