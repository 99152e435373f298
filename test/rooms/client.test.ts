// The real client against a real server, over lines that can be cut.
import { expect, onTestFinished, test } from 'vitest';
import { Auditor, isCheat } from '../../src/online/client/auditor.ts';
import { RoomClient } from '../../src/online/client/client.ts';
import { awaitedShuffle } from '../../src/online/client/sueca-view.ts';
import { newToken } from '../../src/online/protocol/secrets.ts';
import { newRoom, until } from '../support/auto-player.ts';
import { startBalancer } from '../support/balancer.ts';
import { serverForTest, storageForTest, visitor } from '../support/rooms.ts';

async function roomBehindALine(changes) {
  const server = await serverForTest(await storageForTest('sqlite'));
  const line = await startBalancer([server.port]);
  onTestFinished(() => line.close());
  const link = await newRoom(server.url, changes);
  return { link, line, farLink: { ...link, base: line.url } };
}

async function join(link, token, more = {}) {
  const client = new RoomClient({ link, token, patience: 60_000, onChange() {}, ...more });
  onTestFinished(() => client.close());
  await until(() => client.snapshot.view ?? client.snapshot.ending);
  return client;
}

test('randomness that never arrived accuses nobody, and the phone that drew it leaves the seat to the tablet', async () => {
  const [{ link, line, farLink }, token] = [await roomBehindALine({ startAt: 1 }), newToken()];
  let receipts = [];
  const auditor = new Auditor([], (kept) => (receipts = kept));
  const visit = { id: newToken(), isBack: false };
  const phone = await join(farLink, token, { auditor, visit });
  phone.send({ type: 'sit', name: 'Ana' });
  await until(() => awaitedShuffle(phone.snapshot.view));
  // The phone has yet to notice that its line is dead.
  line.cut();
  phone.contribute();
  phone.close();

  const tablet = await join(link, token);
  tablet.contribute();
  tablet.send({ type: 'vote', motion: 'end', agrees: true });
  await until(() => tablet.snapshot.view.phase === 'over');
  const back = await join(link, token, { visit: { ...visit, isBack: true } });
  expect([back.snapshot.ending, tablet.snapshot.isConnected]).toEqual(['replaced', true]);

  const taken = await join(link, token, { auditor: new Auditor(receipts) });
  expect([receipts[0].randomness.length, taken.snapshot.records[0].checks, taken.snapshot.alarms]).toEqual([
    64,
    [{ serial: 1, verdict: 'other-device' }],
    [],
  ]);
});

test('an accusation that a release made without an acknowledgement is withdrawn, and any other stands', () => {
  const receipt = {
    serial: 1,
    dealer: 0,
    commitment: '0'.repeat(64),
    seat: 0,
    bots: [],
    randomness: '1'.repeat(64),
  };
  const accuses = (more) =>
    new Auditor([{ ...receipt, ...more }]).alarms().some(({ verdict }) => isCheat(verdict));
  expect([
    accuses({ verdict: 'randomness' }),
    accuses({ verdict: 'randomness', isAcknowledged: true }),
    accuses({ verdict: 'commitment' }),
  ]).toEqual([false, true, true]);
});

test('settings changed faster than the line carries them, or while it is down, are all kept', async () => {
  const { link, line, farLink } = await roomBehindALine({ startAt: 0 });
  const [host, witness] = [await join(farLink, newToken()), await visitor(link)];
  host.send({ type: 'sit', name: 'Ana' });
  await until(() => host.snapshot.view.you === 0);
  function tapThrice() {
    for (let tap = 0; tap < 3; tap++) {
      const { settings } = host.snapshot.view;
      host.send({ type: 'settings', settings: { ...settings, clock: settings.clock + 1 } });
    }
  }
  tapThrice();
  await until(() => witness.view.settings.clock === 3);
  line.cut();
  tapThrice();
  await until(() => witness.view.settings.clock === 6);
  expect(host.snapshot.view.settings.clock).toBe(6);
});
