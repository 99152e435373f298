// Everybody in order at the end: by how far each went, and by record among those that went equally far.
import { at, times } from '../../core/lists.ts';
import { hasLeft, isOver, leagueFixtures, playOffsBeforeDraw, standingsOf } from './draw.ts';
import { bracketOf, pairsIn, winnerOf, type Prize, type Tournament } from './model.ts';
import { recordsOf } from './records.ts';
import { rankByRecord, sharedRanks, type Standing } from './standings.ts';

/** How far a pair went. */
export type Reach =
  | { readonly kind: 'table' | 'champion' | 'won-third' | 'lost-third' }
  /** Out in the knockout round that has so many matches. */
  | { readonly kind: 'out'; readonly matches: number }
  | { readonly kind: 'group'; readonly place: number };

/** Its gaps are to pairs of the same reach; outside a single table, their figures are averages a match. */
export interface Placing extends Standing {
  readonly reach: Reach;
  readonly prizes: readonly string[];
}

type Band = readonly [Reach, readonly number[]];

/** Best first. A pair belongs to the first band that names it. */
function bandsOf(tournament: Tournament): Band[] {
  const knockout = tournament.rounds.filter(({ stage }) => stage === 'knockout').toReversed();
  const [final, ...earlier] = knockout.map(bracketOf);
  const forThird =
    knockout[0]?.fixtures.filter((fixture) => fixture.forThird && winnerOf(fixture) !== null) ?? [];
  const tables = standingsOf(tournament);
  return [
    [{ kind: 'champion' }, final?.flatMap((fixture) => winnerOf(fixture) ?? []) ?? []],
    [{ kind: 'out', matches: 1 }, pairsIn(final ?? [])],
    [{ kind: 'won-third' }, forThird.flatMap((fixture) => winnerOf(fixture) ?? [])],
    [{ kind: 'lost-third' }, pairsIn(forThird)],
    ...earlier.map((fixtures): Band => [{ kind: 'out', matches: fixtures.length }, pairsIn(fixtures)]),
    ...times(Math.max(0, ...tables.map(({ length }) => length)), (place): Band => [
      { kind: 'group', place: place + 1 },
      tables.flat().flatMap(({ pair, rank }) => (rank === place + 1 ? [pair] : [])),
    ]),
    // Those who left a plain knockout before a new draw of its first round.
    [{ kind: 'out', matches: knockout.at(-1)?.fixtures.length ?? 1 }, [...tournament.pairs.keys()]],
  ];
}

function placingsOf(tournament: Tournament): Omit<Placing, 'prizes'>[] {
  const { rounds, regulation, penalties, pairs } = tournament;
  const knockout = rounds.flatMap(({ stage, fixtures }) => (stage === 'knockout' ? fixtures : []));
  if (knockout.length === 0)
    return at(standingsOf(tournament), 0).map((standing) => ({ ...standing, reach: { kind: 'table' } }));
  const records = recordsOf(
    [...pairs.keys()],
    [...leagueFixtures(tournament), ...knockout],
    regulation,
    penalties,
  );
  const unplaced = new Set(pairs.keys());
  return bandsOf(tournament).flatMap(([reach, named]) => {
    const above = pairs.length - unplaced.size;
    const band = named.filter((pair) => unplaced.delete(pair)).map((pair) => at(records, pair));
    return rankByRecord(band, tournament).map((standing) => ({
      ...standing,
      rank: above + standing.rank,
      reach,
    }));
  });
}

/** Pairs that share a rank share the prizes of the places that they fill. The last place's is for one that stayed. */
export function withPrizes<Row extends Standing>(
  rows: readonly Row[],
  prizes: readonly Prize[],
  hasStayed: (pair: number) => boolean = () => true,
): (Row & Pick<Placing, 'prizes'>)[] {
  const last = rows.findLast(({ pair }) => hasStayed(pair));
  return rows.map((row) => {
    const isWon = (place: Prize['place']): boolean =>
      place === 'last' ? last?.rank === row.rank && hasStayed(row.pair) : rows[place - 1]?.rank === row.rank;
    return { ...row, prizes: prizes.flatMap(({ place, label }) => (isWon(place) ? [label] : [])) };
  });
}

/** Undefined until the end. */
export function finalRanking(tournament: Tournament): Placing[] | undefined {
  return isOver(tournament)
    ? withPrizes(placingsOf(tournament), tournament.prizes, (pair) => !hasLeft(tournament, pair))
    : undefined;
}

/** The sets of pairs that the regulation now sends to a play-off: for a place in the knockout, or at the end. */
export function pendingPlayOffs(tournament: Tournament): number[][] {
  const placings = tournament.regulation.ranking.includes('play-off') ? finalRanking(tournament) : undefined;
  return placings
    ? sharedRanks(placings).map((level) => level.map(({ pair }) => pair))
    : playOffsBeforeDraw(tournament);
}
