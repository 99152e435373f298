// A duplicate event: the same deals at every table, and no way to see them early.
import { expect, test } from 'vitest';
import { duplicateStandings } from '../../src/events/duplicate/score.ts';
import { sealRound } from '../../src/games/sueca/fairness/duplicate.ts';
import { verifyRecord } from '../../src/games/sueca/fairness/verify.ts';
import { parseRecord } from '../../src/games/sueca/formats/record.ts';
import { outcomeOf } from '../../src/games/sueca/rules/match.ts';
import { Auditor } from '../../src/online/client/auditor.ts';
import { replayLog } from '../../src/server/modules/log.ts';
import { PASS } from '../support/memory-club.ts';
import { memoryEvent } from '../support/memory-event.ts';
import { playUntil, recordOf } from '../support/memory-table.ts';

const PLAN = { kind: 'duplicate', rounds: 2, deals: 2 };
const CARD = /"[A7KJQ2-6][SHDC]\\*"/;
const highest = (cards) => cards.at(-1);

test('every table gets the promised deals, and the standings come from what was played', async () => {
  const { see, play, playOn, founder } = await memoryEvent(PLAN, 8);
  const { tables, duplicate: atStart } = await see();
  const visits = [await play(tables[0]), await play(tables[1], highest)];
  const [one, other] = visits.map(({ guests }) => recordOf(guests[0]));
  const cardsOf = ({ deals }) => deals.map(({ dealer, trump, hands }) => ({ dealer, trump, hands }));
  expect([cardsOf(one), one.deals.length, one.duplicate.seal]).toEqual([
    cardsOf(other),
    2,
    atStart.promise.seal,
  ]);

  const { phase, duplicate, played } = await playOn();
  expect([phase, duplicate.promise, played.length]).toEqual(['over', atStart.promise, 4]);
  for (const { round, a, match: number } of played) {
    const { match, record } = await founder.ask({ type: 'match', number });
    const read = parseRecord(record).value;
    expect([match.isRated, read.duplicate.secret]).toEqual([false, duplicate.secrets[round]]);
    expect(verifyRecord(read).map(({ fault }) => fault)).toEqual([undefined, undefined]);
    const { points } = duplicate.rounds[round].find((table) => table.a === a);
    expect(read.deals.map((deal) => outcomeOf(deal).points)).toEqual(points);
  }
  const rows = duplicateStandings(4, 2, duplicate.rounds);
  expect(rows.reduce((total, { percent }) => total + percent, 0)).toBe(200);
});

test('while one table has yet to play, nobody learns a card, a point or a secret by any route', async () => {
  const { see, play, members, memberWith, roomAt, visit, lines, id, rule } = await memoryEvent(PLAN, 8);
  const [first, second] = (await see()).tables;
  const slow = memberWith(second.seats[0]);
  const watchers = [
    await roomAt(first.code).connect('early'),
    await roomAt(first.code).connect(slow.view.table.token),
  ];
  const { guests } = await play(first);
  await rule({ kind: 'annul', round: 0, a: first.a, absent: [false, false] });
  await rule({ kind: 'annul', round: 0, a: first.a });
  watchers.push(await roomAt(first.code).connect('late'), await roomAt(first.code).connect(slow.key));
  expect(await watchers[0].act({ type: 'sit', name: 'Zé' })).toBe('table-full');
  expect(await members[8].ask({ type: 'take-over', code: second.code, seat: 0 })).toBe('seat-taken');

  const stranger = await visit();
  for (const asker of [stranger, ...members])
    for (const query of [
      { type: 'event', id },
      { type: 'events' },
      { type: 'matches' },
      { type: 'records', from: 1 },
    ])
      await asker.ask({ ...query, pass: PASS });
  expect(await slow.ask({ type: 'match', number: 1 })).toBe('no-match');
  const told = JSON.stringify([...watchers, stranger, ...members].map(({ updates }) => updates));
  expect(told).not.toMatch(CARD);
  expect(told).not.toMatch(/"points\\*":|"hands|"games":\[(?!0,0)/);
  const [{ duplicate }] = replayLog(lines).content.events;
  const toPlayers = JSON.stringify(guests.map(({ updates }) => updates));
  expect(toPlayers).toMatch(CARD);
  expect(toPlayers).not.toMatch(/secret|hands/);
  expect(duplicate.secrets.filter((secret) => (told + toPlayers).includes(secret))).toEqual([]);

  await play(second);
  expect([recordOf(watchers[0]).deals.length, (await see()).duplicate.secrets]).toEqual([
    2,
    [duplicate.secrets[0]],
  ]);
  expect(JSON.stringify(members.map(({ updates }) => updates))).not.toContain(duplicate.secrets[1]);
});

test('not even a founder can give a second seat, or a second try, to someone who may have seen the deals', async () => {
  const { see, goTo, rule } = await memoryEvent(PLAN, 8);
  const [first, second] = (await see()).tables;
  const { room, guests } = await goTo(first);
  await playUntil(room, guests, () => guests[0].view.table.dealt?.play.length === 8);
  expect(await rule({ kind: 'replay', code: first.code })).toBe('deals-seen');
  await rule({ kind: 'substitute', pair: first.a, place: 0, member: null });
  const moved = { kind: 'substitute', pair: second.a, place: 1 };
  expect(await rule({ ...moved, member: first.seats[0] })).toBe('deals-seen');
  expect([await rule({ ...moved, member: 9 }), await rule({ ...moved, member: second.seats[2] })]).toEqual([
    {},
    {},
  ]);
  await rule({ kind: 'annul', round: 0, a: first.a, absent: [true, false] });
  expect(await rule({ kind: 'annul', round: 0, a: first.a })).toBe('deals-seen');
  expect([guests[1].view.phase, recordOf(guests[1]).deals, recordOf(guests[1]).abandoned]).toEqual([
    'over',
    [],
    undefined,
  ]);
});

test('an absent pair holds no round up, a ruling can be taken back, and cancelling reveals only what was dealt', async () => {
  const { see, rule, play, goTo } = await memoryEvent({ ...PLAN, rounds: 3, grace: 5 }, 12);
  const [first, second, third] = (await see()).tables;
  await rule({ kind: 'annul', round: 0, a: first.a, absent: [false, true] });
  await rule({ kind: 'annul', round: 0, a: first.a });
  await play((await see()).tables.find(({ a }) => a === first.a));
  await play(second);
  await (await goTo(third, [third.seats[0], third.seats[2]])).room.pass(5 * 60_000);
  const { duplicate, tables } = await see();
  expect([duplicate.secrets.length, tables.map(({ round }) => round)]).toEqual([1, [1, 1, 1]]);
  const rows = duplicateStandings(6, 2, duplicate.rounds);
  expect([third.a, third.b].map((pair) => rows.find((row) => row.pair === pair).percent)).toEqual([null, 0]);

  await rule({ kind: 'cancel', isCancelled: true });
  expect((await see()).duplicate.secrets).toHaveLength(2);
  await rule({ kind: 'cancel', isCancelled: false });
  expect((await see()).tables.map(({ round }) => round)).toEqual([2, 2, 2]);
});

test('a player’s client vouches for the promised deals, and catches any other', async () => {
  const { see, play } = await memoryEvent(PLAN, 4);
  const [first, second] = (await see()).tables;
  const [{ updates }] = (await play(first)).guests;
  await play(second);
  const [record, views] = [recordOf({ updates }), updates.filter(({ type }) => type === 'view').slice(0, -1)];
  function verdictsOn(shown, told = {}) {
    const auditor = new Auditor();
    for (const view of views)
      auditor.observe({ ...view, club: { ...view.club, event: { ...view.club.event, ...told } } });
    return [...auditor.audit(shown, 0), ...auditor.alarms()].slice(0, 2).map(({ verdict }) => verdict);
  }
  const [{ duplicate }, other] = [record, 'ab'.repeat(32)];
  expect(verdictsOn(record)).toEqual(['promised', 'promised']);
  const cheats = [
    verdictsOn({ ...record, duplicate: { ...duplicate, secret: other } }),
    verdictsOn({
      ...record,
      duplicate: { ...sealRound([duplicate.secret, other], 2, 0), secret: duplicate.secret },
    }),
    verdictsOn({ ...record, deals: record.deals.toReversed() }),
    verdictsOn({ ...record, duplicate: undefined }),
    verdictsOn(record, { round: 2 }),
  ];
  expect(cheats).toEqual(cheats.map(() => ['seal', 'seal']));
});

test('two pairs hold the same cards against bots', async () => {
  const { see, playOn } = await memoryEvent({ ...PLAN, rounds: 1 }, 3);
  expect((await see()).tables.map(({ seats }) => seats.filter(Boolean).length).toSorted()).toEqual([1, 2]);
  const { phase, duplicate } = await playOn();
  expect([phase, duplicateStandings(2, 2, duplicate.rounds).map(({ deals }) => deals)]).toEqual([
    'over',
    [2, 2],
  ]);
});
