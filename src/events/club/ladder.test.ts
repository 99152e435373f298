import { describe, expect, test } from 'vitest';
import { shuffled } from '../../core/draws.ts';
import { times } from '../../core/lists.ts';
import { seededRandom } from '../../core/random.ts';
import { MAX_RATED, rateMatches, standingsOf, unrated } from './ladder.ts';
import { meetRivals } from './rivals.ts';

const match = (seats, winner, more = {}) => ({
  number: 1,
  at: 0,
  season: 1,
  games: [4, 0],
  isRated: true,
  seats,
  winner,
  ...more,
});
const ladderOf = (ladder, results) => standingsOf(rateMatches(ladder, [], results));

function randomMatches(seed, count) {
  const random = seededRandom(seed);
  return times(count, () =>
    match(shuffled(random, [1, 2, 3, 4, 5, 6, 7, 8]).slice(0, 4), random.between(0, 1)),
  );
}

describe('a ladder', () => {
  // Weng and Lin's update for two even teams: mu moves by sigma² / 2c, where c² is the sum of each team's sigma² and beta².
  test('gives the first match the values of the published model', () => {
    const variance = (25 / 3) ** 2 + (25 / 300) ** 2;
    const step = variance / (2 * Math.sqrt(4 * variance + 2 * (25 / 6) ** 2));
    const rated = rateMatches('players', [], [match([1, 2, 3, 4], 1)]);
    expect(rated.map(({ members }) => members)).toEqual([[2], [4], [1], [3]]);
    for (const { mu, won } of rated) expect(mu).toBeCloseTo(won ? 25 + step : 25 - step, 9);
    expect(standingsOf([...rated, unrated([5])])).toEqual([
      { rank: 1, members: [2], rating: 1049, played: 1, won: 1 },
      { rank: 1, members: [4], rating: 1049, played: 1, won: 1 },
      { rank: 3, members: [5], rating: 1000, played: 0, won: 0 },
      { rank: 4, members: [1], rating: 970, played: 1, won: 0 },
      { rank: 4, members: [3], rating: 970, played: 1, won: 0 },
    ]);
  });

  test('knows a pair in either order, at either side of the table', () => {
    expect(ladderOf('pairs', [match([3, 2, 1, 4], 0), match([4, 1, 2, 3], 1)])).toMatchObject([
      { members: [1, 3], played: 2, won: 2 },
      { members: [2, 4], played: 2, won: 0 },
    ]);
  });

  test('leaves out matches with bots, those ended early and those taken back', () => {
    const results = [
      match([1, 2, 3, 'bot'], 0, { isRated: false }),
      match([1, 2, 3, 4], null),
      match([1, 2, 3, 4], 0, { isVoid: true }),
    ];
    expect([ladderOf('players', results), ladderOf('pairs', results)]).toEqual([[], []]);
  });

  test.each(['players', 'pairs'])('of %s never falls with a win, nor rises with a loss', (ladder) => {
    let rated = [];
    for (const result of randomMatches(ladder, 600)) {
      const before = standingsOf(rated);
      rated = rateMatches(ladder, rated, [result]);
      for (const { members, rating, won } of standingsOf(rated)) {
        const earlier = before.find((row) => row.members.join() === members.join()) ?? {
          rating: 1000,
          won: 0,
        };
        expect((rating - earlier.rating) * (won > earlier.won ? 1 : -1)).toBeGreaterThanOrEqual(0);
      }
    }
    expect(rated).toEqual(rateMatches(ladder, [], randomMatches(ladder, 600)));
  });

  test('puts first whoever wins with any partner', () => {
    const results = randomMatches(1, 200).map((one) =>
      one.seats.includes(7) ? { ...one, winner: one.seats.indexOf(7) % 2 } : one,
    );
    expect(ladderOf('players', results)[0].members).toEqual([7]);
  });

  test('past its limit, forgets those who have gone longest without a match', () => {
    const full = times(MAX_RATED, (index) => unrated([1, index + 2]));
    const after = rateMatches('pairs', full, [match([1, 5, 2, 6], 0)]).map(({ members }) => members.join());
    expect([after.length, after[0], ...after.slice(-2)]).toEqual([MAX_RATED, '1,4', '1,2', '5,6']);
  });
});

test('a rivalry counts every match with a winner, against and beside, the longest first', () => {
  const results = [
    match([1, 2, 3, 4], 0),
    match([2, 1, 'bot', 'guest'], 0, { isRated: false }),
    match([1, 3, 2, 4], 1),
    match([2, 3, 4, 5], 0),
    match([1, 2, 3, 4], null),
    match([1, 2, 3, 4], 0, { isVoid: true }),
  ];
  expect(meetRivals(1, meetRivals(1, [], results.slice(0, 2)), results.slice(2))).toEqual([
    { other: 2, against: [1, 1], beside: [0, 1] },
    { other: 3, against: [0, 1], beside: [1, 0] },
    { other: 4, against: [1, 1], beside: [0, 0] },
  ]);
});
