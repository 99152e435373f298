// What a club remembers.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { shuffled } from '../../src/core/draws.ts';
import { times } from '../../src/core/lists.ts';
import { seededRandom } from '../../src/core/random.ts';
import { rateMatches, standingsOf } from '../../src/events/club/ladder.ts';
import { meetRivals } from '../../src/events/club/rivals.ts';
import { verifyRecord } from '../../src/games/sueca/fairness/verify.ts';
import { parseRecord } from '../../src/games/sueca/formats/record.ts';
import { CLUB_LIMITS } from '../../src/online/club/limits.ts';
import { ladderOf, memoryClub, padMatch, TERMS } from '../support/memory-club.ts';
import { memoryRoom } from '../support/memory-room.ts';
import { recordOf } from '../support/memory-table.ts';

const NAMES = ['Ana', 'Rui', 'Eva', 'Ivo', 'Lia', 'Gil'];

test('a match is kept as it was played, with its proofs, under its players’ names of today', async () => {
  const { members, seat } = await memoryClub('Ana', 'Rui');
  const { seats, playOut } = await seat(members, 0);
  await playOut();
  await members[1].ask({ type: 'join', name: 'Rui Costa' });
  const kept = parseRecord((await members[0].ask({ type: 'match', number: 1 })).record).value;
  expect(kept.deals).toEqual(recordOf(seats[0]).deals);
  expect(verifyRecord(kept).map(({ fault }) => fault)).toEqual(kept.deals.map(() => undefined));
  expect(kept.players).toMatchObject([
    { name: 'Ana' },
    { name: 'Rui Costa' },
    { bot: { level: 1 } },
    { name: 'Tonico' },
  ]);
  expect(await members[0].ask({ type: 'match', number: 2 })).toBe('no-match');
});

test('past its first pages, a club answers as if it had kept everything in one list, from a short log', async () => {
  const { members, lines } = await memoryClub(...NAMES);
  const [[ana], random, results] = [members, seededRandom(1), []];
  for (let number = 1, season = 1; number <= 330; number++) {
    if (number === 120) await ana.ask({ type: 'season', number: ++season, name: 'Winter' });
    const [players, winner] = [shuffled(random, members).slice(0, 4), random.between(0, 1)];
    await ana.ask(padMatch(players, winner));
    results.push({ number, season, seats: players.map(({ id }) => id), winner, isRated: true });
    if (number % 37 > 0) continue;
    const wrong = results.at(-30);
    await ana.ask({ type: 'void', number: wrong.number, isVoid: (wrong.isVoid = true) });
  }
  expect(lines.length).toBeLessThan(210);

  for (const of of ['players', 'pairs'])
    for (const season of [1, 2]) {
      const { rows } = await ana.ask({ type: 'ladder', of, season });
      const expected = standingsOf(
        rateMatches(
          of,
          [],
          results.filter((result) => result.season === season),
        ),
      );
      expect(rows.map((row) => ({ ...row, members: row.members.map(({ id }) => id) }))).toEqual(expected);
    }
  const { rivals } = await ana.ask({ type: 'rivals', member: 2 });
  expect(rivals.map((rivalry) => ({ ...rivalry, other: rivalry.other.id }))).toEqual(
    meetRivals(2, [], results),
  );

  for (const member of [undefined, 3]) {
    const listed = [];
    for (let before; before !== null;) {
      const page = await ana.ask({ type: 'matches', before, member });
      listed.push(...page.matches.map(({ number, isVoid, mayVoid }) => [number, isVoid, mayVoid]));
      before = page.next;
    }
    const played = results.filter(({ seats }) => !member || seats.includes(member)).toReversed();
    expect(listed).toEqual(played.map(({ number, isVoid = false }) => [number, isVoid, number > 200]));
  }
  const { matches } = await ana.ask({ type: 'records', from: 151 });
  expect(matches.map(({ match }) => match.number)).toEqual(times(100, (index) => 151 + index));
  expect(await ana.ask({ type: 'void', number: 200, isVoid: true })).toBe('too-old');
});

test('a new season starts the ladders again, and can be undone until it has a match', async () => {
  const { members } = await memoryClub(...NAMES.slice(0, 5));
  const [ana, season] = [members[0], { type: 'season', number: 2, name: 'Winter' }];
  await ana.ask(padMatch(members.slice(0, 4)));
  expect([await ana.ask(season), await ana.ask(season), await ana.ask({ ...season, number: 4 })]).toEqual([
    {},
    {},
    'no-season',
  ]);
  expect(ana.board.season).toMatchObject({ number: 2, name: 'Winter' });
  expect(await ladderOf(ana)).toEqual({ Ana: '0/0', Rui: '0/0', Eva: '0/0', Ivo: '0/0', Lia: '0/0' });
  expect(await ladderOf(ana, { season: 1, of: 'pairs' })).toEqual({ 'Ana & Eva': '1/1', 'Rui & Ivo': '0/1' });

  await ana.ask({ type: 'unseason', number: 2 });
  expect(await ladderOf(ana)).toMatchObject({ Ana: '1/1', Lia: '0/0' });
  await ana.ask(season);
  await ana.ask(padMatch(members.slice(1)));
  expect(await ana.ask({ type: 'unseason', number: 2 })).toBe('season-begun');
  expect(await ana.ask({ type: 'ladder', of: 'pairs', season: 3 })).toBe('no-season');
});

test('a match with real cards counts once, and any of its players can take it back', async () => {
  const { members } = await memoryClub(...NAMES);
  const [ana, rui, eva, , , gil] = members;
  const added = padMatch(members.slice(1, 5));
  expect(await gil.ask(added)).toBe('not-yours');
  expect([await rui.ask(added), await rui.ask(added)]).toEqual([{ number: 1 }, { number: 1 }]);
  expect(await ladderOf(ana)).toMatchObject({ Rui: '1/1', Eva: '0/1' });

  const takeBack = { type: 'void', number: 1, isVoid: true };
  expect([await gil.ask(takeBack), await eva.ask(takeBack)]).toEqual(['not-yours', {}]);
  expect(await ladderOf(ana)).toMatchObject({ Rui: '0/0' });
  await rui.ask({ ...takeBack, isVoid: false });
  expect(await ladderOf(ana)).toMatchObject({ Rui: '1/1' });

  await ana.ask(takeBack);
  expect([await rui.ask(added), await rui.ask({ ...takeBack, isVoid: false })]).toEqual([
    { number: 2 },
    'bad-match',
  ]);
  await rui.ask(padMatch([rui, eva, gil, null]));
  expect((await gil.ask({ type: 'matches' })).matches[0]).toMatchObject({
    isRated: false,
    addedBy: { name: 'Rui' },
    seats: [{}, {}, {}, 'guest'],
  });
});

test('a club takes only finished real-card matches of its own members, keeps none of their text, and limits them', async () => {
  const { members, files, pass, seat } = await memoryClub(...NAMES.slice(0, 4));
  const [ana, rui] = members;
  await (await seat(members)).playOut();
  const online = (await ana.ask({ type: 'match', number: 1 })).record;
  const good = JSON.parse(padMatch(members).record);
  for (const record of ['{', online, JSON.stringify({ ...good, deals: [] })])
    expect(await rui.ask({ ...padMatch(members), record })).toBe('bad-match');
  expect(await rui.ask(padMatch([rui, rui, ana, null]))).toBe('bad-match');
  expect(await rui.ask(padMatch([rui, { id: 9 }, ana, null]))).toBe('no-member');
  expect(await ana.ask({ type: 'void', number: 1, isVoid: true })).toBe('not-yours');

  const noted = {
    ...good,
    note: 'Zé',
    players: times(4, () => ({ name: 'Zé' })),
    deals: [{ result: { points: 99, by: 'Zé' } }],
  };
  expect(await rui.ask({ ...padMatch(members), record: JSON.stringify(noted) })).toEqual({ number: 2 });
  expect([...files.values()].join()).not.toContain('Zé');

  for (let count = 1; count < CLUB_LIMITS.padMatchesAnHour; count++) await rui.ask(padMatch(members));
  expect(await rui.ask(padMatch(members))).toBe('too-many-matches');
  await pass(3_600_000);
  expect(await rui.ask(padMatch(members))).toEqual({ number: 22 });
  await ana.ask({ type: 'terms', name: 'Café', terms: { ...TERMS, padBy: 'founders' } });
  expect(await rui.ask(padMatch(members))).toBe('not-founder');
});

test('a club that a release stored gives the answers that it gave then', async () => {
  const stored = JSON.parse(readFileSync('test/fixtures/club-v1.json', 'utf8'));
  const { files, connect } = memoryRoom(stored.lines);
  for (const [key, text] of Object.entries(stored.files)) files.set(key, text);
  const founder = await connect(stored.key);
  for (const [query, value] of stored.answers) {
    await founder.act({ ...query, ask: 1 });
    expect(founder.updates.at(-1)).toMatchObject({ value });
  }
});

test('a real-card match under a regulation is scored by its own rules', async () => {
  const { members } = await memoryClub(...NAMES.slice(0, 4));
  const add = (rules, ...results) => {
    const deals = results.map((result) => ({ result }));
    const record = JSON.stringify({ format: 'tento-sueca', version: 1, rules, deals });
    return members[0].ask({ ...padMatch(members), record });
  };
  expect(await add({ fixedDeals: 2 }, { points: 120 })).toBe('bad-match');
  await add({ fixedDeals: 2 }, { points: 61 }, { points: 50 });
  await add({ fixedDeals: 2 }, { points: 70 }, { points: 50 });
  await add({ target: 2, revokeGames: 2 }, { points: 60, revoke: 1 });
  expect((await members[0].ask({ type: 'matches' })).matches.toReversed()).toMatchObject([
    { games: [111, 129], winner: 1, isRated: true },
    { games: [120, 120], winner: null, isRated: false },
    { games: [2, 0], winner: 0 },
  ]);
});
