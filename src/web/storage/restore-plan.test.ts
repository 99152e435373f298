import * as fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { versioned } from '../../core/versioned.ts';
import { holdsAll } from './containment.ts';
import { planRestore } from './restore-plan.ts';

const HISTORIES = new Map([['pad', versioned({ name: 'pad', schema: v.array(v.number()) })]]);
const textsOf = (values) =>
  new Map(Object.entries(values).map(([name, data]) => [name, JSON.stringify({ version: 1, data })]));
const restored = (ours, theirs) => new Map([...ours, ...planRestore(ours, theirs, HISTORIES).writes]);

test('a history is added, continued or kept twice, and anything else stays as it is here', () => {
  const ours = {
    'pad:ahead': [1, 2],
    'pad:behind': [1],
    'pad:forked': [1, 2],
    'room:a': 'ours',
    settings: 1,
  };
  const theirs = {
    'pad:ahead': [1],
    'pad:behind': [1, 2],
    'pad:forked': [1, 3],
    'pad:new': [4],
    'pad:broken': 'four',
    'room:a': 'theirs',
    'room:b': 'theirs',
    settings: 2,
  };
  const { writes, outcomes } = planRestore(textsOf(ours), textsOf(theirs), HISTORIES);
  expect(writes).toEqual(
    textsOf({ 'pad:behind': [1, 2], 'pad:forked~2': [1, 3], 'pad:new': [4], 'room:b': 'theirs' }),
  );
  expect([...outcomes.values()].join(' ')).toBe('present updated copied added unreadable kept added kept');
});

test('what is damaged here, or from a newer Tento, is not written over', () => {
  const ours = new Map([['pad:a', '{"version":2,"data":"later"}']]);
  expect(planRestore(ours, textsOf({ 'pad:a': [1] }), HISTORIES).writes).toEqual(textsOf({ 'pad:a~2': [1] }));
});

test('a restore keeps all that either side had, and a second one writes nothing', () => {
  const device = fc
    .dictionary(
      fc.constantFrom('pad:a', 'pad:a~2', 'pad:a~3', 'pad:b'),
      fc.array(fc.nat(1), { maxLength: 3 }),
    )
    .map(textsOf);
  const holds = (later, earlier) => holdsAll(JSON.parse(later), JSON.parse(earlier));
  const property = fc.property(device, device, (ours, theirs) => {
    const after = restored(ours, theirs);
    for (const [name, text] of ours) expect(holds(after.get(name), text)).toBe(true);
    for (const text of theirs.values())
      expect([...after.values()].some((kept) => holds(kept, text))).toBe(true);
    expect(restored(after, theirs)).toEqual(after);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
