import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playOpenMatches, playToEnd, startTournament } from '../../../test/support/tournament.ts';
import { times } from '../../core/lists.ts';
import { seededRandom } from '../../core/random.ts';
import { formatFile, parseFile } from '../../core/versioned.ts';
import { applyActions } from './apply.ts';
import { countResults, drawNext, withdraw, withOutcome } from './changes.ts';
import { championsOf, rematchesIn, standingsOf } from './draw.ts';
import { TOURNAMENT_FILE } from './file.ts';
import { openLedger } from './ledger.ts';
import { byesOf, FORMATS, seatRound } from './model.ts';
import { PRESETS } from './presets.ts';
import { drawAction, firstStaleRound, redrawAction } from './redraw.ts';

const meeting = ({ a, b }) => JSON.stringify([a, b].toSorted((x, y) => (x ?? -1) - (y ?? -1)));
const seatedIn = ({ fixtures }) => fixtures.flatMap(({ a, b }) => [a, b]).filter((pair) => pair !== null);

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

test('two groups of which four go through cross as 1st–4th and 2nd–3rd', () => {
  for (const seed of times(30, (index) => index)) {
    const played = playOpenMatches(startTournament(16, PRESETS.parish.settings), seededRandom(seed));
    const placeOf = (pair) =>
      Math.max(...standingsOf(played).map((table) => table.findIndex((row) => row.pair === pair))) + 1;
    expect(
      drawNext(played)
        .rounds.at(-1)
        .fixtures.map(({ a, b }) => placeOf(a) + placeOf(b)),
    ).toEqual([5, 5, 5, 5]);
  }
});

test('byes after the groups go by record a match, not by letter or by the group’s size', () => {
  // The winner of the group of three has won both its matches, and one winner of a group of four only two of three.
  const start = startTournament(11, { format: 'groups' });
  const [first, last] = [start.groups[1][0], start.groups[1][3]];
  const round = start.rounds.findIndex(({ fixtures }) =>
    fixtures.some(({ a, b }) => a === first && b === last),
  );
  const index = start.rounds[round].fixtures.findIndex(({ a }) => a === first);
  const drawn = drawNext(playOpenMatches(withOutcome(start, round, index, { score: [3, 4] })));
  expect([start.groups.map(({ length }) => length), byesOf(drawn.rounds.at(-1))]).toEqual([
    [3, 4, 4],
    [0, 2],
  ]);
});

test.each([4, 5, 6, 7, 8, 10])('a Swiss of %i pairs leaves a way open for all its rounds', (size) => {
  for (const seed of times(size === 6 ? 200 : 25, (index) => index)) {
    const { rounds } = playToEnd(
      startTournament(size, { format: 'swiss', swissRounds: 20 }),
      seededRandom(seed),
    );
    const meetings = rounds.flatMap(({ fixtures }) => fixtures.map(meeting));
    expect(new Set(meetings).size).toBe(meetings.length);
  }
});

test('a rematch that could not be avoided is known', () => {
  const left = [0, 1].reduce(
    withdraw,
    playOpenMatches(startTournament(4, { format: 'swiss', swissRounds: 3 })),
  );
  expect([0, 1].map((round) => rematchesIn(drawNext(left), round).length)).toEqual([0, 1]);
});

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
          .filter(({ outcome }) => outcome && !outcome.score.includes(null));
        expect(seatedIn({ fixtures: played }).filter((pair) => leavers.includes(pair))).toEqual([]);
        expect(parseFile(TOURNAMENT_FILE, formatFile(TOURNAMENT_FILE, openLedger(ended)))).toEqual({
          ok: true,
          value: openLedger(ended),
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

const redrawnFrom = (tournament, round) => applyActions(tournament, [redrawAction(tournament, round)]).value;

describe('a correction', () => {
  const ended = playToEnd(startTournament(8, { format: 'knockout' }));

  test('that keeps the winner disturbs nothing', () => {
    expect(firstStaleRound(ended, withOutcome(ended, 0, 0, { score: [4, 3] }))).toBeUndefined();
  });

  test('that changes the winner marks the next round, whose redraw keeps the results that still hold', () => {
    const corrected = withOutcome(ended, 0, 0, { score: [1, 4] });
    const redrawn = redrawnFrom(corrected, firstStaleRound(ended, corrected));
    expect(redrawn.rounds[1].fixtures).toEqual([{ a: 7, b: 3 }, ended.rounds[1].fixtures[1]]);
    expect([countResults(ended) - countResults(redrawn), championsOf(redrawn)]).toEqual([2, undefined]);
  });

  test('in a round robin only moves the table', () => {
    const league = playToEnd(startTournament(4));
    const corrected = withOutcome(league, 0, 0, { score: [null, 0] });
    expect([
      firstStaleRound(league, corrected),
      standingsOf(league)[0][0].points,
      standingsOf(corrected)[0][0].points,
    ]).toEqual([undefined, 9, 6]);
  });
});

test.each(['groups', 'swiss'])(
  'in %s, a pair that withdrew stays out of a new draw of earlier rounds',
  (format) => {
    const start = playOpenMatches(startTournament(16, { format }));
    const left = withdraw(drawNext(playOpenMatches(drawNext(start))), 0);
    const corrected = withOutcome(left, 0, 1, { score: [0, 4] });
    const redrawn = playToEnd(redrawnFrom(corrected, start.rounds.length));
    expect(redrawn.rounds.slice(start.rounds.length).flatMap(seatedIn)).not.toContain(0);
  },
);

test('another ranking or a penalty after the knockout’s draw marks it, as a corrected result does', () => {
  const drawn = drawNext(playOpenMatches(startTournament(8, { format: 'groups' })));
  const after = (action) => firstStaleRound(drawn, applyActions(drawn, [action]).value);
  const ranked = (ranking) => after({ kind: 'regulation', regulation: { ...drawn.regulation, ranking } });
  const docked = after({ kind: 'penalty', penalty: { pair: 0, points: 9, scored: 0, reason: '' } });
  expect([ranked(['best']), ranked(['wins']), docked]).toEqual([undefined, undefined, 3]);
  const upset = drawNext(playOpenMatches(startTournament(16, { format: 'groups' }), seededRandom(1)));
  expect(firstStaleRound(upset, { ...upset, regulation: { ...upset.regulation, ranking: ['scored'] } })).toBe(
    3,
  );
});

test('the knockout waits for a play-off: of pairs level for a place in it, and of a drawn match', () => {
  const regulation = { ...PRESETS.league.regulation, ranking: ['points', 'play-off'] };
  const start = startTournament(3, { format: 'groups' }, regulation);
  const outcome = { score: [240, 240] };
  const level = [0, 1, 2].reduce((so, round) => withOutcome(so, round, 1, outcome), start);
  expect(drawAction(level).problem).toBe('play-off-needed');
  const final = drawNext(applyActions(level, [{ kind: 'play-off', order: [2, 1, 0] }]).value);
  expect(final.rounds[3].fixtures).toEqual([{ a: 2, b: 1 }]);
  expect(
    [outcome, { ...outcome, playOff: 1 }].map((ending) => championsOf(withOutcome(final, 3, 0, ending))),
  ).toEqual([undefined, [1]]);
});
