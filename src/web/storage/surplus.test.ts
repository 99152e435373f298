import { expect, test } from 'vitest';
import { surplus } from './surplus.ts';

test('each shelf keeps its ten newest, rooms by their last visit, and the match in progress', () => {
  const letters = 'abcdefghijkl'.split('');
  const texts = new Map([
    ...letters.map((id) => [`match:${id}`, '{}']),
    ...letters.map((code, index) => [`room:${code}`, `{"data":{"joined":${1_798_000_000_000 - index}}}`]),
    ['current-match', '{"version":1,"data":"a"}'],
    ['pad:a', '{}'],
    ['pad:deleted', null],
  ]);
  expect(surplus(texts)).toEqual(['pad:deleted', 'match:b', 'room:k', 'room:l']);
});
