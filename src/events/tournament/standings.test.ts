import { describe, expect, test } from 'vitest';
import { PRESETS } from './presets.ts';
import { DEFAULT_REGULATION } from './regulation.ts';
import { listResults } from './result-list.ts';
import { readResults } from './sheet.ts';
import { rankPairs } from './standings.ts';

function tableOf(rows, changes = {}, extras = {}) {
  const regulation = { ...DEFAULT_REGULATION, ...changes };
  const { pairs, matches } = readResults(
    listResults(rows.replaceAll(' ', '\n'), regulation.match).value,
    regulation,
  );
  return rankPairs([...pairs.keys()], matches, { regulation, ...extras }).map(
    ({ rank, pair, points, decidedBy }) => `${rank} ${pairs[pair]} ${points} ${decidedBy}`,
  );
}

describe('standings', () => {
  test('head to head comes before games won', () => {
    expect(tableOf('A,B,3,4 A,C,4,0 A,D,4,0 B,C,0,4 B,D,4,0 C,D,0,4')).toEqual([
      '1 B 6 tied:points',
      '2 A 6 tied:points',
      '3 D 3 tied:points',
      '4 C 3 tied:points',
    ]);
  });

  test('a circular three-way tie goes to games won', () => {
    expect(tableOf('A,B,4,1 B,C,4,3 C,A,4,2')).toEqual(['1 C 3 scored', '2 A 3 scored', '3 B 3 scored']);
  });

  test('two that it leaves level go back to their own match', () => {
    expect(tableOf('A,B,4,1 B,C,4,1 C,A,4,2')).toEqual([
      '1 A 3 scored',
      '2 B 3 tied:points',
      '3 C 3 tied:points',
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
    expect(tableOf('A,B,3,4 A,C,4,0 B,C,0,4', { ranking: ['points', 'difference'] })[0]).toBe(
      '1 A 3 difference',
    );
    expect(tableOf('A,B,4,0 A,C,4,wo', { points: { win: 3, draw: 1, loss: 1, noShow: 0 } })).toEqual([
      '1 A 6 null',
      '2 B 1 null',
      '3 C 0 null',
    ]);
  });
});

describe('a regulation', () => {
  const [cafe, association, league] = [PRESETS.cafe, PRESETS.association, PRESETS.league].map(
    ({ regulation }) => regulation,
  );

  test('without restart leaves the smaller set level', () => {
    expect(tableOf('A,B,4,1 B,C,4,1 C,A,4,2', { restart: false })).toEqual([
      '1 A 3 scored',
      '2 B 3 level',
      '2 C 3 level',
    ]);
  });

  test('keeps counting among all who were level at the first tied step', () => {
    // B beat C, but C has more games in the three matches.
    expect(
      tableOf('A,B,3,0,12,1 B,C,3,2,13,14 C,A,3,2,13,11', {
        ...cafe,
        ranking: ['points', 'tied:points', 'tied:sets-lost', 'tied:scored'],
      }),
    ).toEqual(['1 A 3 tied:sets-lost', '2 C 3 tied:scored', '3 B 3 tied:scored']);
  });

  test('passes over head to head between pairs that never met, unless the event was played so', () => {
    const rows = 'A,B,4,0 B,D,4,0 C,E,4,0 C,F,3,4 F,E,4,0';
    expect(tableOf(rows).slice(1, 4)).toEqual(['2 C 3 scored', '3 A 3 tied:points', '4 B 3 tied:points']);
    expect(tableOf(rows, { countsUnmet: true })[1]).toBe('2 A 3 tied:points');
  });

  test('scores a draw, and a walkover as 90–30 a deal or as it says', () => {
    const rows = 'A,B,240,240 A,C,250,230 B,C,,WO';
    expect(tableOf(rows, league)).toEqual(['1 B 3 difference', '2 A 3 difference', '3 C 0 null']);
    expect(tableOf(rows, { ...league, walkover: [241, 239] })[0]).toBe('1 A 3 difference');
  });

  test('may rank by card points, above wins', () => {
    expect(tableOf('A,B,241,239 A,C,241,239 B,C,300,180', association)).toEqual([
      '1 B 3 null',
      '2 A 6 null',
      '3 C 0 null',
    ]);
  });

  test('shares a rank until the play-off is recorded', () => {
    const rows = 'A,B,3,0,12,0 B,C,3,0,12,0 C,A,3,0,12,0';
    expect(tableOf(rows, cafe)).toEqual(['1 A 3 level', '1 B 3 level', '1 C 3 level']);
    expect(tableOf(rows, cafe, { playOffs: [[2, 0, 1]] })).toEqual([
      '1 C 3 play-off',
      '2 A 3 play-off',
      '3 B 3 play-off',
    ]);
  });

  test('takes a penalty off the totals', () => {
    const penalties = [{ pair: 0, points: 4, scored: 0, reason: 'late' }];
    expect(tableOf('A,B,4,0 A,C,4,0 B,C,4,0', {}, { penalties })).toEqual([
      '1 B 3 null',
      '2 A 2 null',
      '3 C 0 null',
    ]);
  });
});
