// Pairing and ranking against plain references, for every number of pairs.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainRanks } from '../../../test/support/plain-ranking.ts';
import { playOpenMatches, playToEnd, startTournament } from '../../../test/support/tournament.ts';
import { pick, shuffled } from '../../core/draws.ts';
import { times } from '../../core/lists.ts';
import { seededRandom } from '../../core/random.ts';
import { drawNext, withdraw } from './changes.ts';
import { championsOf, leagueFixtures, standingsOf } from './draw.ts';
import { finalRanking } from './final-ranking.ts';
import { byesOf, isMatch, PAIR_COUNT, pairsIn, winnerOf } from './model.ts';
import { PRESETS } from './presets.ts';
import { STEPS } from './regulation.ts';

const SIZES = times(PAIR_COUNT.max - PAIR_COUNT.min + 1, (index) => PAIR_COUNT.min + index);
const randomFor = (size, use) => seededRandom(`${fc.readConfigureGlobal().seed} ${use} ${size}`);
const ascending = (numbers) => numbers.toSorted((a, b) => a - b);
const everybody = (size) => times(size, (pair) => pair);
const meeting = ({ a, b }) => Math.min(a ?? -1, b ?? -1) * 1000 + Math.max(a ?? -1, b ?? -1);

/** A preset as it is, or with any other chain. */
function anyRegulation(random) {
  const { regulation } = pick(random, Object.values(PRESETS));
  if (random.between(0, 2) === 0) return regulation;
  const steps = times(random.between(1, 4), () => pick(random, STEPS.slice(0, -1)));
  return {
    ...regulation,
    points: { win: 3, draw: random.between(1, 2), loss: random.between(0, 1), noShow: 0 },
    ranking: [pick(random, ['points', 'wins', 'best']), ...steps, ...pick(random, [[], ['play-off']])],
    restart: pick(random, [true, false]),
    ...pick(random, [{}, { walkover: [5, 2] }]),
  };
}

function expectPlainRanks(played, random) {
  const anyPair = () => random.between(0, played.pairs.length - 1);
  const tournament = {
    ...played,
    penalties: times(2, () => ({
      pair: anyPair(),
      points: random.between(0, 3),
      scored: random.between(0, 10),
      reason: '',
    })),
    playOffs: [shuffled(random, everybody(played.pairs.length)).slice(1)],
  };
  const fixtures = leagueFixtures(tournament);
  const ranks = standingsOf(tournament).map((table, group) =>
    tournament.groups[group].map((pair) => table.find((row) => row.pair === pair).rank),
  );
  expect(ranks).toEqual(tournament.groups.map((group) => plainRanks(group, fixtures, tournament)));
}

/** Nobody who went out earlier stands above one who went further, and each rank counts those above it. */
function expectFinalRanking(tournament) {
  const placings = finalRanking(tournament);
  const knockout = tournament.rounds.filter(({ stage }) => stage === 'knockout');
  const seated = knockout.map(({ fixtures }) => pairsIn(fixtures.filter(({ forThird }) => !forThird)));
  const reached = placings.map(({ pair }) => seated.filter((pairs) => pairs.includes(pair)).length);
  expect(ascending(placings.map(({ pair }) => pair))).toEqual(everybody(tournament.pairs.length));
  expect(reached).toEqual(ascending(reached).toReversed());
  expect(placings.map(({ rank }) => placings.findIndex((other) => other.rank === rank) + 1)).toEqual(
    placings.map(({ rank }) => rank),
  );
  const [final, third] = knockout.at(-1).fixtures.map(winnerOf);
  expect([placings[0].pair, championsOf(tournament), third && placings[2].pair]).toEqual([
    final,
    [final],
    third,
  ]);
}

test.each(SIZES)('a round robin of %i: everybody meets once, and is ranked plainly', (size) => {
  const random = randomFor(size, 'league');
  const start = startTournament(size, {}, anyRegulation(random));
  const meetings = start.rounds.flatMap(({ fixtures }) => fixtures.map(meeting));
  const places = size + (size % 2);
  expect([meetings.length, new Set(meetings).size]).toEqual(times(2, () => (places * (places - 1)) / 2));
  expect(start.rounds.map(({ fixtures }) => new Set(pairsIn(fixtures)).size)).toEqual(
    times(places - 1, () => size),
  );
  // A long league seldom ends level, so most are ranked part of the way.
  const rounds = start.rounds.slice(
    0,
    size <= 32 || size === PAIR_COUNT.max ? undefined : random.between(1, 12),
  );
  expectPlainRanks(playOpenMatches(withdraw({ ...start, rounds }, size - 1), random), random);
});

test.each(SIZES)('a knockout of %i: the best seeds rest, and meet last', (size) => {
  const ended = playToEnd(startTournament(size, { format: 'knockout', thirdPlace: true }));
  const slots = 2 ** Math.ceil(Math.log2(size));
  expect(ascending(byesOf(ended.rounds[0]))).toEqual(everybody(slots - size));
  // Where the better seed always wins, the best of those left meets the worst, and so on inwards.
  expect(
    ended.rounds.map(({ fixtures }) => [
      ...new Set(fixtures.filter((one) => isMatch(one) && !one.forThird).map(({ a, b }) => a + b)),
    ]),
  ).toEqual(times(Math.log2(slots), (round) => [slots / 2 ** round - 1]));
  expect(
    finalRanking(ended)
      .slice(0, 4)
      .map(({ pair }) => pair),
  ).toEqual(everybody(Math.min(4, size)));
  const random = randomFor(size, 'knockout');
  expectFinalRanking(
    playToEnd(
      startTournament(size, { format: 'knockout', redraw: true, thirdPlace: true }, anyRegulation(random)),
      random,
    ),
  );
});

test.each(SIZES)('groups of %i: the best go through, rest by their record, and are kept apart', (size) => {
  const random = randomFor(size, 'groups');
  const [groupSize, advance] = [random.between(4, 8), random.between(2, 3)];
  const regulation = anyRegulation(random);
  const played = playOpenMatches(
    startTournament(size, { format: 'groups', groupSize, advance, thirdPlace: true }, regulation),
    random,
  );
  const sizes = played.groups.map(({ length }) => length);
  expect([sizes.length, Math.max(...sizes) - Math.min(...sizes) <= 1]).toEqual([
    Math.ceil(size / groupSize),
    true,
  ]);
  expectPlainRanks(played, random);

  const byPoints = { ...played, regulation: { ...regulation, ranking: ['points', 'scored'] } };
  const through = standingsOf(byPoints).flatMap((table, group) =>
    table.slice(0, advance).map((row, place) => ({ ...row, group, place })),
  );
  const opening = drawNext(byPoints).rounds.at(-1);
  const rowOf = (pair) => through.find((row) => row.pair === pair);
  const merit = ({ place, points, scored, played: matches }) =>
    -1e9 * place + (1e6 * points + scored) / matches;
  const merits = (pairs) => ascending(pairs.map((pair) => merit(rowOf(pair)))).toReversed();
  const byes = byesOf(opening);
  expect(ascending(pairsIn(opening.fixtures))).toEqual(ascending(through.map(({ pair }) => pair)));
  expect(merits(byes)).toEqual(merits(pairsIn(opening.fixtures)).slice(0, byes.length));
  // Only a group that fills more than half of the seats has to meet itself.
  const matches = opening.fixtures.filter(isMatch);
  const seats = played.groups.map((group) => pairsIn(matches).filter((pair) => group.includes(pair)).length);
  expect(matches.filter(({ a, b }) => rowOf(a).group === rowOf(b).group)).toHaveLength(
    Math.max(0, Math.max(...seats) - matches.length),
  );
  expectFinalRanking(playToEnd(played, random));
});

test.each(SIZES)('a Swiss of %i: nothing repeats, like meets like, and the lowest rests', (size) => {
  const random = randomFor(size, 'swiss');
  const regulation = { ...anyRegulation(random), match: PRESETS.simple.regulation.match };
  let tournament = playOpenMatches(
    startTournament(size, { format: 'swiss', swissRounds: 3 }, regulation),
    random,
  );
  for (const round of [1, 2]) {
    const [table] = standingsOf(tournament);
    const rested = tournament.rounds.flatMap(byesOf);
    tournament = playOpenMatches(drawNext(tournament), random);
    const { fixtures } = tournament.rounds[round];
    expect(ascending(pairsIn(fixtures))).toEqual(everybody(size));
    // In a small field, avoiding a repeat may take any pairing.
    if (size < 16) continue;
    const resting = size % 2 === 1 ? [table.findLast(({ pair }) => !rested.includes(pair)).pair] : [];
    const winsOf = (pair) => table.find((row) => row.pair === pair).won;
    const wins = ascending(pairsIn(fixtures.filter(isMatch)).map(winsOf));
    const fewestUneven = times(wins.length / 2, (index) => wins[2 * index + 1] - wins[2 * index]).filter(
      Boolean,
    ).length;
    expect([
      byesOf(tournament.rounds[round]),
      fixtures.filter(isMatch).filter(({ a, b }) => winsOf(a) !== winsOf(b)).length,
    ]).toEqual([resting, fewestUneven]);
  }
  const meetings = tournament.rounds.flatMap(({ fixtures }) => fixtures.map(meeting));
  expect(new Set(meetings).size).toBe(meetings.length);
  expectPlainRanks(tournament, random);
});
