import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { pick } from '../../core/draws.ts';
import { times } from '../../core/lists.ts';
import { seededRandom } from '../../core/random.ts';
import { levelAt, scheduleBlinds } from './blinds.ts';
import { NIGHT_FILE } from './file.ts';
import { dealerOf, drawSeats, feesCents, isOver, knockOut, NEW_NIGHT, poolCents, stillIn } from './night.ts';
import { distinctNames, isSameName, parseCents, parseRate } from './players.ts';
import { addPlayers, mayRemove, removePlayer, reschedule } from './revise.ts';

test.each([
  ['2,50', 'pt-PT', 250],
  ['2,5 €', 'pt-PT', 250],
  ['2.50', 'pt-BR', 250],
  ['R$ 1.000,05', 'pt-BR', 100_005],
  ['1.000', 'pt-BR', 100_000],
  ['1,000.50', 'en', 100_050],
  ['0', 'en', 0],
  ['1,000', 'pt-BR', 'ambiguous'],
  ['1.000', 'en', 'ambiguous'],
  ['-0,50', 'pt-PT', 'negative'],
  ['2,0,50', 'pt-PT', 'bad-grouping'],
  ['vinte', 'pt-PT', 'not-a-number'],
])('a buy-in of %s in %s is %s', (text, language, expected) => {
  const cents = parseCents(text, language);
  expect(cents.ok ? cents.value : cents.problem).toBe(expected);
});

test('a rate runs from nothing to 100', () => {
  expect(['0', '10 %', '100', '101', '2,5', '-1'].map(parseRate)).toEqual([
    0,
    10,
    100,
    undefined,
    undefined,
    undefined,
  ]);
});

test('players pay the night’s terms or their own, and a night can be free of fees', () => {
  const players = [{ name: 'Ana' }, { name: 'Rui', buyInCents: 500 }, { name: 'Bia', rate: 0 }];
  const night = { ...NEW_NIGHT, buyInCents: 250, players };
  expect([poolCents(night), feesCents(night), feesCents({ ...night, rate: 0 })]).toEqual([1000, 13 + 25, 0]);
});

test('names that people would confuse are one, and an older night’s namesakes are told apart', () => {
  expect([isSameName('Zé Rui', 'ze  rui'), isSameName('Ana', 'Ana S.')]).toEqual([true, false]);
  expect(distinctNames(['Ana', 'Rui', 'ana'].map((name) => ({ name })))).toEqual(['Ana', 'Rui', 'ana (2)']);
});

test('players come and go in a game, and the others keep their order, their fate and the button', () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 3, max: 8 }), fc.nat(4), (seed, count, knockOuts) => {
      const random = seededRandom(seed);
      const night = { ...NEW_NIGHT, players: times(count, (index) => ({ name: `P${index}` })) };
      let game = drawSeats(night, scheduleBlinds(count, 60, 10), random);
      while (game.out.length < knockOuts && !isOver(game)) game = knockOut(game, pick(random, stillIn(game)));
      const joined = addPlayers({ ...night, game }, [{ name: 'Late' }, { name: 'Later' }], random);
      const gone = random.between(0, count - 1);
      const after = removePlayer(joined, gone);
      const named = ({ players }, numbers) =>
        numbers
          .map((player) => players[player].name)
          .filter((name) => /\d/.test(name) && name !== `P${gone}`);
      expect(named(after, after.game.seats)).toEqual(named(night, game.seats));
      expect(named(after, after.game.out)).toEqual(named(night, game.out));
      const kept = named(joined, [dealerOf(joined.game)]);
      expect(named(after, [dealerOf(after.game)])).toEqual(expect.arrayContaining(kept));
      expect(NIGHT_FILE.open(NIGHT_FILE.version, after).ok).toBe(true);
    }),
  );
  expect([0, 1].map((player) => mayRemove({ game: { seats: [0, 1], out: [1] } }, player))).toEqual([
    false,
    true,
  ]);
});

test('a new length of play keeps the level, its blinds and the time played in it', () => {
  const game = { schedule: scheduleBlinds(4, 120, 10), clock: { elapsed: 0, since: 0 } };
  const now = 25 * 60_000;
  const { schedule, clock } = reschedule(game, scheduleBlinds(9, 60, 10), now);
  expect(levelAt(schedule, clock, now)).toEqual({ level: 2, played: 60_000, left: 300_000 });
  expect(schedule.smallBlinds.slice(0, 4)).toEqual([10, 20, 30, 40]);
  expect(reschedule(game, game.schedule, now).schedule).toEqual(game.schedule);
});
