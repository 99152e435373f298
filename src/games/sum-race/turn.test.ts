import { expect, test } from 'vitest';
import { sum } from '../../core/lists.ts';
import { seededRandom } from '../../core/random.ts';
import { NO_HANDICAP } from './handicap.ts';
import { newRace } from './race.ts';
import { lastTurnOf, nextStep } from './turn.ts';

const obstacles = [6, 14, 18, 19, 26];
const person = { name: '', handicap: NO_HANDICAP };

test('a person is shown numbers, and only their right sum rolls the die', () => {
  const [race, random] = [newRace(obstacles), seededRandom(1)];
  const { type, numbers } = nextStep(race, person, random);
  expect([type, numbers.length]).toEqual(['shown', 2]);
  expect(nextStep(race, person, random, { numbers, answer: sum(numbers) }).die).toBeGreaterThan(0);
  expect(nextStep(race, person, random, { numbers, answer: 0 })).toEqual({
    type: 'answered',
    numbers,
    answer: 0,
    die: null,
  });
});

test('the computer answers at once, and adds the numbers already shown when it stands in', () => {
  const [race, computer] = [newRace(obstacles), { ...person, computer: 'hard' }];
  expect(nextStep(race, computer, seededRandom(1)).type).toBe('answered');
  expect(nextStep(race, computer, seededRandom(1), { numbers: [3, 4] })).toMatchObject({ answer: 7 });
});

test('a turn says who moved, where to, and whether an obstacle sent them back', () => {
  const setup = { length: 'classic', obstacles, racers: [person, person] };
  const reply = { numbers: [3, 4], answer: 7 };
  expect(lastTurnOf(setup, [2, 6], reply)).toMatchObject({ player: 2, square: 3, hitObstacle: true });
  expect(lastTurnOf(setup, [2, 6, null], reply)).toMatchObject({ player: 1, square: 2, total: 7 });
});
