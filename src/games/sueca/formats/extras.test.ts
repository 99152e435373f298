import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as library from '../index.ts';
import { formatRecord, parseRecord } from './record.ts';

const challenge = { sender: 'Zé', points: 25, link: '1.a.b' };
const record = {
  ...JSON.parse(readFileSync('test/fixtures/room-record-v1.json', 'utf8')),
  viewer: 2,
  started: '2026-03-01T20:00:00.000Z',
  botSeed: 'abc',
  challenge,
  club: 'Os Ases',
};
record.deals[0].botPlayed = [3];
const { abandoned, started } = record;
const { proof } = record.deals[0];
const text = JSON.stringify(record);

test('what a record may hold is read into fields, and written back whole', () => {
  const match = parseRecord(text).value;
  expect(match).toMatchObject({ abandoned, viewer: 2, started, botSeed: 'abc', challenge });
  expect(match.deals[0]).toMatchObject({ proof, botPlayed: [3], extras: undefined });
  expect(match.extras).toEqual({ club: 'Os Ases' });
  expect(JSON.parse(formatRecord(match))).toEqual(record);
});

test('a field that cannot be read is kept as it came', () => {
  const odd = { ...record, viewer: 7, botSeed: 5, deals: [{ ...record.deals[0], proof: { version: 2 } }] };
  const match = parseRecord(JSON.stringify(odd)).value;
  expect([match.viewer, match.botSeed, match.deals[0].proof]).toEqual([undefined, undefined, undefined]);
  expect(JSON.parse(formatRecord(match))).toEqual(odd);
});

test('the library fills extras, and writes what a program changed or took away there', () => {
  const match = library.parseRecord(text).value;
  expect(match.extras).toMatchObject({ abandoned, viewer: 2, club: 'Os Ases' });
  expect(match.deals[0].extras).toEqual({ proof, botPlayed: [3] });
  const deals = [{ ...match.deals[0], extras: {} }];
  const written = JSON.parse(library.formatRecord({ ...match, deals, extras: { viewer: 1 } }));
  expect([written.viewer, written.abandoned, written.deals[0].proof]).toEqual([1, undefined, undefined]);
});

test('a deal that is no object is refused with no field', () => {
  expect(library.parseRecord('{"format":"tento-sueca","version":1,"deals":[7]}').problem).toEqual({
    code: 'bad-field',
    field: '',
    expected: 'Object',
    deal: 1,
  });
});
