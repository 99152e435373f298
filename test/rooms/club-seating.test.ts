// How a club's members find tables, and how the tables go away.
import { expect, test } from 'vitest';
import { times } from '../../src/core/lists.ts';
import { STALE_WAIT_MS, TABLE_PATIENCE_MS } from '../../src/server/modules/club/chores.ts';
import { ladderOf, memoryClub, TERMS } from '../support/memory-club.ts';
import { GRACE } from '../support/memory-room.ts';
import { playUntil } from '../support/memory-table.ts';

const NAMES = ['Ana', 'Rui', 'Eva', 'Ivo', 'Lia', 'Gil'];
const namesAt = (tables) => tables.map(({ seats }) => seats.map((seat) => seat?.name ?? seat));
const play = (member, wait = null, more = {}) => member.ask({ type: 'play', wait, ...more });

test('"play now" seats four together by the club’s rules, each with a token of their own, and rates the match', async () => {
  const { members, goToTable } = await memoryClub(...NAMES);
  const [ana, four] = [members[0], members.slice(0, 4)];
  await ana.ask({ type: 'terms', name: 'Café', terms: { ...TERMS, clock: 90 } });
  for (const member of [ana, ...members.slice(0, 5)]) await play(member);
  expect(namesAt(ana.board.playing)).toEqual([NAMES.slice(0, 4)]);
  expect(namesAt(ana.board.open)).toEqual([['Lia', null, null, null]]);
  expect(ana.board.here.map(({ name }) => name)).toEqual(NAMES);
  expect(new Set(four.flatMap(({ view, key }) => [view.table.token, key])).size).toBe(8);
  expect(JSON.stringify(members[1].updates)).not.toContain(ana.view.table.token);
  expect(await play(ana)).toBe('at-table');

  const { seats, playOut } = await goToTable(four);
  expect(seats.map(({ view }) => [view.you, view.settings.clock])).toEqual(
    [0, 1, 2, 3].map((seat) => [seat, 90]),
  );
  await playOut();
  const [{ winner, isRated }] = (await ana.ask({ type: 'matches' })).matches;
  const [even, odd] = [`${1 - winner}/1`, `${winner}/1`];
  expect(await ladderOf(ana)).toEqual({ Ana: even, Rui: odd, Eva: even, Ivo: odd, Lia: '0/0', Gil: '0/0' });
  expect([isRated, ana.board.playing, ana.view.table.phase]).toEqual([true, [], 'over']);

  for (const seat of seats) await seat.act({ type: 'vote', motion: 'rematch', agrees: true });
  expect(ana.view.table.phase).toBe('playing');
  await playOut();
  expect(ana.board.counts.matches).toBe(2);
});

test('the first wait to end brings bots for all who would have them, and leaves those who wait for people', async () => {
  const { members, pass, goToTable } = await memoryClub(...NAMES);
  const [ana, rui, eva] = members;
  await play(ana);
  await play(rui, 60);
  await play(eva, 10);
  await pass(9999);
  expect(ana.board.playing).toEqual([]);
  await pass(1);
  expect(namesAt(ana.board.playing)).toEqual([['bot', 'Rui', 'Eva', 'bot']]);
  expect(namesAt([ana.view.waiting])).toEqual([['Ana', null, null, null]]);

  await (await goToTable([rui, eva])).playOut();
  expect((await ana.ask({ type: 'matches' })).matches).toMatchObject([{ isRated: false }]);
  expect(new Set(Object.values(await ladderOf(ana)))).toEqual(new Set(['0/0']));
});

test('people choose tables and seats, and change their minds', async () => {
  const { members } = await memoryClub(...NAMES);
  const [ana, rui, eva] = members;
  const sit = (member, more = {}) => member.ask({ type: 'sit', wait: null, ...more });
  await play(ana);
  await sit(rui);
  await sit(rui);
  expect(await sit(eva, { table: 2, seat: 0 })).toBe('seat-taken');
  await sit(eva, { table: 2, seat: 2 });
  expect(namesAt(ana.board.open)).toEqual([
    ['Ana', null, null, null],
    ['Rui', null, 'Eva', null],
  ]);
  await play(members[3]);
  await play(members[4], null, { seat: 2 });
  await sit(rui, { table: 2, seat: 3 });
  expect(namesAt(ana.board.open)).toEqual([
    ['Ana', null, 'Lia', null],
    [null, 'Ivo', 'Eva', 'Rui'],
  ]);
  for (const member of [ana, ana, members[4]]) await member.ask({ type: 'stand' });
  expect([ana.view.waiting, await sit(ana, { table: 1 })]).toEqual([null, 'no-table']);
});

test('no match starts with someone who is not connected, and their seat is not kept from others', async () => {
  const { members, pass } = await memoryClub(...NAMES);
  const [ana, rui, eva, ivo, lia, gil] = members;
  for (const member of [ana, rui, eva]) await play(member);
  await rui.leave();
  await play(ivo);
  expect(ana.board.playing).toEqual([]);
  await play(lia);
  expect(namesAt(ana.board.playing)).toEqual([['Ana', 'Lia', 'Eva', 'Ivo']]);

  await play(gil, 5);
  await gil.leave();
  await pass(GRACE);
  expect([ana.board.open, ana.board.playing.length]).toEqual([[], 1]);
});

test('whoever loses a seat while their network is down goes on waiting', async () => {
  const { members, visit, pass } = await memoryClub(...NAMES);
  const [ana, rui, eva, ivo, lia] = members;
  for (const member of [ana, rui, eva]) await play(member, 10);
  await rui.leave();
  for (const member of [ivo, lia]) await play(member);
  const back = await visit(rui.key);
  expect(back.view.waiting).not.toBeNull();
  await pass(10_000);
  expect(namesAt(ana.board.playing)).toContainEqual(['bot', 'Rui', 'bot', 'bot']);
});

test('a latecomer takes a bot’s seat from the next deal, and the match stays unrated', async () => {
  const { members, seat } = await memoryClub(...NAMES);
  const [ana, , , ivo, lia] = members;
  await ana.ask({ type: 'terms', name: 'Café', terms: { ...TERMS, rules: { ...TERMS.rules, target: 5 } } });
  const { table, seats, playOut } = await seat(members.slice(0, 3), 0);
  await playUntil(table, seats, () => seats[0].view.table?.dealt?.play.length >= 8);
  const takeOver = { type: 'take-over', code: ana.view.table.code, seat: 3 };
  expect(await ivo.ask({ ...takeOver, seat: 0 })).toBe('seat-taken');
  expect([await ivo.ask(takeOver), await ivo.ask(takeOver), await lia.ask(takeOver)]).toEqual([
    {},
    {},
    'seat-taken',
  ]);

  seats.push(await table.connect(ivo.view.table.token));
  expect(seats[3].view.table.dealt.hand).toEqual([]);
  await playUntil(table, seats, () => seats[3].view.table.dealt.serial === 2);
  expect([seats[3].view.you, seats[3].view.table.dealt.hand.length]).toEqual([3, 10]);
  await playOut();
  expect((await ana.ask({ type: 'matches' })).matches).toMatchObject([
    { isRated: false, seats: NAMES.slice(0, 4).map((name) => ({ name })) },
  ]);
});

test('whoever gives up a seat is free to play, and keeps the result', async () => {
  const { members, seat } = await memoryClub(...NAMES.slice(0, 4));
  const { table, seats } = await seat(members);
  await playUntil(table, seats, () => seats[0].view.table?.dealt?.play.length === 4);
  await members[3].ask({ type: 'stand' });
  expect([members[3].view.table, await play(members[3])]).toEqual([null, {}]);
  await playUntil(table, seats.slice(0, 3), () => seats[0].view.phase === 'over');
  expect(await ladderOf(members[0])).toMatchObject({ Ivo: expect.stringMatching(/\/1$/) });
});

test('a table that stands still leaves the board, holds nobody back, can be resumed, and is deleted in the end', async () => {
  const { members, seat, goToTable, pass, roomAt } = await memoryClub('Ana', 'Rui');
  const [ana, rui] = members;
  for (const guest of (await seat(members, 0)).seats) await guest.leave();
  const { code } = ana.view.table;
  await pass(TABLE_PATIENCE_MS.playing);
  expect([ana.board.playing, ana.view.table.phase, await play(rui)]).toEqual([[], 'idle', {}]);

  await (await goToTable([ana])).playOut();
  expect(ana.board.counts.matches).toBe(1);
  await pass(TABLE_PATIENCE_MS.over + 1);
  expect([ana.view.table, roomAt(code)]).toEqual([null, undefined]);

  await play(ana, 0);
  const unvisited = ana.view.table.code;
  await pass(TABLE_PATIENCE_MS.idle + 1);
  expect([ana.view.table, roomAt(unvisited)]).toEqual([null, undefined]);

  await play(ana, 0);
  const given = ana.view.table.code;
  await ana.ask({ type: 'stand' });
  await pass(1);
  expect([ana.board.playing, roomAt(given)]).toEqual([[], undefined]);
});

test('whoever comes back long after finds no old wait starting a match, and no table that is about to go', async () => {
  const { members, seat, visit, pass } = await memoryClub(...NAMES);
  const [ana, rui, eva] = members;
  for (const member of [rui, eva]) await seat([member], 0).then(({ seats }) => seats[0].leave());
  await play(ana, 10);
  for (const member of members) await member.leave();
  await pass(STALE_WAIT_MS + TABLE_PATIENCE_MS.idle);
  const back = await visit(ana.key);
  expect([back.view.waiting, back.view.table, back.board.playing]).toEqual([null, null, []]);
  expect((await visit(eva.key)).updates.filter(({ table }) => table)).toEqual([]);
});

test('in a crowd, each sees their own seat at once, and the others get one board for many changes', async () => {
  const { members, pass } = await memoryClub(...times(50, (index) => `P${index}`));
  const [onlooker, ...players] = members;
  await pass(1000);
  const heard = onlooker.updates.length;
  for (const player of players.slice(0, 40)) {
    await play(player);
    expect(player.view.waiting ?? player.view.table).not.toBeNull();
  }
  await pass(1000);
  expect(players.slice(0, 40).filter(({ view }) => view.table)).toHaveLength(40);
  expect([onlooker.updates.length - heard, onlooker.board.counts.playing]).toEqual([2, 10]);
});
