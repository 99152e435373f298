import { describe, expect, test } from 'vitest';
import { formatSheet } from '../../core/csv.ts';
import { DEFAULT_SETTINGS } from './model.ts';
import { parsePairs } from './names.ts';
import { parseResults, RESULT_COLUMNS } from './sheet.ts';
import { rankPairs } from './standings.ts';

function tableOf(rows, scoring = {}) {
  const { pairs, matches } = parseResults([RESULT_COLUMNS.join(), ...rows.split(' ')].join('\n'));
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

describe('a sheet of results', () => {
  const clean = parseResults(
    'dupla_a,dupla_b,jogos_a,jogos_b\nAna e Rui,Zé e Bia,4,2\nZé e Bia,Os Ases,1,4\n',
  );

  test.each([
    [
      'semicolons, a title and empty rows',
      'Torneio, 2026;;;\n;;;\nDupla A;Dupla B;Jogos A;Jogos B\nAna e Rui;Zé e Bia;4;2\n\n;;;\nZé e Bia;Os Ases;1;4',
    ],
    [
      'English headers in another order, with tabs',
      'Games B\tPair A\tTable\tPAIR_B\tgames a\n2\tAna e Rui\t1\tZé e Bia\t4\n4\tZé e Bia\t1\tOs Ases\t1',
    ],
    [
      'names in another case, with stray spaces',
      ' dupla_a , dupla_b , jogos_a , jogos_b\r\n"Ana e Rui", Zé  e Bia ,4.0, 2\rZÉ E\u00a0BIA,Os Ases,1,4',
    ],
    ['no header', 'Ana e Rui;Zé e Bia;4;2\nZé e Bia;Os Ases;1;4'],
  ])('reads the same with %s', (_, text) => {
    expect([parseResults(text), clean.matches.length]).toEqual([clean, 2]);
  });

  test('names each bad row, and keeps the good ones', () => {
    const { matches, problems } = parseResults(
      `${RESULT_COLUMNS.join()}\nA,B,x,1\nA,a,4,1\nA,B,4,0\nA,,4,1\nA,B,2,2\nA,B,4\n"A,B,4,1`,
    );
    expect(problems.map(({ line, code }) => `${line} ${code}`)).toEqual([
      '2 bad-games',
      '3 same-pair',
      '5 missing-pair',
      '6 drawn-match',
      '7 bad-games',
      '8 open-quote',
    ]);
    expect(matches).toHaveLength(1);
  });

  test('a name that begins with = stays text in an export, and reads back', () => {
    const text = formatSheet([RESULT_COLUMNS, ['=1+1', '@Zé; "o Ás"', 4, 0]], ';');
    expect([text.includes(`"'=1+1"`), parseResults(text).pairs]).toEqual([true, ['=1+1', '@Zé; "o Ás"']]);
  });
});

test('a list of pairs loses its title, header and padding, and a repeat is named', () => {
  expect(parsePairs('Torneio\nDuplas;\n\n"Ana, Rui";\nZé e Bia\n;;\nzé  e bia\nOs Ases')).toEqual({
    pairs: ['Ana, Rui', 'Zé e Bia', 'Os Ases'],
    problems: [{ code: 'repeated-pair', line: 7, text: 'zé e bia' }],
  });
  expect(
    [parsePairs('A\nB'), parsePairs([...Array.from({ length: 129 }).keys()].join('\n'))].map(
      ({ problems }) => problems[0].code,
    ),
  ).toEqual(['too-few-pairs', 'too-many-pairs']);
});
