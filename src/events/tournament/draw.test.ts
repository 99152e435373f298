import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playOpenMatches, playToEnd, startTournament } from '../../../test/support/tournament.ts';
import { seededRandom } from '../../core/random.ts';
import { formatFile, parseFile } from '../../core/versioned.ts';
import { countResults, firstStaleRound, redrawFrom, withdraw, withOutcome } from './changes.ts';
import { championsOf, drawNext, groupsOf, standingsOf } from './draw.ts';
import { TOURNAMENT_FILE } from './file.ts';
import { byesOf, FORMATS, isMatch, seatRound } from './model.ts';

const meeting = ({ a, b }) => JSON.stringify([a, b].toSorted((x, y) => (x ?? -1) - (y ?? -1)));
const seatedIn = ({ fixtures }) => fixtures.flatMap(({ a, b }) => [a, b]).filter((pair) => pair !== null);

test('in a round robin every two pairs meet once, and nobody plays twice in a round', () => {
  fc.assert(
    fc.property(fc.integer({ min: 3, max: 128 }), (size) => {
      const { rounds } = startTournament(size);
      const matches = rounds.flatMap(({ fixtures }) => fixtures.filter(isMatch));
      expect([matches.length, new Set(matches.map(meeting)).size]).toEqual([
        (size * (size - 1)) / 2,
        matches.length,
      ]);
      expect(
        rounds.every((round) => new Set(seatedIn(round)).size === size && seatedIn(round).length === size),
      ).toBe(true);
      expect(new Set(rounds.flatMap(byesOf)).size).toBe((size % 2) * size);
    }),
    { numRuns: 40, examples: [[3], [128]] },
  );
});

/** By trying every way to pair the field. */
function fewestRepeats([first, ...rest], met) {
  if (rest.length === 0) return 0;
  return Math.min(
    ...rest.map(
      (other) =>
        Number(met.has(meeting({ a: first, b: other }))) +
        fewestRepeats(
          rest.filter((pair) => pair !== other),
          met,
        ),
    ),
  );
}

test('Swiss repeats no match, and no bye, while that can be avoided', () => {
  fc.assert(
    fc.property(fc.integer({ min: 3, max: 10 }), fc.nat(), (size, seed) => {
      const { rounds, pairs } = playToEnd(
        startTournament(size, { format: 'swiss', swissRounds: 20 }),
        seededRandom(seed),
      );
      const field = [...pairs.keys(), ...(size % 2 === 1 ? [null] : [])];
      const met = new Set();
      for (const { fixtures } of rounds) {
        expect(fixtures).toHaveLength(field.length / 2);
        expect(fixtures.filter((fixture) => met.has(meeting(fixture)))).toHaveLength(
          fewestRepeats(field, met),
        );
        for (const fixture of fixtures) met.add(meeting(fixture));
      }
    }),
  );
});

test('Swiss pairs like with like, so seven rounds leave one of 128 unbeaten', () => {
  const [table] = standingsOf(
    playToEnd(startTournament(128, { format: 'swiss', swissRounds: 7 }), seededRandom(1)),
  );
  expect([7, 6, 5].map((wins) => table.filter(({ won }) => won === wins).length)).toEqual([1, 7, 21]);
});

test('a knockout gives its byes to the best seeds, who meet last', () => {
  const { rounds } = playToEnd(startTournament(13, { format: 'knockout' }));
  expect([
    byesOf(rounds[0]).toSorted((a, b) => a - b),
    rounds.length,
    meeting(rounds[3].fixtures[0]),
  ]).toEqual([[0, 1, 2], 4, '[0,1]']);
});

test.each([9, 12, 13, 20])(
  'after the groups of %i pairs, the first knockout round repeats no group',
  (size) => {
    const tournament = drawNext(playOpenMatches(startTournament(size, { format: 'groups' })));
    const groups = groupsOf(tournament);
    const round = tournament.rounds.at(-1);
    expect(seatedIn(round)).toHaveLength(2 * groups.length);
    expect(
      round.fixtures.filter(({ a, b }) => groups.some((group) => group.includes(a) && group.includes(b))),
    ).toEqual([]);
  },
);

test('any format, with any withdrawals, reaches its end and survives its file', () => {
  const settings = fc.record({
    format: fc.constantFrom(...FORMATS),
    groupSize: fc.integer({ min: 3, max: 8 }),
    advance: fc.integer({ min: 1, max: 4 }),
    redraw: fc.boolean(),
  });
  fc.assert(
    fc.property(
      fc.integer({ min: 3, max: 24 }),
      settings,
      fc.uniqueArray(fc.nat(2)),
      fc.nat(),
      (size, chosen, leavers, seed) => {
        const ended = playToEnd(leavers.reduce(withdraw, startTournament(size, chosen)), seededRandom(seed));
        const played = ended.rounds
          .flatMap(({ fixtures }) => fixtures)
          .filter(({ outcome }) => outcome && !outcome.includes(null));
        expect(seatedIn({ fixtures: played }).filter((pair) => leavers.includes(pair))).toEqual([]);
        expect(firstStaleRound(ended, 0)).toBeUndefined();
        expect(parseFile(TOURNAMENT_FILE, formatFile(TOURNAMENT_FILE, ended))).toEqual({
          ok: true,
          value: ended,
        });
      },
    ),
    { numRuns: 200 },
  );
});

test('with too few tables, a round is played in sittings', () => {
  expect(
    seatRound(startTournament(11).rounds[0], 2).map(({ table, sitting }) => `${sitting}.${table}`),
  ).toEqual(['1.1', '1.2', '2.1', '2.2', '3.1']);
});

describe('a correction', () => {
  const ended = playToEnd(startTournament(8, { format: 'knockout' }));

  test('that keeps the winner disturbs nothing', () => {
    expect(firstStaleRound(withOutcome(ended, 0, 0, [4, 3]), 0)).toBeUndefined();
  });

  test('that changes the winner marks the next round, whose redraw keeps the results that still hold', () => {
    const corrected = withOutcome(ended, 0, 0, [1, 4]);
    const redrawn = redrawFrom(corrected, firstStaleRound(corrected, 0));
    expect(redrawn.rounds[1].fixtures).toEqual([{ a: 7, b: 3 }, ended.rounds[1].fixtures[1]]);
    expect([countResults(ended) - countResults(redrawn), championsOf(redrawn)]).toEqual([2, undefined]);
  });

  test('in a round robin only moves the table', () => {
    const league = playToEnd(startTournament(4));
    const corrected = withOutcome(league, 0, 0, [null, 0]);
    expect([
      firstStaleRound(corrected, 0),
      standingsOf(league)[0][0].points,
      standingsOf(corrected)[0][0].points,
    ]).toEqual([undefined, 9, 6]);
  });
});
