// A live event on a real server, through the product's own clients.
import { expect, onTestFinished, test } from 'vitest';
import { times } from '../../src/core/lists.ts';
import { applyChanges } from '../../src/events/tournament/ledger.ts';
import { reversed } from '../../src/events/tournament/outcome.ts';
import { LiveClient } from '../../src/online/live/client.ts';
import { accessOf } from '../../src/online/live/codes.ts';
import { outcomeAt } from '../../src/online/live/meeting.ts';
import { unlockedSchema } from '../../src/online/live/protocol.ts';
import { newToken } from '../../src/online/protocol/secrets.ts';
import { until } from '../support/auto-player.ts';
import { busyEvents } from '../support/busy-events.ts';
import { workThroughKills } from '../support/kills.ts';
import { changeOf, Device, fetchLedger, publish, send } from '../support/live.ts';
import { readLog } from '../support/logs.ts';
import { serverForTest, storageForTest } from '../support/rooms.ts';
import { startLedger } from '../support/tournament.ts';

const closing = (client) => (onTestFinished(() => client.close()), client);
const phoneAt = (link) => closing(new LiveClient(link, () => {}));
const meetingAt = ({ rounds }, index) => ({ round: 0, ...rounds[0].fixtures[index] });
const payment = (cents) => ({ kind: 'money', money: { pair: 0, kind: 'payment', cents, note: '' } });

async function confirm(device, phone, meeting, outcome) {
  const other = { ...meeting, a: meeting.b, b: meeting.a };
  return [
    await send(phone, device.claim(meeting, outcome)),
    await send(phone, device.claim(other, reversed(outcome))),
  ];
}

test.each(['SQLite, restarted', 'Redis, restarted'])(
  '%s: no confirmed result is lost or doubled by a kill or a resend',
  async (arrangement) => {
    const { counts, faults } = await workThroughKills(arrangement, [busyEvents], 3, 1);
    expect(faults).toEqual([]);
    expect(counts['confirmed results']).toBeGreaterThan(15);
  },
);

test('an organiser catches up, hands over to a second device, and takes the event down', async () => {
  const storage = await storageForTest('sqlite');
  const { url } = await serverForTest(storage);
  // Long enough to travel in several pages.
  const history = times(700, (cents) => changeOf([payment(cents)]));
  const laptop = closing(await publish(url, applyChanges(startLedger(8), history).value));
  const phone = phoneAt(laptop.link);
  const [first, second, third] = times(3, (index) => meetingAt(laptop.ledger, index));

  laptop.close();
  laptop.change({ kind: 'result', ...first, outcome: { score: [4, 2] } });
  laptop.change({ kind: 'result', ...second, outcome: { score: [0, 4] } });
  await confirm(laptop, phone, first, { score: [4, 1] });
  await confirm(laptop, phone, third, { score: [4, 3] });
  laptop.reload();
  await laptop.settle();
  const ledger = await fetchLedger(laptop);
  expect(ledger).toEqual(laptop.ledger);
  expect([first, second, third].map((meeting) => outcomeAt(ledger, meeting).score.join())).toEqual([
    '4,2',
    '0,4',
    '4,3',
  ]);
  expect(laptop.desk.conflicts).toMatchObject([
    { kind: 'replaced', theirs: { outcome: { score: [4, 1] } }, by: { pair: first.a, confirmedBy: first.b } },
  ]);
  expect(await confirm(laptop, phone, first, { score: [4, 1] })).toEqual(['decided', 'decided']);

  const desk = { ...laptop.desk, key: newToken(), formerKey: laptop.desk.key };
  const tablet = closing(new Device(laptop.link, ledger, desk));
  tablet.change(payment(1));
  await tablet.settle();
  laptop.change(payment(2));
  await laptop.settle();
  expect([tablet.problem, tablet.desk.formerKey, laptop.problem]).toEqual([
    undefined,
    undefined,
    'wrong-key',
  ]);
  expect((await fetchLedger(tablet)).money).toHaveLength(701);

  const since = tablet.ledger.changes.length;
  expect(await send(phone, { type: 'end', key: laptop.desk.key, since })).toBe('wrong-key');
  expect(await send(tablet.client, { type: 'end', key: desk.key, since: since - 1 })).toBe('behind');
  expect(await send(tablet.client, { type: 'end', key: desk.key, since })).toBeUndefined();
  await until(() => phone.reception.ending === 'no-room');
  expect(await readLog(storage, laptop.link.code)).toEqual([]);
});

test('a pair’s code allows ten guesses, which bar neither another pair nor its own QR code', async () => {
  const { url } = await serverForTest(await storageForTest('sqlite'));
  const laptop = closing(await publish(url, startLedger(4)));
  const phone = phoneAt(laptop.link);
  const { a, b } = meetingAt(laptop.ledger, 0);
  const access = (pair) => accessOf(laptop.desk.secrets, laptop.ledger, pair);
  const unlock = (pair, code) => phone.ask({ type: 'unlock', pair, code }, unlockedSchema);
  const guesses = await Promise.all(times(10, () => unlock(a, access(b).code)));
  expect(guesses.map(({ problem }) => problem)).toEqual(times(10, () => 'wrong-code'));
  expect((await unlock(a, access(a).code)).problem).toBe('too-many-guesses');
  expect((await unlock(b, access(b).code)).value).toEqual({ pass: access(b).pass });
  expect(await send(phone, laptop.claim({ round: 0, a, b }, { score: [4, 0] }))).toBeUndefined();
});

test('a device gives back what a server that was restored from a backup has lost', async () => {
  const { url } = await serverForTest(await storageForTest('sqlite'));
  const laptop = closing(await publish(url, startLedger(4)));
  const { ledger, desk, link } = laptop;
  const lost = applyChanges(ledger, [changeOf([payment(1)]), changeOf([payment(2)])]).value;
  await confirm(laptop, phoneAt(link), meetingAt(ledger, 0), { score: [4, 0] });
  const ahead = closing(new Device(link, lost, { ...desk, agreed: 2 }));
  await ahead.settle();
  expect((await fetchLedger(ahead)).changes.map(({ actions }) => actions[0].kind)).toEqual([
    'result',
    'money',
    'money',
  ]);
});
