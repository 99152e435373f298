import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { looksUniform } from '../../../test/support/uniform.ts';
import { sum, times } from '../../core/lists.ts';
import { seededRandom } from '../../core/random.ts';
import { drawNumbers, drawObstacles, formatTrack, newRace, playTurn, rollFor } from './index.ts';

const CLASSIC = [6, 14, 18, 19, 26];
const raceAt = (squares, obstacles = CLASSIC) => ({ ...newRace(obstacles), squares });

test('the track', () => {
  expect(formatTrack(raceAt([7, 16]))).toBe('------*1------*-2-**------*---');
  expect(formatTrack(raceAt([7, 16]), 'hash')).toBe('######@1######@#2#@@######@###');
  expect(formatTrack(raceAt([6, 6]))).toBe('------&-------*---**------*---');
});

test('an obstacle sets back three, once a move, and never below 0', () => {
  const obstacles = [2, 7, 10, 20, 21];
  expect(playTurn(raceAt([6, 0], obstacles), 4).squares).toEqual([7, 0]);
  expect(playTurn(raceAt([1, 0], obstacles), 1).squares).toEqual([0, 0]);
});

test('a wrong sum loses the turn, even on an obstacle', () => {
  expect(rollFor([3, 7], 11, seededRandom(1))).toBeNull();
  expect(playTurn(raceAt([6, 0]), null)).toMatchObject({ squares: [6, 0], player: 2 });
});

test('reaching or passing 29 wins', () => {
  for (const die of [1, 6])
    expect(playTurn(raceAt([28, 0]), die)).toMatchObject({ squares: [29, 0], winner: 1 });
});

test('boards, numbers and squares stay in range to the end of any race', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const random = seededRandom(seed);
      let race = newRace(drawObstacles(random));
      expect([race.board.length, sum(race.board), race.board[0], race.board[29]]).toEqual([30, -5, 0, 0]);
      while (race.winner === null) {
        const numbers = drawNumbers(race, random);
        expect(numbers).toHaveLength((race.squares[race.player - 1] + 1) * 2);
        race = playTurn(race, rollFor(numbers, sum(numbers) + random.between(0, 1), random));
        expect(race.squares.every((square) => square >= 0 && square <= 29)).toBe(true);
      }
    }),
  );
});

test('dice, numbers and obstacles are uniform, within a seed and across consecutive seeds', () => {
  const random = seededRandom(1);
  for (const source of [() => random, seededRandom]) {
    expect(
      looksUniform(
        times(3000, (seed) => rollFor([], 0, source(seed))),
        6,
      ),
    ).toBe(true);
    expect(
      looksUniform(
        times(3000, (seed) => drawNumbers(raceAt([0, 0]), source(seed))[0]),
        10,
      ),
    ).toBe(true);
    expect(
      looksUniform(
        times(3000, (seed) => drawObstacles(source(seed))[0]),
        28,
      ),
    ).toBe(true);
  }
});

test('the classic board has the known length and first-player advantage', () => {
  let chances = times(30, (square) => (square === 0 ? 1 : 0));
  let [meanTurns, firstWins] = [0, 0];
  for (let turn = 1; turn < 200; turn++) {
    const next = times(30, () => 0);
    for (let from = 0; from < 29; from++) {
      for (let die = 1; die <= 6; die++)
        next[playTurn(raceAt([from, 0]), die).squares[0]] += chances[from] / 6;
    }
    meanTurns += turn * next[29];
    firstWins += next[29] * sum(next);
    chances = next;
  }
  expect(meanTurns).toBeCloseTo(10.571_897_526, 8);
  expect(firstWins).toBeCloseTo(0.563_828_512, 8);
});
