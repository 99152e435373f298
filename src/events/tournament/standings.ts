import { sum } from '../../core/lists.ts';
import { winnerOf, type Fixture, type Scoring, type TieBreak } from './model.ts';

export interface Standing {
  readonly pair: number;
  /** Shared by pairs that nothing separates. */
  readonly rank: number;
  readonly points: number;
  readonly won: number;
  readonly lost: number;
  readonly gamesWon: number;
  readonly gamesLost: number;
  /** The last tie-break needed to place the pair; `level` if none could. Null if its points were enough. */
  readonly decidedBy: TieBreak | 'level' | null;
}

/** One match, as one side saw it. */
interface Meeting {
  readonly opponent: number | null;
  readonly points: number;
  readonly won: number;
  readonly gamesWon: number;
  readonly gamesLost: number;
}

type Entry = Omit<Standing, 'rank' | 'decidedBy'> & { readonly meetings: readonly Meeting[] };
type Tier = { readonly entries: readonly Entry[]; readonly decidedBy: Standing['decidedBy'] };

function meetingsIn(fixture: Fixture, scoring: Scoring): [number, Meeting][] {
  const winner = winnerOf(fixture);
  if (winner === undefined) return [];
  const sides = [fixture.a, fixture.b];
  const [first = null, second = null] = fixture.outcome ?? [];
  const games =
    first !== null && second !== null
      ? [first, second]
      : sides.map((pair) => (pair === winner ? scoring.target : 0));
  return sides.flatMap((pair, side): [number, Meeting][] => {
    const lostPoints = fixture.outcome?.[side] === null ? scoring.noShow : scoring.loss;
    const meeting = {
      opponent: sides[1 - side] ?? null,
      points: pair === winner ? scoring.win : lostPoints,
      won: Number(pair === winner),
      gamesWon: games[side] ?? 0,
      gamesLost: games[1 - side] ?? 0,
    };
    return pair === null ? [] : [[pair, meeting]];
  });
}

function entriesOf(pairs: readonly number[], fixtures: readonly Fixture[], scoring: Scoring): Entry[] {
  const meetings = new Map(pairs.map((pair): [number, Meeting[]] => [pair, []]));
  for (const fixture of fixtures)
    for (const [pair, meeting] of meetingsIn(fixture, scoring)) meetings.get(pair)?.push(meeting);
  return [...meetings].map(([pair, own]) => {
    const total = (field: Exclude<keyof Meeting, 'opponent'>): number =>
      sum(own.map((meeting) => meeting[field]));
    const won = total('won');
    return {
      pair,
      points: total('points'),
      won,
      lost: own.length - won,
      gamesWon: total('gamesWon'),
      gamesLost: total('gamesLost'),
      meetings: own,
    };
  });
}

/** Groups of equal measure, highest first. */
function splitBy(entries: readonly Entry[], measure: (entry: Entry) => number): Entry[][] {
  const groups = new Map<number, Entry[]>();
  for (const entry of entries) {
    const value = measure(entry);
    if (groups.get(value)?.push(entry) === undefined) groups.set(value, [entry]);
  }
  return [...groups].toSorted(([a], [b]) => b - a).map(([, group]) => group);
}

function measureOf(
  tieBreak: TieBreak,
  tied: readonly Entry[],
  pointsOf: ReadonlyMap<number | null, number>,
): (entry: Entry) => number {
  const among = new Set<number | null>(tied.map(({ pair }) => pair));
  const measures: Record<TieBreak, (entry: Entry) => number> = {
    'head-to-head': ({ meetings }) =>
      sum(meetings.map(({ opponent, points }) => (among.has(opponent) ? points : 0))),
    'games-won': ({ gamesWon }) => gamesWon,
    'games-difference': ({ gamesWon, gamesLost }) => gamesWon - gamesLost,
    wins: ({ won }) => won,
    'fewest-losses': ({ lost }) => 0 - lost,
    buchholz: ({ meetings }) => sum(meetings.map(({ opponent }) => pointsOf.get(opponent) ?? 0)),
  };
  return measures[tieBreak];
}

/**
 * Every fixture given counts, so a bye among them is a win. Ties go through the tie-breaks in order. Pairs still
 * level at the end go through them again if they are fewer than began, and otherwise share a rank.
 */
export function rankPairs(
  pairs: readonly number[],
  fixtures: readonly Fixture[],
  scoring: Scoring,
): Standing[] {
  const all = entriesOf(pairs, fixtures, scoring);
  const pointsOf = new Map<number | null, number>(all.map(({ pair, points }) => [pair, points]));

  function separate(
    entries: readonly Entry[],
    step: number,
    began: number,
    decidedBy: Tier['decidedBy'],
  ): Tier[] {
    if (entries.length === 1) return [{ entries, decidedBy }];
    const tieBreak = scoring.tieBreaks[step];
    if (tieBreak === undefined)
      return entries.length < began
        ? separate(entries, 0, entries.length, null)
        : [{ entries, decidedBy: 'level' }];
    return splitBy(entries, measureOf(tieBreak, entries, pointsOf)).flatMap((group) =>
      separate(group, step + 1, began, tieBreak),
    );
  }

  const standings: Standing[] = [];
  for (const { entries, decidedBy } of splitBy(all, ({ points }) => points).flatMap((tied) =>
    separate(tied, 0, tied.length, null),
  )) {
    const rank = standings.length + 1;
    for (const { meetings: _meetings, ...entry } of entries) standings.push({ rank, ...entry, decidedBy });
  }
  return standings;
}
