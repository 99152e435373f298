import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatFile, parseFile } from '../src/core/versioned.ts';
import { NIGHT_FILE } from '../src/events/poker-night/file.ts';
import { PAD_FILE } from '../src/events/pad/pad.ts';
import { TOURNAMENT_FILE } from '../src/events/tournament/file.ts';
import { scratchFile, tento } from './support/command.ts';

const RESULTS =
  'dupla_a,dupla_b,jogos_a,jogos_b\nAna e Rui,Zé e Bia,4,2\nZé e Bia,Os Ases,4,1\nAna e Rui,Os Ases,4,0\n';
const run = (command, content, ...flags) =>
  tento(['sueca', 'torneio', command, scratchFile(content), ...flags]);

test('rodadas gives a match a line, and leaves byes to the text', () => {
  expect(run('rodadas', 'A\nB\nC\n', '--json')).toMatchObject({
    status: 0,
    json: [
      { round: 1, table: 1, a: 'B', b: 'C' },
      { round: 2, table: 1, a: 'C', b: 'A' },
      { round: 3, table: 1, a: 'A', b: 'B' },
    ],
  });
  expect(run('rodadas', 'A\u001b[0m\nB\nC\n').stdout).toContain('Folga: A�[0m');
});

test.each([
  ['UTF-8', RESULTS],
  ['UTF-16', Buffer.from(`\ufeff${RESULTS}`, 'utf16le')],
  ['Windows-1252 with semicolons', Buffer.from(RESULTS.replaceAll(',', ';'), 'latin1')],
])('tabela reads %s', (_, content) => {
  expect(run('tabela', content, '--json')).toMatchObject({
    status: 0,
    json: [
      { rank: 1, pair: 'Ana e Rui', points: 6, won: 2, lost: 0 },
      { rank: 2, pair: 'Zé e Bia', points: 3, won: 1, lost: 1 },
      { rank: 3, pair: 'Os Ases', points: 0, won: 0, lost: 2 },
    ],
  });
});

test('tabela takes the club’s points, names a bad row, and counts the rest', () => {
  const { status, stdout, stderr } = run(
    'tabela',
    `${RESULTS}Os Ases,Zé e Bia,quatro,1\n`,
    '--points',
    '3,1',
  );
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^linha 5: "quatro"/)]);
  expect(stdout).toMatch(/2 +Zé e Bia +4 +1 +1 +6–5/);
});

test.each([
  ['tabela', 'a,b\n1,2', 'nenhuma linha é um resultado'],
  ['tabela', ' '.repeat(10_000_001), '10 MB'],
  ['tabela', RESULTS.split('\n')[0], 'nenhuma linha'],
  ['tabela', RESULTS + 'a,b,x,1\n'.repeat(2000), 'a leitura parou'],
  [
    'tabela',
    RESULTS + Array.from({ length: 64 }, (_, row) => `a${row},b${row},4,1\n`).join(''),
    'no máximo 128',
  ],
  ['rodadas', 'A\nB', '3 duplas ou mais'],
])('%s refuses file %#', (command, content, message) => {
  expect(run(command, content)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test('icm', () => {
  expect(tento('poker icm --stacks 5000,3000,2000 --prizes 50,30,20 --json').json).toEqual([
    { equity: [38.39, 32.75, 28.86].map((equity) => expect.closeTo(equity, 2)) },
  ]);
  expect(
    ['5000 --prizes 1', '1,0 --prizes 1', '1,2 --prizes 3,2,1'].map(
      (flags) => tento(`poker icm --stacks ${flags}`).status,
    ),
  ).toEqual([2, 2, 2]);
});

test.each([
  ['tournament', TOURNAMENT_FILE],
  ['poker-night', NIGHT_FILE],
  ['score-pad', PAD_FILE],
])('a %s file of version 1 opens whole; a newer or damaged one is refused as such', (name, file) => {
  const text = readFileSync(`test/fixtures/${name}-v1.json`, 'utf8');
  const { format, data } = JSON.parse(text);
  const upgraded = `test/fixtures/upgraded/${format}.v1.json`;
  expect(JSON.parse(formatFile(file, parseFile(file, text).value))).toEqual({
    format,
    version: file.version,
    data: file.version === 1 ? data : JSON.parse(readFileSync(upgraded, 'utf8')),
  });
  const damaged = [
    text.replace('"version":1', `"version":${file.version + 1}`),
    text.slice(0, -9),
    text.replace('tento-', ''),
    text.replace(/"(names|pairs|players)"/, '"x"'),
  ];
  expect(damaged.map((other) => parseFile(file, other).problem.code)).toEqual([
    'newer-version',
    'not-json',
    'other-format',
    'missing-field',
  ]);
});
