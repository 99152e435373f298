import { expect, test } from 'vitest';
import { isolated } from './bidi.ts';

test('a name loses its overrides, and is fenced only if it runs from right to left', () => {
  expect(['Zé', 'Ana\u202e', 'علي', '\u2069דן'].map(isolated)).toEqual([
    'Zé',
    'Ana',
    '\u2068علي\u2069',
    '\u2068דן\u2069',
  ]);
});
