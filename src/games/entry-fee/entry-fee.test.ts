import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { feeCents, parseEntry, Pessoa } from './index.ts';

test('a person has a default rate and cannot be changed', () => {
  const person = new Pessoa('Rui', 150);
  expect(person).toEqual({ nome: 'Rui', quantia: 150, taxa: 5 });
  for (const property of ['nome', 'quantia', 'taxa', 'other'])
    expect(() => (person[property] = 1)).toThrow(TypeError);
});

test.each([
  ['', 1, 5],
  ['Ana', 0, 5],
  ['Ana', 1.5, 5],
  ['Ana', 1, 0],
  ['Ana', 1, 101],
])('(%j, %d, %d) is no person', (name, amount, rate) => {
  expect(() => new Pessoa(name, amount, rate)).toThrow(RangeError);
});

test('fees are exact', () => {
  expect(feeCents(new Pessoa('Ana', 100, 7))).toBe(700);
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1e12 }), fc.integer({ min: 1, max: 100 }), (amount, rate) => {
      expect(BigInt(feeCents(new Pessoa('Ana', amount, rate)))).toBe(BigInt(amount) * BigInt(rate));
    }),
  );
});

test.each([
  ['Ana 100 7', 'Ana', 100, 7],
  ['Ana 1 100', 'Ana', 1, 100],
  ['fim 100', 'fim', 100, 5],
  ['  Ana  Maria d’Ávila  1.000 10% ', 'Ana Maria d’Ávila', 1000, 10],
  ['Zé R$ 1.000,00 10 %', 'Zé', 1000, 10],
  ['Zé 1000 € 7', 'Zé', 1000, 7],
  ['R2D2 100', 'R2D2', 100, 5],
  ['"Ana Maria";"100";7;', 'Ana Maria', 100, 7],
  ['Ana, 100, 7', 'Ana', 100, 7],
  ['Ana,100', 'Ana', 100, 5],
  ['Silva, José "Zé" 100', 'Silva, José "Zé"', 100, 5],
])('%j is read', (line, nome, quantia, taxa) => {
  expect(parseEntry(line, 'pt-BR')).toEqual({ ok: true, value: { nome, quantia, taxa } });
});

test.each([
  ['Ana 1 000', 'invalid-rate'],
  ['Ana 100 101', 'invalid-rate'],
  ['Ana 100 7,5', 'invalid-rate'],
  ['Ana 100 R$ 5', 'invalid-rate'],
  ['Ana 100 R$5', 'invalid-rate'],
  ['Ana 0', 'zero-amount'],
  ['Ana -5', 'negative'],
  ['Ana 50,50', 'fractional'],
  ['Ana 1,000', 'ambiguous'],
  ['Ana', 'missing-amount'],
  ['Ana 10%', 'missing-amount'],
  ['Ana;;7', 'missing-amount'],
  ['100 5', 'missing-name'],
  ['Ana 2 Silva 100', 'number-in-name'],
  ['Ana 1 000 5', 'number-in-name'],
  ['Ana,50,50', 'comma-separated'],
])('%j is refused as %s', (line, code) => {
  expect(parseEntry(line, 'pt-BR')).toMatchObject({ ok: false, problem: { code } });
});
