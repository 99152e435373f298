import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pick } from '../../core/draws.ts';
import { sum } from '../../core/lists.ts';
import { seededRandom } from '../../core/random.ts';
import { formatFile, parseFile } from '../../core/versioned.ts';
import { levelAt, scheduleBlinds, stepLevel, toggleClock } from './blinds.ts';
import { shareCase } from './chip-case.ts';
import { NIGHT_FILE } from './file.ts';
import {
  dealerOf,
  drawSeats,
  isOver,
  knockOut,
  moveDealer,
  NEW_NIGHT,
  payoutsOf,
  poolCents,
  stillIn,
  undoLast,
} from './night.ts';
import { apportion, prizeEquity } from '../../games/poker/prizes.ts';

const players = fc.integer({ min: 2, max: 10 });

test('the known prize equities', () => {
  expect(prizeEquity([5000, 3000, 2000], [50, 30, 20])).toEqual(
    [1075 / 28, 131 / 4, 202 / 7].map((equity) => expect.closeTo(equity, 10)),
  );
});

test('the odd cents go to the largest remainders', () => {
  expect([apportion(100, [1, 1, 1]), apportion(1001, [50, 30, 20]), apportion(5, [1, 8, 1])]).toEqual([
    [34, 33, 33],
    [501, 300, 200],
    [1, 4, 0],
  ]);
});

test('payouts add up to the pool, to the cent, with or without a split', () => {
  const amounts = fc.array(fc.oneof(fc.integer({ min: 1, max: 99 }), fc.integer({ min: 1, max: 1e14 })), {
    minLength: 3,
    maxLength: 10,
  });
  fc.assert(
    fc.property(
      amounts,
      fc.constantFrom([100], [67, 33], [47, 31, 22]),
      fc.nat(9),
      fc.nat(),
      (brought, shares, knockOuts, seed) => {
        const random = seededRandom(seed);
        const night = {
          ...NEW_NIGHT,
          shares,
          players: brought.map((amount) => ({ name: 'Ana', buyInCents: amount })),
        };
        let game = drawSeats(night, scheduleBlinds(brought.length, 60, 10), random);
        while (game.out.length < knockOuts && !isOver(game))
          game = moveDealer(knockOut(game, pick(random, stillIn(game))));
        if (!isOver(game)) game = { ...game, splitStacks: stillIn(game).map(() => random.between(1, 9000)) };
        const payouts = payoutsOf(night, game);
        expect([
          sum(payouts.map(({ cents }) => cents)),
          new Set(payouts.map(({ player }) => player)).size,
        ]).toEqual([poolCents(night), brought.length]);
        expect(stillIn(game)).toContain(dealerOf(game));
        expect(parseFile(NIGHT_FILE, formatFile(NIGHT_FILE, { ...night, game }))).toEqual({
          ok: true,
          value: { ...night, game },
        });
      },
    ),
  );
});

describe('a case of chips', () => {
  const cases = fc.uniqueArray(
    fc.record({ value: fc.constantFrom(1, 5, 10, 20, 25, 50, 100, 200, 500, 1000), count: fc.nat(150) }),
    { selector: ({ value }) => value, maxLength: 6 },
  );

  test('gives stacks of 1,500 from chips that are there, or says what to add until it does', () => {
    fc.assert(
      fc.property(cases, players, (owned, count) => {
        // At most two shortages: small chips, then the total.
        let [chipCase, shared] = [owned, shareCase(owned, count)];
        for (let mended = 0; !shared.ok && mended < 2; mended++) {
          chipCase = [...chipCase, shared.problem.missing];
          shared = shareCase(chipCase, count);
        }
        const { stack, smallBlind } = shared.value;
        const held = (value) => sum(chipCase.map((chips) => (chips.value === value ? chips.count : 0)));
        expect(sum(stack.map((chips) => chips.value * chips.count))).toBe(1500);
        expect(stack.every((chips) => chips.count * count <= held(chips.value))).toBe(true);
        expect(
          sum(stack.map((chips) => (smallBlind % chips.value === 0 ? chips.value * chips.count : 0))),
        ).toBeGreaterThanOrEqual(6 * smallBlind);
      }),
      { numRuns: 300 },
    );
  });

  test('says exactly what is short', () => {
    expect(
      shareCase(
        [
          { value: 10, count: 20 },
          { value: 100, count: 200 },
        ],
        5,
      ).problem,
    ).toEqual({ code: 'small-chips', missing: { value: 10, count: 10 } });
    expect(
      shareCase(
        [
          { value: 10, count: 50 },
          { value: 100, count: 52 },
        ],
        5,
      ).problem,
    ).toEqual({ code: 'stack', missing: { value: 100, count: 18 } });
  });
});

test('blinds rise in payable steps, to end the game at about the time wanted', () => {
  fc.assert(
    fc.property(
      players,
      fc.integer({ min: 10, max: 600 }),
      fc.constantFrom(10, 20, 25, 50),
      (count, minutes, first) => {
        const schedule = scheduleBlinds(count, minutes, first);
        const { smallBlinds } = schedule;
        expect(
          smallBlinds.every((blind, level) => blind % first === 0 && blind > (smallBlinds[level - 1] ?? 0)),
        ).toBe(true);
        const bigBlindsLeft =
          (count * 1500) /
          2 /
          smallBlinds[levelAt(schedule, { elapsed: minutes * 59_000, since: null }, 0).level];
        expect([smallBlinds[0], bigBlindsLeft <= 20 && bigBlindsLeft >= 10]).toEqual([first, true]);
      },
    ),
  );
});

test('the clock follows the time of day, except while paused', () => {
  const schedule = { smallBlinds: [10, 20, 30], levelMs: 1000 };
  const paused = toggleClock(toggleClock({ elapsed: 0, since: null }, 5000), 6300);
  expect(levelAt(schedule, paused, 99_000)).toEqual({ level: 1, played: 300, left: 700 });
  expect(levelAt(schedule, toggleClock(paused, 99_000), 1e9)).toMatchObject({ level: 2, left: null });
});

test('a level left by hand is found as it was left, in either direction', () => {
  const schedule = { smallBlinds: [10, 20, 30], levelMs: 1000 };
  const walk = (elapsed, steps) =>
    levelAt(
      schedule,
      steps.reduce((clock, by) => stepLevel(schedule, clock, by, 0), { elapsed, since: null }),
      0,
    );
  expect(walk(400, [1])).toMatchObject({ level: 1, left: 1000 });
  expect(walk(400, [1, -1])).toMatchObject({ level: 0, left: 600 });
  expect(walk(400, [1, 1, 1, -1, -1, -1])).toMatchObject({ level: 0, left: 600 });
  expect(walk(1250, [-1, 1])).toMatchObject({ level: 1, left: 750 });
});

test('the button passes from a dealer who goes out, and comes back with them', () => {
  const game = knockOut({ seats: [2, 0, 1, 3], dealer: 3, out: [] }, 3);
  expect([game, moveDealer(game), undoLast(game)].map(dealerOf)).toEqual([2, 0, 3]);
});
