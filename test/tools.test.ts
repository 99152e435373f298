import { expect, test } from 'vitest';
import { tento } from './support/command.ts';

test('nulos takes negative values as values', () => {
  expect(tento('nulos 0 5 0 7 --json').json).toEqual([{ values: [0, 5, 0, 7], mask: 10 }]);
  expect(tento('nulos -1 0 --json -2,5 0,0 -- -3').json).toEqual([
    { values: [-1, 0, -2.5, 0, -3], mask: 21 },
  ]);
});

test('nulos alone demonstrates, reading no input', () => {
  const { json, status } = tento('nulos --json', '1 2 3');
  expect(status).toBe(0);
  expect(json.map(({ mask }) => mask)).toEqual([10, 1, 0, 45, 4_294_967_295]);
});

test.each([
  [['cifrar', '--shift', '3', 'Bem-vindo Boa sorte!'], 'Ehp0ylqgr Erd vruwh$'],
  [['cifrar', '--shift', '-1', '!ã'], '~ã'],
  [['decifrar', '--shift', '1', '!'], '~'],
  [['decifrar', 'Ehp0ylqgr Erd vruwh$'], 'Bem-vindo Boa sorte!'],
  [['binario', '037'], '100101'],
  [['decimal', '1'.repeat(64)], '18446744073709551615'],
])('trials %j prints the bare result', (args, result) => {
  expect(tento(['trials', ...args])).toMatchObject({ status: 0, stdout: `${result}\n` });
});

test.each([
  ['nulos 1 x 2', 'o valor 2, "x"'],
  ['nulos 1e-999', 'o valor 1'],
  [`nulos ${'1 '.repeat(33)}`, 'no máximo 32'],
  ['trials decifrar abc', 'nenhum deslocamento'],
  ['trials decimal 102', 'não é binário'],
  ['trials binario -5', 'a partir de 0'],
])('tento %s is refused', (args, message) => {
  expect(tento(args)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(message) });
});

test('despoir chances takes the bet as people type it', () => {
  expect(tento('despoir chances --bet 50.000 --json').json).toEqual([
    { escape: expect.closeTo(0.450_124_053_43, 11), games: expect.closeTo(109.543_808, 5) },
  ]);
});
