import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { looksUniform } from '../../../../test/support/uniform.ts';
import { times } from '../../../core/lists.ts';
import { commitmentTo, dealFrom } from './fair-deal.ts';
import { formatHands } from '../formats/notation.ts';
import { parseRecord } from '../formats/record.ts';
import { verifyRecord } from './verify.ts';

const read = (name) => JSON.parse(readFileSync(`test/fixtures/${name}.json`, 'utf8'));
const digest = (number) => number.toString(16).padStart(64, '0');

// A second implementation, in another language, gave these.
test.each(read('deal-vectors-v1'))(
  'version 1 deals $hands',
  ({ secret, dealer, randomness, commitment, hands, trump }) => {
    const deal = dealFrom(secret, randomness, dealer);
    expect([commitmentTo(secret, dealer), formatHands(deal.hands), deal.trump]).toEqual([
      commitment,
      hands,
      trump,
    ]);
  },
);

test('one seat’s randomness alone makes the deal even', () => {
  const deals = times(4000, (index) => dealFrom(digest(0), [null, null, digest(index), null], 1));
  expect(
    looksUniform(
      deals.map(({ trump }) => trump),
      40,
    ),
  ).toBe(true);
  expect(
    looksUniform(
      deals.map(({ hands }) => hands.findIndex((hand) => hand.includes('2C'))),
      4,
    ),
  ).toBe(true);
});

function faultsAfter(change) {
  const record = read('room-record-v1');
  change(record, record.deals[0].proof);
  return verifyRecord(parseRecord(JSON.stringify(record)).value).flatMap(({ fault }) => fault ?? []);
}

test.each([
  ['nothing', () => {}, []],
  ['the secret', (_, proof) => (proof.secret = digest(1)), ['commitment']],
  ['a player’s randomness', (_, proof) => (proof.randomness[0] = digest(1)), ['cards']],
  ['a bot’s randomness', (_, proof) => (proof.randomness[3] = digest(1)), ['bot-randomness']],
  ['the version', (_, proof) => (proof.version = 2), ['newer-proof']],
  ['the shape', (_, proof) => proof.randomness.pop(), ['bad-proof']],
  ['the proof away', ({ deals }) => delete deals[0].proof, ['no-proof']],
  ['the abandoned play', ({ abandoned }) => (abandoned.play = ['AS', 'AS']), ['cards']],
])('changing %s in a room’s record', (_, change, faults) => {
  expect(faultsAfter(change)).toEqual(faults);
});
