import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { randomDeal } from '../../../test/support/sueca.ts';
import { times } from '../../core/lists.ts';
import { formatFile, parseFile } from '../../core/versioned.ts';
import { PROGRESS_FILE, checkName, MAX_BACKUP_BYTES, MAX_PROFILES } from './backup.ts';
import { mergeProgress } from './merge.ts';
import { addMistakes, afterRetry, MAX_MISTAKES, mistakesIn, unsolved } from './mistakes.ts';
import { newProfile } from './profile.ts';
import { addSitting, bestGrade, combine, examResult, MAX_SITTINGS, trendOf } from './sittings.ts';

const FIXTURE = readFileSync('test/fixtures/progress-v1.json', 'utf8');
const sitting = (time, changes = {}) => ({
  time,
  drill: 'flash',
  detail: '1×5',
  answers: 10,
  right: 8,
  pace: 900,
  ...changes,
});
const mistake = (seed, isSolved = false) => ({ deal: randomDeal(seed, 20), isSolved });
const trained = (name, ...sittings) => ({ ...newProfile(name), sittings });

test('a backup of version 1 opens whole', () => {
  expect(parseFile(PROGRESS_FILE, FIXTURE).value).toMatchObject(JSON.parse(FIXTURE).data);
});

test.each([
  ['profiles.0.sittings.0.right', ({ profiles }) => (profiles[0].sittings[0].right = 11)],
  ['profiles.0.sittings.1.time', ({ profiles }) => (profiles[0].sittings[1].time = 1e20)],
  ['profiles.0.flash.interval', ({ profiles }) => (profiles[0].flash.interval = 0)],
  ['profiles.0.mistakes.0.deal', ({ profiles }) => profiles[0].mistakes[0].deal.play.fill('AS')],
  ['profiles.1', ({ profiles }) => (profiles[1].name = ` ${profiles[0].name.toUpperCase()}`)],
  ['profiles', (data) => (data.profiles = [])],
  ['profiles', (data) => (data.profiles = times(MAX_PROFILES + 1, String))],
])('a backup damaged at %s is refused with that place', (field, damage) => {
  const file = JSON.parse(FIXTURE);
  damage(file.data);
  expect(parseFile(PROGRESS_FILE, JSON.stringify(file))).toMatchObject({
    ok: false,
    problem: { code: 'bad-field', field },
  });
});

test('the fullest device makes a backup small enough to import', () => {
  const long = sitting(1.8e12, {
    drill: 'true-count',
    detail: 'hi-opt-2 ×8',
    answers: 300,
    right: 300,
    pace: 600_000,
  });
  const worst = { deal: randomDeal(1, 36), isSolved: false };
  const profile = {
    ...trained('ã'.repeat(24), ...times(MAX_SITTINGS, () => long)),
    mistakes: times(MAX_MISTAKES, () => worst),
  };
  expect(MAX_PROFILES * new Blob([formatFile(PROGRESS_FILE, { profiles: [profile] })]).size).toBeLessThan(
    MAX_BACKUP_BYTES,
  );
});

test('names are distinct, and there is a limit to them', () => {
  const full = times(MAX_PROFILES, (index) => newProfile(`P${index}`));
  expect([' ', 'p1 ', 'Ana'].map((name) => checkName(full, name))).toEqual([
    'blank',
    'taken',
    'too-many-profiles',
  ]);
  expect(checkName(full.slice(1), 'Ana')).toBeUndefined();
  expect(mergeProgress({ profiles: full }, { profiles: [newProfile('Ana')] }).problem).toBe(
    'too-many-profiles',
  );
});

test('the oldest sittings make way, and a trend keeps every answer of the rest', () => {
  const kept = addSitting(
    times(MAX_SITTINGS, (time) => sitting(time, { right: time % 11 })),
    sitting(5000),
  );
  expect([kept.length, kept[0].time]).toEqual([MAX_SITTINGS, 1]);
  const trend = trendOf(kept, 30);
  expect([trend.length, trend.at(-1).time, combine(trend)]).toEqual([30, 5000, combine(kept)]);
});

test('a passed exam outlasts older and newer sittings alike', () => {
  const full = times(MAX_SITTINGS, (time) => sitting(time, time === 0 ? { detail: '9-kyu' } : {}));
  expect(bestGrade(addSitting(full, sitting(5000))).name).toBe('9-kyu');
});

test('an exam is passed, failed or not finished, and other sittings are none of these', () => {
  const changes = [{ right: 7 }, { right: 6 }, { answers: 8 }, { detail: '2×5' }];
  expect(changes.map((change) => examResult(sitting(1, { detail: '9-kyu', ...change })))).toEqual([
    'passed',
    'failed',
    'unfinished',
    undefined,
  ]);
});

test('the best grade is the highest passed', () => {
  const tried = [
    ['1-dan', 6],
    ['2-kyu', 7],
    ['9-kyu', 10],
  ].map(([detail, right]) => sitting(1, { detail, right }));
  expect(bestGrade(tried).name).toBe('2-kyu');
});

test('a player’s own mistakes queue up until they are solved, and a review does not bring them back', () => {
  const deal = randomDeal(1);
  const reviews = [
    [4, 0, 'mistake'],
    [5, 1, 'mistake'],
    [8, 0, 'luck'],
    [12, 0, 'mistake'],
  ];
  const found = mistakesIn(
    deal,
    reviews.map(([index, seat, verdict]) => ({ index, seat, verdict })),
    0,
  );
  const places = (mistakes) => unsolved(mistakes).map((queued) => queued.deal.play.length);
  expect(places(found)).toEqual([4, 12]);
  expect(places(afterRetry(found, found[0], false))).toEqual([12, 4]);
  expect(places(addMistakes(afterRetry(found, found[0], true), found))).toEqual([12]);
});

test('solved mistakes make way before unsolved ones', () => {
  const full = times(MAX_MISTAKES, (seed) => mistake(seed, seed === 50));
  expect(unsolved(addMistakes(full, [mistake(1000)]))).toHaveLength(MAX_MISTAKES);
});
