import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatFile } from '../src/core/versioned.ts';
import { TOURNAMENT_FILE } from '../src/events/tournament/file.ts';
import { openLedger } from '../src/events/tournament/ledger.ts';
import { scratchFile, tento } from './support/command.ts';
import { playToEnd, startTournament } from './support/tournament.ts';

const CAFE = {
  match: { kind: 'sets', sets: 3, target: 4 },
  points: { win: 3, draw: 1, loss: 0, noShow: 0 },
  ranking: ['points', 'tied:points', 'tied:sets', 'tied:scored', 'sets', 'scored', 'play-off'],
  restart: false,
};
const SETS =
  'dupla_a,dupla_b,mocas_a,mocas_b,jogos_a,jogos_b\nAses,Reis,3,0,12,5\nReis,Damas,3,2,14,15\nDamas,Ases,3,2,13,12\n';
const fileOf = (data) => JSON.stringify({ format: 'tento-regulation', version: 1, data });
const table = (results, ...flags) =>
  tento(['sueca', 'torneio', 'tabela', scratchFile(results), '--lang', 'en', ...flags]);
const under = (data) => ['--regulation', scratchFile(fileOf(data))];

test('tabela follows a regulation’s file, and names its steps', () => {
  expect(table(SETS, ...under(CAFE), '--json')).toMatchObject({
    status: 0,
    stderr: '',
    json: [
      {
        rank: 1,
        pair: 'Damas',
        points: 3,
        setsWon: 5,
        gamesWon: 28,
        gamesLost: 26,
        decidedBy: 'tied:scored',
      },
      { rank: 2, pair: 'Ases', points: 3, setsWon: 5, gamesWon: 24, gamesLost: 18, decidedBy: 'tied:scored' },
      { rank: 3, pair: 'Reis', points: 3, setsWon: 3, gamesWon: 19, gamesLost: 27, decidedBy: 'tied:sets' },
    ],
  });
});

test('tabela says why, and gives the prizes', () => {
  const prizes = [
    { place: 1, label: 'A ham' },
    { place: 'last', label: 'A cod' },
  ];
  const { stdout } = table(SETS, ...under({ ...CAFE, prizes }), '--why', '--final');
  expect(stdout).toMatch(
    /1 +Damas .* A ham\n +Ahead of Ases on a tie-break \(games won among the tied: 28 against 24\)/,
  );
  expect(stdout).toMatch(
    /3 +Reis .* A cod\n +Behind Ases on a tie-break \(sets won among the tied: 3 against 5\)/,
  );
});

test('tabela counts a draw, and names a row whose card points do not add up', () => {
  expect(table('Ases;Reis;240;240\nAses;Damas;250;240\n', '--regulation', 'league', '--json')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^line 2: .* add up to 480/),
    json: ['Ases', 'Reis'].map((pair) => ({
      rank: 1,
      pair,
      points: 1,
      drawn: 1,
      gamesWon: 240,
      decidedBy: 'level',
    })),
  });
});

test('without a regulation, tabela has the fields and names of its flags', () => {
  expect(
    table('A;B;4;0\nC;D;4;1\n', '--tie-breaks', 'head-to-head,games-difference', '--json').json[0],
  ).toEqual({
    rank: 1,
    pair: 'A',
    points: 3,
    won: 1,
    lost: 0,
    gamesWon: 4,
    gamesLost: 0,
    decidedBy: 'games-difference',
  });
});

test.each([
  ['--points', '3,1'],
  ['--tie-breaks', 'wins'],
])('--regulation with %s is wrong usage', (...flag) => {
  expect(table(SETS, ...under(CAFE), ...flag)).toMatchObject({ status: 2, stdout: '' });
});

test.each([
  [
    fileOf({ ...CAFE, ranking: ['points', 'goals'] }),
    'check "ranking[1]": it should be play-off, or one of these',
  ],
  [
    fileOf({ ...CAFE, match: { kind: 'sets', sets: 0, target: 4 } }),
    'check "match.sets": it should be a whole number, 1…20',
  ],
  [fileOf({ ...CAFE, points: { win: 1, draw: 0.5 } }), '"points.draw": it should be a whole number'],
  [fileOf({ ...CAFE, match: undefined }), '"match" is missing'],
  [fileOf(CAFE).replace('"version":1', '"version":2'), 'a newer Tento'],
  [JSON.stringify(CAFE), '"format":"tento-regulation"'],
  ['{\n"format":,', 'not JSON: check line 2'],
])('the regulation %s is refused', (text, message) => {
  expect(table(SETS, '--regulation', scratchFile(text))).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test('sets or draws that only a regulation can count are pointed out', () => {
  expect([SETS, 'Ases;Reis;240;240'].map((results) => table(results).stderr)).toEqual([
    expect.stringContaining('--regulation cafe'),
    expect.stringContaining('--regulation league'),
  ]);
});

test('a field that is not used is named', () => {
  expect(table(SETS, ...under({ ...CAFE, restrat: true }))).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('not used: restrat'),
  });
});

test('a draw needs only the fields that its format uses', () => {
  const file = scratchFile(fileOf({ ...CAFE, settings: { format: 'swiss', swissRounds: 7, mesas: 3 } }));
  const { json, stderr } = tento(['sueca', 'torneio', 'regulamento', file, '--json']);
  expect(json[0].data.settings).toMatchObject({ format: 'swiss', swissRounds: 7, tables: 0 });
  expect(stderr).toContain('settings.mesas');
});

test('an exported tournament gives its groups, and at the end its final ranking', () => {
  const start = {
    ...startTournament(8, { format: 'groups', thirdPlace: true }),
    prizes: [{ place: 3, label: 'Wine' }],
  };
  const [begun, ended] = [start, playToEnd(start)].map((event) =>
    formatFile(TOURNAMENT_FILE, openLedger(event)),
  );
  expect(
    table(ended, '--json')
      .json.map(({ group, rank }) => group + rank)
      .join(),
  ).toBe('A1,A2,A3,A4,B1,B2,B3,B4');
  expect(table(ended, '--final', '--why', '--json').json[2]).toMatchObject({
    rank: 3,
    pair: 'Pair 2',
    prizes: ['Wine'],
    why: ['Won the match for third place.'],
  });
  expect(table(begun, '--final')).toMatchObject({ status: 1, stderr: expect.stringContaining('not over') });
});

test.each(['cafe', 'village'])('the preset %s makes a file that reads the same', (name) => {
  const words = (file, ...flags) => tento(['sueca', 'torneio', 'regulamento', file, ...flags]);
  expect(words(scratchFile(words(name, '--json').stdout))).toMatchObject({
    status: 0,
    stderr: '',
    stdout: words(name).stdout,
  });
});

test('the example in the manual reads as the manual says', () => {
  const [, file, words] = /```json\n(.*?)```.*?--lang en\n(.*?)…/s.exec(
    readFileSync('docs/regulations.md', 'utf8'),
  );
  expect(tento(['sueca', 'torneio', 'regulamento', scratchFile(file), '--lang', 'en']).stdout).toContain(
    words,
  );
});
