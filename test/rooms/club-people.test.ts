// Who may see and do what in a club.
import { expect, onTestFinished, test } from 'vitest';
import { CLUB_LIMITS } from '../../src/online/club/limits.ts';
import { newCode } from '../../src/online/protocol/secrets.ts';
import { replayLog } from '../../src/server/modules/log.ts';
import { ladderOf, memoryClub, padMatch, PASS, TERMS } from '../support/memory-club.ts';
import { playUntil, recordOf } from '../support/memory-table.ts';

const QUERIES = [
  { type: 'about' },
  { type: 'members' },
  { type: 'ladder', of: 'pairs' },
  { type: 'rivals', member: 1 },
  { type: 'matches' },
  { type: 'match', number: 1 },
  { type: 'records', from: 1 },
];
const ORDERS = [
  { type: 'terms', name: 'Mine', terms: TERMS },
  { type: 'relink', next: newCode() },
  { type: 'appoint', member: 2, isFounder: true },
  { type: 'remove', member: 3 },
  { type: 'readmit', member: 3 },
  { type: 'erase', member: 3 },
  { type: 'season', number: 2, name: null },
  { type: 'unseason', number: 2 },
];
const DEEDS = [
  { type: 'play', wait: 0 },
  { type: 'stand' },
  padMatch([{ id: 1 }, null, null, null]),
  ...ORDERS,
];

async function answersTo(guest, requests, more = {}) {
  const answers = new Set();
  for (const request of requests) answers.add(await guest.ask({ ...request, ...more }));
  return [...answers];
}

const storedText = ({ lines, files }) => [...lines, ...files.values()].join('\n');

test('the code alone shows nothing, and the link lets its holder read and join, and no more', async () => {
  const { members, visit, lines } = await memoryClub('Ana', 'Rui');
  const stranger = await visit();
  await members[0].ask(padMatch([...members, null, null]));
  const length = lines.length;
  const everything = [...QUERIES, ...DEEDS, { type: 'join', name: 'Eva' }];
  expect(await answersTo(stranger, everything)).toEqual(['bad-link']);
  expect(await answersTo(stranger, everything, { pass: newCode() })).toEqual(['bad-link']);
  expect(JSON.stringify(stranger.updates)).not.toMatch(new RegExp(`Ana|Café|${PASS}`));

  expect(await answersTo(stranger, QUERIES, { pass: PASS })).toEqual(QUERIES.map(() => expect.any(Object)));
  expect(await answersTo(stranger, DEEDS, { pass: PASS })).toEqual(['not-member']);
  // A key that is only shown lets nobody act with it.
  expect(await stranger.ask({ type: 'about', pass: members[0].key })).toMatchObject({ name: 'Café' });
  expect(await answersTo(stranger, DEEDS, { pass: members[0].key })).toEqual(['bad-link']);
  expect([lines.length, stranger.board]).toEqual([length, undefined]);
});

test('the founder is whoever has the founder’s key, not the first to come, and can share the role', async () => {
  const { join, visit, founderKey } = await memoryClub();
  const [rui, ana] = [await join('Rui'), await visit(founderKey)];
  await ana.ask({ type: 'join', name: 'Ana' });
  expect([rui.view.you.isFounder, ana.view.you.isFounder]).toEqual([false, true]);
  expect(await answersTo(rui, ORDERS, { pass: founderKey })).toEqual(['not-founder']);

  const stepping = [
    { type: 'leave' },
    { type: 'remove', member: ana.id },
    { type: 'appoint', member: ana.id, isFounder: false },
  ];
  expect(await answersTo(ana, stepping)).toEqual(['last-founder']);
  await ana.ask({ type: 'appoint', member: rui.id, isFounder: true });
  await rui.ask({ type: 'terms', name: 'Tasca', terms: { ...TERMS, clock: 30 } });
  expect(ana.board).toMatchObject({ name: 'Tasca', terms: { clock: 30 } });
  // Once it has been given up, the founder's key is like any other.
  await ana.ask({ type: 'leave' });
  expect((await join('Ana', founderKey)).view.you).toEqual({ id: 3, name: 'Ana', isFounder: false });
});

test('a name makes nobody another member, and stays text', async () => {
  const { members, join } = await memoryClub('Ana', 'ana\u200b', '<b>\u001b[2J');
  expect(members.map(({ view }) => view.you.name)).toEqual(['Ana', 'ana (2)', '<b>\ufffd[2J']);
  await members[2].ask({ type: 'join', name: 'Ana' });
  expect(members[2].view.you).toEqual({ id: 3, name: 'Ana (3)', isFounder: false });
  expect((await join('ana', members[1].key)).view.you).toMatchObject({ id: 2, name: 'ana (2)' });
  expect(await members[0].ask({ type: 'join', name: ' ' })).toBe('malformed');
});

test('after a change of link the old one opens nothing, and members stay in', async () => {
  const { members, visit } = await memoryClub('Ana', 'Rui');
  const [stranger, next] = [await visit(), newCode()];
  await members[0].ask({ type: 'relink', next });
  expect(await answersTo(stranger, [...QUERIES, { type: 'join', name: 'Eva' }], { pass: PASS })).toEqual([
    'bad-link',
  ]);
  const rui = await visit(members[1].key);
  expect([rui.board.pass, await rui.ask({ type: 'play', wait: null, pass: PASS })]).toEqual([next, {}]);
  expect(await stranger.ask({ type: 'join', name: 'Eva', pass: next })).toEqual({});
});

test('a removed member loses their seat, sees and does nothing, and can be readmitted with their record', async () => {
  const { members, seat } = await memoryClub('Ana', 'Rui', 'Eva', 'Ivo');
  const [ana, rui] = members;
  await ana.ask(padMatch(members));
  const { seats } = await seat(members);
  await ana.ask({ type: 'remove', member: rui.id });
  const heard = rui.updates.length;
  expect([rui.view.you, rui.view.table, seats[1].view.you]).toEqual([null, null, null]);
  expect(await answersTo(rui, [...QUERIES, ...DEEDS, { type: 'join', name: 'Zé' }], { pass: PASS })).toEqual([
    'removed',
  ]);
  await ana.ask({ type: 'relink', next: newCode() });
  expect(rui.updates.slice(heard).filter(({ type }) => type !== 'answer')).toEqual([]);
  expect(await ladderOf(ana)).toEqual({ Ana: '1/1', Eva: '1/1', Ivo: '0/1' });
  expect((await ana.ask({ type: 'members' })).removed).toEqual([{ id: rui.id, name: 'Rui' }]);
  expect((await members[2].ask({ type: 'members' })).removed).toEqual([]);

  await ana.ask({ type: 'readmit', member: rui.id });
  expect(await ladderOf(rui)).toMatchObject({ Rui: '0/1' });
});

test('leaving erases every name that a member had, from the log, the files and the tables', async () => {
  const club = await memoryClub('Ana', 'Zacarias', 'Eva', 'Ivo');
  const [ana, leaver] = club.members;
  const first = await club.seat(club.members);
  await first.playOut();
  await leaver.ask({ type: 'join', name: 'Zulmira' });
  const { table, seats } = await club.seat(club.members);
  await playUntil(table, seats, () => seats[0].view.table?.dealt?.play.length === 8);
  expect(storedText(table)).toContain('Zulmira');

  expect(await leaver.ask({ type: 'leave' })).toEqual({});
  expect(storedText(club)).not.toMatch(/Zacarias|Zulmira/);
  expect(ana.board.playing[0].seats[1]).toBe('stand-in');
  await playUntil(table, seats.toSpliced(1, 1), () => seats[0].view.phase === 'over');
  expect(storedText(table) + storedText(club) + JSON.stringify(recordOf(seats[0]))).not.toMatch(
    /Zacarias|Zulmira/,
  );

  const { match, record } = await ana.ask({ type: 'match', number: 1 });
  expect(match.seats[1]).toEqual({ id: 2, name: null });
  expect(JSON.parse(record).players.map(({ name }) => name)).toEqual(['Ana', '', 'Eva', 'Ivo']);
  expect(Object.keys(await ladderOf(ana)).toSorted()).toEqual(['Ana', 'Eva', 'Ivo']);
  expect(await leaver.ask({ type: 'about' })).toBe('bad-link');
});

test.each(['leave', 'erase'])(
  'a removed member’s name goes by "%s", from a table that others still use too, and their key stays out',
  async (type) => {
    const club = await memoryClub('Ana', 'Zacarias');
    const [ana, outcast] = club.members;
    await (await club.seat(club.members, 0)).playOut();
    const { code } = ana.view.table;
    await ana.ask({ type: 'remove', member: outcast.id });
    await (type === 'leave' ? outcast : ana).ask({ type, member: outcast.id });
    await club.pass(1);
    expect(storedText(club) + storedText(club.roomAt(code))).not.toContain('Zacarias');
    expect(await outcast.ask({ type: 'join', name: 'Zé', pass: PASS })).toBe('removed');
    expect(await ana.ask({ type: 'readmit', member: outcast.id })).toBe('no-member');
  },
);

test('a club lasts for ever, until its last member leaves and closes it', async () => {
  const { members, lines, visit } = await memoryClub('Ana');
  const keptDays = () => replayLog(lines).module.keptDays(replayLog(lines).content);
  expect(keptDays()).toBe(Infinity);
  await members[0].ask({ type: 'leave' });
  expect([keptDays(), await (await visit()).ask({ type: 'about', pass: PASS })]).toEqual([
    undefined,
    'bad-link',
  ]);
});

test('a full club takes no member and opens no table, until there is room', async () => {
  const usual = { ...CLUB_LIMITS };
  onTestFinished(() => void Object.assign(CLUB_LIMITS, usual));
  Object.assign(CLUB_LIMITS, { members: 3, tables: 1 });
  const { members, visit } = await memoryClub('Ana', 'Rui', 'Eva');
  const [[ana, rui, eva], ivo] = [members, await visit()];
  const [joining, opening] = [
    { type: 'join', name: 'Ivo', pass: PASS },
    { type: 'sit', wait: null },
  ];
  await ana.ask(opening);
  expect([await ivo.ask(joining), await rui.ask(opening)]).toEqual(['club-full', 'too-many-tables']);
  expect(await eva.ask({ type: 'play', wait: null })).toEqual({});
  await eva.ask({ type: 'leave' });
  await ana.ask({ type: 'stand' });
  expect([await ivo.ask(joining), await rui.ask(opening)]).toEqual([{}, {}]);
});
