// A table that belongs to a club, here a stand-in that makes it, passes on orders and keeps the reports.
import * as v from 'valibot';
import { expect, test, vi } from 'vitest';
import { sealRound } from '../../src/games/sueca/fairness/duplicate.ts';
import { verifyRecord } from '../../src/games/sueca/fairness/verify.ts';
import { parseRecord } from '../../src/games/sueca/formats/record.ts';
import { PRESETS } from '../../src/games/sueca/rules/rules.ts';
import { Auditor } from '../../src/online/client/auditor.ts';
import { updateSchema } from '../../src/online/protocol/updates.ts';
import { hashOf } from '../../src/server/log.ts';
import { clubTable, tableReportSchema } from '../../src/server/modules/club-table/contract.ts';
import { newRoom, openingEntry, replayLog, settingsSchema } from '../../src/server/modules/log.ts';
import { USUAL } from '../support/auto-player.ts';
import { CODE, GRACE, memoryRoom } from '../support/memory-room.ts';
import { playOut, playUntil, recordOf } from '../support/memory-table.ts';
import { releasedUpdate } from '../support/released-wire.ts';

vi.mock('../../src/server/modules/registry.ts', async (original) => {
  const { any, object, literal } = await import('valibot');
  const standIn = {
    settings: object({ standIn: literal(true) }),
    roles: any(),
    actions: any(),
    entries: any(),
    maxWatchers: 1,
    maxEntries: () => 1000,
    open: () => [],
    decide: (_, __, action) => ({ ok: true, value: [action] }),
    apply: (reports, { report }) => (report ? [...reports, report] : reports),
    effects: (_, { effects }) => effects,
    receive: (_, { body }) => [{ type: 'heard', report: body }],
    view: (reports) => ({ type: 'view', reports }),
  };
  return { MODULES: [...(await original()).MODULES, standIn] };
});

const TABLE = '1111111111111111';
const NAMES = ['Ana', 'Rui', 'Eva', 'Ivo'];
const sitter = (seat, name = NAMES[seat]) => ({ id: seat + 1, holder: hashOf(name), name });
const opening = (people, { target = 1, event } = {}) =>
  clubTable(TABLE, {
    club: { code: CODE, name: 'Café' },
    settings: { ...USUAL, rules: { ...PRESETS.portugal, target } },
    seats: NAMES.map((_, seat) => (seat < people ? sitter(seat) : null)),
    event: event && { id: 1, name: 'Taça', round: 1, ...event },
  });

async function open(people, terms = {}) {
  const room = memoryRoom([openingEntry({ standIn: true })]);
  const club = await room.connect('club');
  await club.act({ type: 'do', effects: { rooms: [opening(people, terms)] } });
  const table = room.roomAt(TABLE);
  return {
    table,
    order: (body) => club.act({ type: 'do', effects: { letters: [{ to: TABLE, body }] } }),
    reports: (type) =>
      v.parse(v.array(tableReportSchema), club.view.reports).filter((one) => one.type === type),
    come: async (count = people) => {
      const guests = [];
      while (guests.length < count) guests.push(await table.connect(NAMES[guests.length]));
      return guests;
    },
  };
}

test('no client can make a table a club’s, and only its own club can give it orders', async () => {
  const forged = v.parse(settingsSchema, { ...USUAL, club: { code: CODE }, entries: opening(4).entries });
  expect(forged).toEqual(USUAL);
  const { table, come } = await open(4);
  const [ana] = await come();
  expect(await ana.act({ type: 'hosted', code: TABLE })).toBe('malformed');
  table.mail.push({ id: 0, letter: { from: '2222222222222222', body: { type: 'close' } } });
  await table.room.takeLetters();
  await table.pass();
  expect([table.mail, ana.view.phase]).toEqual([[], 'playing']);
});

test('it keeps its seats, starts once its people are here, and reports each match once', async () => {
  const { table, come, reports } = await open(4);
  const stranger = await table.connect('stranger');
  const guests = await come(3);
  expect(await stranger.act({ type: 'sit', name: 'Zé', seat: 3 })).toBe('table-full');
  for (const type of ['start', 'stand', 'lobby']) expect(await guests[0].act({ type })).toBe('not-now');
  expect([guests[0].view.club.code, stranger.view.club.code, stranger.view.phase]).toEqual([
    CODE,
    undefined,
    'lobby',
  ]);
  guests.push(await table.connect('Ivo'));
  await playOut(table, guests);
  for (const guest of guests) await guest.act({ type: 'vote', motion: 'rematch', agrees: true });
  for (const guest of guests) await guest.act({ type: 'vote', motion: 'end', agrees: true });
  expect(reports('finished')).toMatchObject([
    { match: 1, seats: [1, 2, 3, 4], isFourPeople: true, winner: expect.any(Number) },
    { match: 2, isFourPeople: false, winner: null },
  ]);
  expect(reports('progress').at(0)).toMatchObject({ match: 1, isOver: false, games: [0, 0], deals: 0 });
  expect(stranger.updates.filter((update) => !v.is(releasedUpdate, update))).toEqual([]);
});

test('one who never comes makes it no table of four, and one who quits is still its player', async () => {
  const short = await open(4);
  const three = await short.come(3);
  await short.table.pass(GRACE);
  await playOut(short.table, three);
  expect(short.reports('finished')).toMatchObject([{ seats: [1, 2, 3, 4], isFourPeople: false }]);

  const { table, come, order, reports } = await open(4);
  const guests = await come();
  await playUntil(table, guests, () => guests[0].view.table.dealt?.play.length === 8);
  await order({ type: 'remove', id: 4 });
  await order({ type: 'seat', seat: 3, ...sitter(8, 'Zé') });
  expect([guests[3].view.you, guests[0].view.seats[3]]).toEqual([null, { name: 'Ivo', presence: 'gone' }]);
  await playOut(table, guests);
  expect(reports('finished')).toMatchObject([{ seats: [1, 2, 3, 4], isFourPeople: true }]);
});

test.each([
  ['in a deal', ({ dealt }) => dealt?.play.length === 6],
  ['during a shuffle', ({ dealt, shuffle }) => dealt && shuffle],
])('a latecomer who arrives %s sees no hand until the next, and nobody’s check fails', async (_, isTime) => {
  const { table, come, order, reports } = await open(3, { target: 5 });
  const guests = await come();
  await playUntil(table, guests, () => isTime(guests[0].view.table));
  await order({ type: 'seat', seat: 3, ...sitter(3) });
  const ivo = await table.connect('Ivo');
  expect(ivo.view).toMatchObject({ you: null, club: { promised: 3 }, table: { dealt: { hand: [] } } });
  expect(await ivo.act({ type: 'vote', motion: 'end', agrees: true })).toBe('not-seated');
  guests.push(ivo);
  await playUntil(table, guests, () => ivo.view.table.dealt.serial === 2);
  expect([ivo.view.you, ivo.view.table.dealt.hand.length]).toEqual([3, 10]);
  await playOut(table, guests);

  const [{ record, ...finished }] = reports('finished');
  const match = parseRecord(record).value;
  expect(finished).toMatchObject({ seats: [1, 2, 3, 4], isFourPeople: false });
  expect([match.players[3], match.deals[0].botPlayed.length, match.deals[1].botPlayed]).toEqual([
    { name: 'Ivo' },
    10,
    undefined,
  ]);
  expect(verifyRecord(match).flatMap(({ fault }) => fault ?? [])).toEqual([]);
  for (const { updates } of guests) {
    const auditor = new Auditor();
    const views = updates.filter(({ type }) => type === 'view').map((view) => v.parse(updateSchema, view));
    for (const view of views) auditor.observe(view);
    expect(auditor.alarms().filter(({ verdict }) => verdict !== 'unrevealed')).toEqual([]);
  }
});

test('an erased name leaves the table at once, and its log once the match is over', async () => {
  const { table, come, order, reports } = await open(4);
  const guests = await come();
  await playUntil(table, guests, () => guests[0].view.table.dealt?.play.length === 8);
  await order({ type: 'rename', id: 1, name: 'Aninhas' });
  await order({ type: 'remove', id: 2, name: '—' });
  const names = ['Aninhas', '—', 'Eva', 'Ivo'];
  expect(guests[0].view.seats.map(({ name }) => name)).toEqual(names);
  await playOut(table, guests);
  expect(table.lines.join() + JSON.stringify(reports('finished'))).not.toContain('Rui');
  const back = await table.connect('Eva');
  expect([back.view.phase, back.view.you, recordOf(back)]).toEqual(['over', 2, recordOf(guests[0])]);
  expect(recordOf(back).players.map(({ name }) => name)).toEqual(names);
  for (const guest of [guests[0], back, guests[3]])
    await guest.act({ type: 'vote', motion: 'rematch', agrees: true });
  expect([back.view.match, back.view.seats[1].presence, reports('finished').length]).toEqual([2, 'bot', 1]);
  expect(replayLog(table.lines).content.match).toBe(2);
});

test('an event’s table waits for everybody until told, and plays sets until a pair has enough', async () => {
  const { table, come, order, reports } = await open(4, { event: { sets: 2 } });
  const guests = await come(3);
  await table.pass(10 * GRACE);
  expect(guests[0].view.phase).toBe('lobby');
  await order({ type: 'start' });
  expect(await guests[0].act({ type: 'vote', motion: 'end', agrees: true })).toBe('not-now');
  await playUntil(table, guests, () => guests[0].view.club.isSpent);
  await table.pass(10 * GRACE);
  const winners = reports('finished').map(({ winner }) => winner);
  const won = [0, 1].map((pair) => winners.filter((winner) => winner === pair).length);
  expect([Math.max(...won), won[winners.at(-1)], guests[0].view.club.event.sets.won]).toEqual([2, 2, won]);
});

test('a match of fixed deals goes past any number of games, and needs a client that knows it', async () => {
  const { table, come, reports } = await open(1, { event: { fixedDeals: 7 } });
  await playOut(table, await come());
  const [{ games: points, record, winner }] = reports('finished');
  expect([points[0] + points[1], parseRecord(record).value.deals.length]).toEqual([840, 7]);
  expect(winner).toBe(points[0] === points[1] ? null : Number(points[1] > points[0]));
  const clientOf = (event) => newRoom(TABLE, opening(4, { event })).client;
  expect([undefined, { sets: 2 }, { fixedDeals: 4 }].map(clientOf)).toEqual([1, 1, 2]);
});

test('a duplicate tells a spectator nothing and a player only their own, even when closed, until it is revealed', async () => {
  const secret = 'ab'.repeat(32);
  const duplicate = { ...sealRound([secret], 3, 0), secret };
  const { table, come, order, reports } = await open(4, { event: { fixedDeals: 3, duplicate } });
  const [watcher, guests] = [await table.connect('second key'), await come()];
  await playUntil(table, guests, () => guests[0].view.table?.dealt?.serial === 3);
  expect(guests[0].view.table.sealed.results).toHaveLength(2);
  await order({ type: 'close' });
  await order({ type: 'remove', id: 2, name: '—' });
  const told = JSON.stringify([watcher.updates, (await table.connect('third key')).updates]);
  expect(told).not.toMatch(/"[A7KJQ2-6][SHDC]\\?"|points|secret|hands/);
  expect(JSON.stringify(guests.map(({ updates }) => updates))).not.toMatch(/secret|hands/);
  expect(
    reports('progress')
      .flatMap(({ games }) => games)
      .filter(Boolean),
  ).toEqual([]);
  await order({ type: 'reveal' });
  expect(verifyRecord(recordOf(watcher)).map(({ fault }) => fault)).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  expect(reports('finished')).toHaveLength(1);
});
