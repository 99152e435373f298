import { expect, test } from 'vitest';
import { Jogador, Mesa } from './index.ts';

test('a player starts with 1500 chips, and a table with ten players', () => {
  expect(JSON.parse(JSON.stringify(new Mesa(80, new Jogador('Maria João', 20))))).toEqual({
    tamanhoAposta: 80,
    dealerAtual: { nome: 'Maria João', idade: 20, quantidadeFichas: 1500 },
    quantidadeJogadoresMesa: 10,
  });
});

test.each([
  ['nome', 'Rui', [' ', 5]],
  ['idade', 130, [131, -1, 1.5, '20']],
  ['quantidadeFichas', 0, [-1, Number.NaN]],
])('a player validates %s', (property, good, bad) => {
  const player = Object.assign(new Jogador('Ana', 0), { [property]: good });
  for (const value of bad) expect(() => (player[property] = value)).toThrow(property);
  expect(player[property]).toBe(good);
});

test.each([
  ['tamanhoAposta', 160, [0, 2.5]],
  ['dealerAtual', new Jogador('Rui', 30), [null, { nome: 'Rui' }]],
  ['quantidadeJogadoresMesa', 2, [11, -1]],
])('a table validates %s', (property, good, bad) => {
  const table = Object.assign(new Mesa(80, new Jogador('Ana', 20)), { [property]: good });
  for (const value of bad) expect(() => (table[property] = value)).toThrow(property);
  expect(table[property]).toBe(good);
});

test('constructors validate too', () => {
  expect(() => new Jogador('Ana', 131)).toThrow(RangeError);
  expect(() => new Mesa(80, 'Ana')).toThrow(TypeError);
});
