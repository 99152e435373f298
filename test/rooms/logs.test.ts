import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { times } from '../../src/core/lists.ts';
import * as fairDeal from '../../src/games/sueca/fairness/fair-deal.ts';
import { formatRecord } from '../../src/games/sueca/formats/record.ts';
import { choicesOf } from '../../src/games/sueca/rules/view.ts';
import { awaitedShuffle, stepIn } from '../../src/online/client/sueca-view.ts';
import { newSecret } from '../../src/online/protocol/secrets.ts';
import { LIMITS } from '../../src/server/limits.ts';
import { hashOf } from '../../src/server/log.ts';
import { openingEntry, replayLog } from '../../src/server/modules/log.ts';
import { USUAL } from '../support/auto-player.ts';
import { memoryRoom } from '../support/memory-room.ts';

vi.mock('../../src/games/sueca/fairness/fair-deal.ts', { spy: true });

const RELEASED = JSON.parse(readFileSync('test/fixtures/room-log-v1.json', 'utf8'));

/** Plays one seat among bots, until so many cards of the deal with this serial are down. */
async function playTo(guest, pass, serial, cards) {
  for (
    let { dealt } = guest.view.table;
    dealt?.serial !== serial || dealt.play.length < cards;
    { dealt } = guest.view.table
  ) {
    const [step, awaited] = [stepIn(guest.view), awaitedShuffle(guest.view)];
    if (awaited) await guest.act({ type: 'randomness', serial: awaited, value: newSecret() });
    else if (step.seat === guest.view.you)
      await guest.act({
        type: 'card',
        serial: dealt.serial,
        index: dealt.play.length,
        card: choicesOf(dealt)[0],
      });
    else await pass(100);
  }
}

test('a change to the shuffle or to the commitment rewrites no stored deal', async () => {
  const rules = { ...USUAL.rules, target: 20 };
  const { lines, connect, pass } = memoryRoom([openingEntry({ ...USUAL, rules, startAt: 1 })]);
  const guest = await connect('Ana');
  await guest.act({ type: 'sit', name: 'Ana' });
  await playTo(guest, pass, 2, 10);
  const other = fairDeal.dealFrom(newSecret(), [null, null, null, null], 0);
  vi.mocked(fairDeal.dealFrom).mockReturnValue(other);
  vi.mocked(fairDeal.commitmentTo).mockReturnValue('0'.repeat(64));
  const { record, dealt } = replayLog(lines).content.play;
  // A log of version 1 has only the seeds, which shows that the change bites.
  const released = replayLog(RELEASED.entries);
  vi.resetAllMocks();
  expect(released).toBeUndefined();
  expect(formatRecord(record)).toBe(guest.updates.findLast(({ type }) => type === 'record').record);
  expect(dealt.position.hands[0]).toEqual(guest.view.table.dealt.hand);
});

test('a log of version 1 plays on from mid-deal, and opens again with entries of both versions', async () => {
  const { lines, connect, pass } = memoryRoom([...RELEASED.entries]);
  const guest = await connect(RELEASED.token);
  expect(guest.view.table.dealt).toMatchObject(RELEASED.dealt);
  await playTo(guest, pass, RELEASED.dealt.serial + 2, 0);
  expect(lines.slice(0, RELEASED.entries.length)).toEqual(RELEASED.entries);
  expect(JSON.parse(lines.findLast((line) => line.includes('"dealt"'))).hands.flat()).toHaveLength(40);
  expect(formatRecord(replayLog(lines).content.play.record)).toBe(
    guest.updates.findLast(({ type }) => type === 'record').record,
  );
});

test('in version 1, sitting in a seat puts out whoever had it, and the next entry still finds its place', async () => {
  const sat = (name, seat) => JSON.stringify({ type: 'sat', seat, name, holder: hashOf(name) });
  const opening = JSON.stringify({ format: 'tento-room', version: 1, settings: USUAL });
  const { connect } = memoryRoom([opening, sat('Ana', 0), sat('Rui', 1), sat('Eva', 2), sat('Eva', 0)]);
  const ana = await connect('Ana');
  expect([ana.view.you, ana.view.host]).toEqual([null, 1]);
  await ana.act({ type: 'sit', name: 'Ana' });
  expect(ana.view.seats.map((seat) => seat?.name)).toEqual(['Eva', 'Rui', 'Ana', undefined]);
});

test('a room whose log is at its limit takes no more', async () => {
  const filler = times(LIMITS.entries - 2, () => '{"type":"lobby"}');
  const guest = await memoryRoom([openingEntry(USUAL), ...filler]).connect('Ana');
  expect(await guest.act({ type: 'sit', name: 'Ana' })).toBeUndefined();
  expect(await guest.act({ type: 'sit', name: 'Rui' })).toBe('room-spent');
});
