import { describe, expect, test } from 'vitest';
import { sum, times } from '../src/core/lists.ts';
import { chooseCard } from '../src/games/sueca/bots/choose.ts';
import { formatHands } from '../src/games/sueca/formats/notation.ts';
import { checkDeal, resultOf } from '../src/games/sueca/rules/deal.ts';
import { finishedDays, mergeAttempts } from '../src/training/daily/attempts.ts';
import { dayNumber, streaksOf } from '../src/training/daily/days.ts';
import { DAILY_DEALS } from '../src/training/daily/deals.ts';
import { dealOfDay } from '../src/training/daily/schedule.ts';
import { playedBy } from '../src/training/daily/table.ts';
import { addDays } from '../src/web/screens/daily/calendar.ts';

const daysFrom = (first, count) => times(count, (place) => addDays(first, place));

describe('the list', () => {
  test('gives a different, sound deal every day for more than a year, and then goes round', () => {
    const deals = daysFrom('2027-01-01', DAILY_DEALS.length).map(dealOfDay);
    expect(deals.flatMap((deal) => checkDeal(deal) ?? [])).toEqual([]);
    expect(new Set(deals.map(({ hands }) => formatHands(hands))).size).toBeGreaterThan(366);
    expect(dealOfDay(addDays('2027-01-01', DAILY_DEALS.length))).toEqual(deals[0]);
  });

  test('has a deal for a clock that is set far back', () => {
    expect(checkDeal(dealOfDay('1969-07-20'))).toBeUndefined();
  });

  test('keeps a date’s deal from one release to the next', () => {
    const { dealer, trump, hands } = dealOfDay('2026-12-26');
    expect([dealer, trump, formatHands(hands)].join(' ')).toBe(
      '2 JS 7K42.A.KQ.JQ3/5.765.A62.642/JQ.KQ4.54.7K5/A63.J32.7J3.A',
    );
  });

  test('rewards skill, with seeds that did not choose it', async () => {
    const points = async (level, day) =>
      resultOf(await playedBy(level, dealOfDay(day), day, chooseCard)).points;
    const days = daysFrom('2027-01-01', 24);
    const gains = await Promise.all(days.map(async (day) => (await points(3, day)) - (await points(1, day))));
    expect(sum(gains) / days.length).toBeGreaterThan(10);
  });
});

test('days are numbered as the calendar counts them, through leap years and centuries', () => {
  const days = daysFrom('1999-01-01', 40_000);
  expect(days.filter((day, place) => dayNumber(day) !== dayNumber(days[0]) + place)).toEqual([]);
});

describe('a streak', () => {
  const played = [...daysFrom('2028-02-27', 4), ...daysFrom('2028-03-25', 3)];

  test.each([
    ['counts today', '2028-03-27', 3],
    ['stands until today is over', '2028-03-28', 3],
    ['ends with a missed day', '2028-03-29', 0],
    ['survives a flight west', '2028-03-26', 3],
    ['runs through a leap day', '2028-03-01', 4],
  ])('%s', (_, today, current) => {
    expect(streaksOf(played, today)).toEqual({ current, longest: 4 });
  });
});

describe('attempts on two devices', () => {
  const attempt = (day, started, result = {}) => ({ day, match: `match-${started}`, started, ...result });
  const first = attempt('2027-01-02', 1, { points: 50, master: 70 });

  test.each([
    ['the first counts, though the second was better', attempt('2027-01-02', 2, { points: 90, master: 70 })],
    ['an unfinished one gives way', attempt('2027-01-02', 0)],
    ['an older copy of the same one gives way', attempt('2027-01-02', 1, { points: 50 })],
  ])('%s', (_, other) => {
    expect(mergeAttempts([first], [other])).toEqual([first]);
    expect(mergeAttempts([other], [first])).toEqual([first]);
  });

  test('other days are kept, and only finished ones count as played', () => {
    const merged = mergeAttempts(
      [attempt('2027-01-03', 3), first],
      [attempt('2027-01-01', 0, { points: 0 })],
    );
    expect(merged).toHaveLength(3);
    expect(finishedDays(merged)).toEqual(['2027-01-01', '2027-01-02']);
  });
});
