import { describe, expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from './model.ts';
import { listResults } from './result-list.ts';
import { readResults } from './sheet.ts';
import { rankPairs } from './standings.ts';

function tableOf(rows, scoring = {}) {
  const { pairs, matches } = readResults(listResults(rows.replaceAll(' ', '\n')).value);
  return rankPairs([...pairs.keys()], matches, { ...DEFAULT_SETTINGS, ...scoring }).map(
    ({ rank, pair, points, decidedBy }) => `${rank} ${pairs[pair]} ${points} ${decidedBy}`,
  );
}

describe('standings', () => {
  test('head to head comes before games won', () => {
    expect(tableOf('A,B,3,4 A,C,4,0 A,D,4,0 B,C,0,4 B,D,4,0 C,D,0,4')).toEqual([
      '1 B 6 head-to-head',
      '2 A 6 head-to-head',
      '3 D 3 head-to-head',
      '4 C 3 head-to-head',
    ]);
  });

  test('a circular three-way tie goes to games won', () => {
    expect(tableOf('A,B,4,1 B,C,4,3 C,A,4,2')).toEqual([
      '1 C 3 games-won',
      '2 A 3 games-won',
      '3 B 3 games-won',
    ]);
  });

  test('two that it leaves level go back to their own match', () => {
    expect(tableOf('A,B,4,1 B,C,4,1 C,A,4,2')).toEqual([
      '1 A 3 games-won',
      '2 B 3 head-to-head',
      '3 C 3 head-to-head',
    ]);
  });

  test('pairs that nothing separates share a rank', () => {
    expect(
      tableOf('A,B,4,0 B,C,4,0 C,A,4,0 D,E,,')
        .map((row) => row[0])
        .join(''),
    ).toBe('11144');
  });

  test('the points and the order of tie-breaks are settings', () => {
    expect(tableOf('A,B,3,4 A,C,4,0 B,C,0,4', { tieBreaks: ['games-difference'] })[0]).toBe(
      '1 A 3 games-difference',
    );
    expect(tableOf('A,B,4,0 A,C,4,wo', { win: 3, loss: 1, noShow: 0 })).toEqual([
      '1 A 6 null',
      '2 B 1 null',
      '3 C 0 null',
    ]);
  });
});
