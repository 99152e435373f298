// A tournament in a club, with rooms for tables.
import { expect, test } from 'vitest';
import { times } from '../../src/core/lists.ts';
import { championsOf } from '../../src/events/tournament/draw.ts';
import { isMatch } from '../../src/events/tournament/model.ts';
import { parseRecord } from '../../src/games/sueca/formats/record.ts';
import { cardPointsOf, scoreOf } from '../../src/games/sueca/rules/match.ts';
import { newToken } from '../../src/online/protocol/secrets.ts';
import { replayLog } from '../../src/server/modules/log.ts';
import { PASS } from '../support/memory-club.ts';
import { memoryEvent, tournament } from '../support/memory-event.ts';
import { GRACE } from '../support/memory-room.ts';
import { playUntil } from '../support/memory-table.ts';

const MINUTE = 60_000;
const KNOCKOUT = { format: 'knockout' };
const matchesOf = ({ tournament: { rounds } }) => rounds.flatMap(({ fixtures }) => fixtures.filter(isMatch));
const outcomeAt = (event, { round, a }) =>
  event.tournament.rounds[round].fixtures.find((one) => one.a === a).outcome;
const result = ({ round, a, b }, score, more = {}) => ({
  kind: 'result',
  round,
  a,
  b,
  outcome: score && { score },
  ...more,
});

test('partners must name each other, the rest are drawn, and only a founder runs the event', async () => {
  const { members, founder, act, rule, see, visit, id } = await memoryEvent(tournament(), 4, {
    onlookers: 3,
    starts: false,
  });
  expect(await rule({ kind: 'start' })).toBe('too-few-pairs');
  await act(members[4], { kind: 'enter', partner: founder.id });
  await act(members[5], { kind: 'enter', partner: null });
  await act(members[6], { kind: 'enter', partner: null });
  await rule({ kind: 'strike', member: 7 });
  expect(founder.board.events).toMatchObject([{ id, name: 'Taça', phase: 'open', entrants: 6 }]);
  const opening = { type: 'open-event', key: newToken(), name: 'Outra', plan: tournament() };
  for (const deed of [
    { kind: 'start' },
    { kind: 'strike', member: 1 },
    { kind: 'cancel', isCancelled: true },
  ])
    expect(await act(members[1], deed)).toBe('not-founder');
  expect(await members[1].ask(opening)).toBe('not-founder');
  expect([await founder.ask(opening), await founder.ask(opening)]).toEqual([{ id: 2 }, { id: 2 }]);

  expect([await rule({ kind: 'start' }), await rule({ kind: 'start' })]).toEqual([{}, {}]);
  const { pairs, tables } = await see(members[6]);
  expect(pairs.map((pair) => pair.toSorted().join()).toSorted()).toEqual(['1,2', '3,4', '5,6']);
  expect(tables.map(({ token }) => token)).toEqual([undefined]);
  expect(await act(members[6], { kind: 'enter', partner: null })).toBe('event-begun');
  const stranger = await visit();
  expect(await stranger.ask({ type: 'event', id })).toBe('bad-link');
  expect(await stranger.ask({ type: 'event', id, pass: PASS })).toMatchObject({ pairs, tables: [] });
});

test.each([
  ['a round robin', 5, {}, { kind: 'games', target: 2 }, 3],
  [
    'a knockout of sets',
    8,
    { ...KNOCKOUT, thirdPlace: true, redraw: true },
    { kind: 'sets', sets: 2, target: 1 },
    4,
  ],
  ['a Swiss of fixed deals', 10, { format: 'swiss', swissRounds: 2 }, { kind: 'deals', deals: 2 }, 4],
  ['groups and a final', 12, { format: 'groups', groupSize: 3, advance: 1 }, { kind: 'games', target: 1 }, 7],
])(
  '%s plays itself to a champion, and each result is what its records say',
  async (_, people, settings, match, count) => {
    const { playOn, founder, lines, members } = await memoryEvent(tournament(settings, { match }), people);
    const event = await playOn();
    expect([event.phase, matchesOf(event).length, founder.board.events]).toEqual(['over', count, []]);
    expect(championsOf(event.tournament).length).toBeGreaterThan(0);
    expect(event.played.map((one) => one.match)).toEqual(times(founder.board.counts.matches, (n) => n + 1));

    const scores = new Map();
    for (const { round, a, match: number } of event.played) {
      const { record, match: listed } = await founder.ask({ type: 'match', number });
      const read = parseRecord(record).value;
      expect(listed.games).toEqual(match.kind === 'deals' ? cardPointsOf(read).points : scoreOf(read).games);
      expect([0, 2].map((seat) => listed.seats[seat].id ?? null)).toEqual(event.pairs[a]);
      const [before = [0, 0], key] = [scores.get(`${round} ${a}`), `${round} ${a}`];
      scores.set(
        key,
        before.map((games, side) => games + listed.games[side]),
      );
    }
    for (const { round, a } of event.played)
      expect(outcomeAt(event, { round, a }).score).toEqual(scores.get(`${round} ${a}`));
    expect(members.filter(({ view }) => view.table?.phase === 'playing')).toEqual([]);
    expect(replayLog(lines).content.events).toHaveLength(1);
  },
);

test('winners are led to the final, and a drawn knockout match gets a deal to decide it', async () => {
  const plan = tournament(KNOCKOUT, { match: { kind: 'deals', deals: 2 } });
  const { see, rule, play, memberWith } = await memoryEvent(plan, 8);
  const [first, second] = (await see()).tables;
  await rule(result(first, [140, 100]));
  expect(await rule(result(second, [140, 140]))).toBe('bad-result');
  await rule(result(second, [120, 120]));
  let event = await see();
  expect(event.tables).toMatchObject([{ round: 0, a: second.a, isPlayOff: true }]);
  for (; event.tables[0].isPlayOff; event = await see()) await play(event.tables[0]);
  const { score, playOff } = outcomeAt(event, second);
  expect([score, event.tables]).toMatchObject([
    [120, 120],
    [{ round: 1, a: first.a, b: [second.a, second.b][playOff] }],
  ]);
  for (const id of event.tables[0].seats)
    expect(memberWith(id).view.table).toMatchObject({ code: event.tables[0].code, phase: 'playing' });
});

test('the founder sees who is missing, and a whole pair that waits out the grace wins by walkover', async () => {
  const { see, goTo } = await memoryEvent(tournament(KNOCKOUT, { grace: 10 }), 8);
  const [table] = (await see()).tables;
  const [ana, rui, eva, ivo] = table.seats;
  const { room, guests } = await goTo(table, [ana, rui]);
  await room.pass(30 * MINUTE);
  expect((await see()).tables[0].missing).toEqual([eva, ivo]);
  await goTo(table, [ivo]);
  await room.pass(9 * MINUTE);
  expect(outcomeAt(await see(), table)).toBeUndefined();
  await room.pass(MINUTE);
  expect([outcomeAt(await see(), table), guests[0].view.club.event.absent]).toEqual([
    { score: [null, 0] },
    0,
  ]);
});

test('a table is started without the absent, freed from one who will not play, or played again', async () => {
  const { see, rule, goTo, founder } = await memoryEvent(tournament(KNOCKOUT), 8);
  const [table] = (await see()).tables;
  const { room, guests } = await goTo(table, table.seats.slice(0, 2));
  await rule({ kind: 'call', code: table.code });
  await room.pass(GRACE);
  await playUntil(room, guests, () => guests[0].view.table.dealt?.play.length > 8);
  for (const _ of ['once', 'twice']) await rule({ kind: 'replay', code: table.code });
  const again = (await see()).tables.filter(({ a }) => a === table.a);
  expect([guests[0].view.club.isSpent, again]).toMatchObject([
    true,
    [{ seats: table.seats, hasBegun: false }],
  ]);

  const second = await goTo(again[0]);
  const [player] = second.guests;
  await rule({ kind: 'unseat', code: again[0].code, member: table.seats[1] });
  for (const id of table.seats.slice(2)) await rule({ kind: 'unseat', code: again[0].code, member: id });
  await playUntil(second.room, [player], () => player.view.club.isSpent);
  const event = await see();
  expect([outcomeAt(event, table) !== undefined, event.played]).toMatchObject([true, [{ match: 2 }]]);
  expect((await founder.ask({ type: 'matches' })).matches.map(({ isRated }) => isRated)).toEqual([
    false,
    false,
  ]);
});

test('a corrected result asks before it changes a later draw, and a cleared one is played again', async () => {
  const { see, rule } = await memoryEvent(tournament(KNOCKOUT), 8);
  const [first, second] = (await see()).tables;
  for (const table of [first, second]) await rule(result(table, [1, 0]));
  const [final] = (await see()).tables;
  expect(await rule(result(first, [0, 1]))).toBe('result-changed');
  const was = { score: [1, 0] };
  expect(await rule(result(first, [0, 1], { was }))).toBe('draw-stale');
  await rule(result(first, [0, 1], { was, redraws: true }));
  expect((await see()).tables).toMatchObject([{ round: 1, a: first.b, b: final.b }]);
  await rule(result(second, undefined, { was, redraws: true }));
  expect((await see()).tables).toMatchObject([{ round: 0, a: second.a, b: second.b }]);
});

test('a substitute takes the seat, a bot that of one who quits, and a pair with nobody left withdraws', async () => {
  const { see, rule, act, memberWith, founder, lines } = await memoryEvent(tournament(), 8);
  const { pairs, tables } = await see();
  const [one, other] = [...pairs.keys()].filter((pair) => !pairs[pair].includes(founder.id));
  const swap = { kind: 'substitute', pair: one, place: 0 };
  expect(await rule({ ...swap, member: founder.id })).toBe('has-pair');
  await rule({ ...swap, member: 9 });
  expect(memberWith(9).view.table.phase).toBe('playing');
  expect(tables.map(({ code }) => code)).not.toContain(memberWith(9).view.table.code);
  await act(memberWith(9), { kind: 'leave' });
  expect((await see()).pairs[one]).toEqual([null, pairs[one][1]]);

  for (const id of pairs[other]) await memberWith(id).ask({ type: 'leave' });
  const event = await see();
  expect(event.tournament.withdrawals).toMatchObject([{ pair: other }]);
  expect(event.people.filter(({ name }) => name === null)).toHaveLength(2);
  expect(lines.join()).not.toContain(`Sócio ${pairs[other][0]}`);
  expect(await rule({ kind: 'withdraw', pair: other, isOut: false })).toBe('empty-pair');
});

test('a match that waits for days keeps its seats, and holds nobody back from another', async () => {
  const { see, pass, memberWith, play } = await memoryEvent(tournament(), 6);
  const [table] = (await see()).tables;
  const member = memberWith(table.seats[0]);
  expect(await member.ask({ type: 'play', wait: 0 })).toBe('at-table');
  await pass(3 * 24 * 60 * MINUTE);
  expect(await member.ask({ type: 'play', wait: 0 })).toEqual({});
  await play(table);
  expect(outcomeAt(await see(), table)).toBeDefined();
});

test('a cancelled event can be resumed, and past ones leave the log and stay readable', async () => {
  const { see, rule, founder, lines } = await memoryEvent(tournament(), 6);
  await rule({ kind: 'cancel', isCancelled: true });
  expect([await see(), founder.board.playing]).toMatchObject([{ phase: 'cancelled', tables: [] }, []]);
  await rule({ kind: 'cancel', isCancelled: false });
  expect((await see()).tables).toHaveLength(1);
  await rule({ kind: 'cancel', isCancelled: true });
  const before = await see();
  const open = () => founder.ask({ type: 'open-event', key: newToken(), name: 'Mais', plan: tournament() });
  for (let count = 0; count < 12; count++)
    await founder.ask({ type: 'in-event', ...(await open()), deed: { kind: 'cancel', isCancelled: true } });
  expect(replayLog(lines).content.events).toHaveLength(4);
  expect([await see(), await rule({ kind: 'start' })]).toEqual([{ ...before, isFiled: true }, 'event-idle']);
  const { next } = await founder.ask({ type: 'events' });
  expect(await founder.ask({ type: 'events', before: next })).toMatchObject({
    events: [{ id: 3 }, { id: 2 }, { name: 'Taça' }],
    next: null,
  });
  for (let count = 0; count < 5; count++) await open();
  expect(await open()).toBe('too-many-events');
});
