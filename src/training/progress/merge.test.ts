import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomDeal } from '../../../test/support/sueca.ts';
import { times } from '../../core/lists.ts';
import { DEFAULT_COUNT } from '../drills/count.ts';
import { DEFAULT_FLASH } from '../drills/flash.ts';
import { GRADES } from '../drills/ladder.ts';
import { PROGRESS_FILE } from './backup.ts';
import { doubtfulPair, mergeProgress } from './merge.ts';
import { keyOf, MAX_MISTAKES } from './mistakes.ts';
import { newProfile } from './profile.ts';
import { addSitting, MAX_SITTINGS, sittingKey } from './sittings.ts';

const sitting = (time, changes) => ({
  time,
  drill: 'flash',
  detail: '1×5',
  answers: 10,
  right: 8,
  pace: 900,
  ...changes,
});
const person = (name, changes) => ({ ...newProfile(name), ...changes });
const device = (...profiles) => ({ profiles });
const merge = (...sides) => mergeProgress(...sides).value;
const DEALS = times(4, (seed) => randomDeal(seed, 20));

const some = fc.constantFrom;
const group = (usual, fields) => fc.record(fields).map((chosen) => ({ ...usual, ...chosen }));

/** Each person has times of their own, and few enough of everything that two devices often share some. */
function profileOf(name, start) {
  const sittings = fc.record({
    time: fc.integer({ min: start, max: start + 3 }),
    answers: some(5, 10),
    right: some(4, 5),
  });
  const attempts = fc
    .tuple(some('2027-01-01', '2027-01-02'), fc.nat(1), some({}, { points: 50 }, { points: 50, master: 61 }))
    .map(([day, started, result]) => ({ day, match: `match-${started}`, started, ...result }));
  return group(newProfile(name), {
    flash: group(DEFAULT_FLASH, { digits: some(1, 2, 3), count: some(5, 20), carrying: fc.boolean() }),
    count: group(DEFAULT_COUNT, { mode: some('cards', 'true-count'), system: some('hi-lo', 'ko', 'zen') }),
    voice: some('seen', 'both', 'heard'),
    adapts: fc.boolean(),
    grade: some(null, '20-kyu', '3-kyu', '2-dan'),
    stars: fc.nat(18),
    sittings: fc
      .uniqueArray(sittings, { selector: ({ time }) => time, maxLength: 3 })
      .map((all) => all.map((one) => sitting(one.time, one)).toSorted((a, b) => a.time - b.time)),
    solved: fc.subarray(['ace-behind', 'must-follow', 'overtrump']),
    days: fc
      .uniqueArray(attempts, { selector: ({ day }) => day })
      .map((all) => all.toSorted((a, b) => a.day.localeCompare(b.day))),
    mistakes: fc.uniqueArray(fc.record({ deal: some(...DEALS), isSolved: fc.boolean() }), {
      selector: keyOf,
      maxLength: 2,
    }),
  });
}

const devices = fc
  .tuple(profileOf('', 0), profileOf('Ana', 10), profileOf('Zé', 20))
  .chain((all) => fc.shuffledSubarray(all, { minLength: 1 }))
  .map((profiles) => ({ profiles }));

const holds = (property) =>
  fc.assert(fc.property(devices, devices, fc.boolean(), property), { seed: 13, numRuns: 100 });

/** All but the order of its lists, which each device keeps for itself. */
function contentOf({ profiles }) {
  return new Set(profiles.map((profile) => ({ ...profile, mistakes: new Set(profile.mistakes) })));
}

test('a merge is the same from either side', () => {
  holds((a, b, joins) => {
    expect(contentOf(merge(a, b, joins))).toEqual(contentOf(merge(b, a, joins)));
  });
});

test('merging either side again changes nothing, and what comes out can be saved and opened', () => {
  holds((a, b, joins) => {
    // As on a device, a profile that has been trained with has an id.
    const [ours, theirs] = [a, b].map(({ profiles }, side) =>
      device(...profiles.map((one) => ({ ...one, ids: [side + one.name] }))),
    );
    const merged = merge(ours, theirs, joins);
    for (const again of [ours, theirs, merged])
      expect([merge(merged, again), doubtfulPair(merged, again)]).toEqual([merged, undefined]);
    expect(PROGRESS_FILE.open(PROGRESS_FILE.version, merged).value).toEqual(merged);
  });
});

test('nothing of either side is lowered or removed', () => {
  const rank = ({ grade }) => GRADES.findIndex(({ name }) => name === grade);
  const keeps = (after, before) =>
    after.name === before.name &&
    after.stars >= before.stars &&
    rank(after) >= rank(before) &&
    (before.voice === 'seen' || after.voice !== 'seen') &&
    before.sittings.every((one) =>
      after.sittings.some((other) => sittingKey(other) === sittingKey(one) && other.answers >= one.answers),
    ) &&
    before.mistakes.every((one) =>
      after.mistakes.some((other) => other.deal === one.deal && other.isSolved >= one.isSolved),
    );
  holds((a, b, joins) => {
    const { profiles } = merge(a, b, joins);
    expect(
      [...a.profiles, ...b.profiles].filter((before) => !profiles.some((after) => keeps(after, before))),
    ).toEqual([]);
  });
});

test('level 3 on one device and one later sum on another keep the level, the grade and the settings', () => {
  const chosen = { stars: 7, grade: '9-kyu', flash: { ...DEFAULT_FLASH, digits: 3, interval: 600 } };
  const tablet = device(person('Zé', { ...chosen, sittings: [sitting(1, { drill: 'puzzle' })] }));
  const phone = device(
    person('zé', {
      flash: { ...DEFAULT_FLASH, count: 8, interval: 961 },
      sittings: [sitting(2, { answers: 1, right: 1 })],
    }),
  );
  for (const { profiles } of [merge(tablet, phone), merge(phone, tablet)])
    expect(profiles).toMatchObject([
      { ...chosen, flash: { digits: 3, count: 8, interval: 600 }, sittings: [{ time: 1 }, { time: 2 }] },
    ]);
});

test('two default profiles are joined only on a sign, or on a word, that they are one person’s', () => {
  const mine = person('', { ids: ['a'], sittings: [sitting(1)] });
  const others = {
    stranger: person('', { ids: ['b'], sittings: [sitting(2)] }),
    renamed: person('Ana', { ids: ['a'], sittings: [sitting(2)] }),
    olderBackup: person('', { sittings: [sitting(1)] }),
    unused: person('', { ids: ['c'] }),
  };
  const outcomes = Object.values(others).map((other) => [
    doubtfulPair(device(mine), device(other)) !== undefined,
    merge(device(mine), device(other)).profiles.map(({ name }) => name),
  ]);
  expect(outcomes).toEqual([
    [true, ['', '']],
    [false, ['Ana']],
    [false, ['']],
    [false, ['']],
  ]);
  expect(merge(device(mine), device(others.stranger), true).profiles).toMatchObject([{ ids: ['a', 'b'] }]);
});

test('a default profile makes way only if nothing was ever done with it', () => {
  const names = (mine) => merge(device(mine), device(person('Ana'))).profiles.map(({ name }) => name);
  expect([names(person('')), names(person('', { voice: 'both' }))]).toEqual([['Ana'], ['', 'Ana']]);
});

test('two full histories are both kept, and training on does not cut them down', () => {
  const [ours, theirs] = [0, 1].map((side) =>
    device(
      person('Zé', {
        sittings: times(MAX_SITTINGS, (time) => sitting(2 * time + side)),
        mistakes: times(MAX_MISTAKES, (seed) => ({ deal: randomDeal(2 * seed + side, 4), isSolved: false })),
      }),
    ),
  );
  const [{ sittings, mistakes }] = PROGRESS_FILE.open(PROGRESS_FILE.version, merge(ours, theirs)).value
    .profiles;
  expect([addSitting(sittings, sitting(1e6)).length, mistakes.length]).toEqual([
    2 * MAX_SITTINGS,
    2 * MAX_MISTAKES,
  ]);
});
