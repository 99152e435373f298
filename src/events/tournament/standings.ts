// A regulation's ranking, applied step by step, keeping what parted each pair from its neighbours.
import { at, sum } from '../../core/lists.ts';
import type { Fixture, Tournament } from './model.ts';
import { recordsOf, totalsOf, type PairRecord, type Totals } from './records.ts';
import { isAmongTied, measureOf, type Measure, type Step } from './regulation.ts';

/** What parts a pair from a neighbour in the table. */
export interface Gap {
  readonly step: Step;
  /** The neighbour. */
  readonly pair: number;
  /** The step's figure for this pair and for the neighbour. Of a play-off, their places in it. */
  readonly own: number;
  readonly other: number;
}

export interface Standing extends Totals {
  readonly pair: number;
  /** Shared by pairs that nothing separates. */
  readonly rank: number;
  /** The last step needed to place the pair; `level` if none could. Null if the first was enough. */
  readonly decidedBy: Step | 'level' | null;
  readonly behind?: Gap | undefined;
  readonly ahead?: Gap | undefined;
  /** Whether `tied:` steps were passed over on the way to its place. */
  readonly isUnmet?: boolean | undefined;
}

export type Rules = Pick<Tournament, 'regulation'> & Partial<Pick<Tournament, 'penalties' | 'playOffs'>>;

interface Tier {
  readonly records: readonly PairRecord[];
  readonly decidedBy: Standing['decidedBy'];
  readonly isUnmet?: boolean | undefined;
  /** What puts it above the next tier. */
  readonly lead?: Omit<Gap, 'pair'> | undefined;
}

/** A step's figure for each pair, or undefined if the step is passed over. */
type Gauge = (step: Step, level: readonly PairRecord[], tied: readonly PairRecord[]) => Figure | undefined;
type Figure = (record: PairRecord) => number;

const FIGURES: Readonly<Record<Exclude<Measure, 'buchholz'>, (totals: Totals) => number>> = {
  points: ({ points }) => points,
  wins: ({ won }) => won,
  sets: ({ sets }) => sets,
  scored: ({ scored }) => scored,
  difference: ({ scored, conceded }) => scored - conceded,
  best: ({ best }) => best,
  losses: ({ lost }) => lost,
  'sets-lost': ({ setsLost }) => setsLost,
  conceded: ({ conceded }) => conceded,
};

function isFewerBetter(step: Step): boolean {
  return step === 'play-off' || ['losses', 'sets-lost', 'conceded'].includes(measureOf(step));
}

/** The places in the latest play-off in which all of these took part. */
function playOffPlaces(level: readonly PairRecord[], { playOffs = [] }: Rules): Figure | undefined {
  const order = playOffs.findLast((pairs) => level.every(({ pair }) => pairs.includes(pair)));
  return order && (({ pair }) => order.indexOf(pair) + 1);
}

function tableGauge(all: readonly PairRecord[], rules: Rules): Gauge {
  const pointsOf = new Map<number | null, number>(all.map(({ pair, totals }) => [pair, totals.points]));
  return (step, level, tied) => {
    if (step === 'play-off') return playOffPlaces(level, rules);
    const measure = measureOf(step);
    const figure: Figure = ({ meetings, totals }) =>
      measure === 'buchholz'
        ? sum(meetings.map(({ opponent }) => pointsOf.get(opponent) ?? 0))
        : FIGURES[measure](totals);
    if (!isAmongTied(step)) return figure;
    const among = new Set<number | null>(tied.map(({ pair }) => pair));
    const within = new Map<number, PairRecord>();
    for (const { pair, meetings } of tied) {
      const own = meetings.filter(({ opponent }) => among.has(opponent));
      const hasMetAll = new Set(own.map(({ opponent }) => opponent)).size === among.size - 1;
      if (!hasMetAll && !rules.regulation.countsUnmet) return undefined;
      within.set(pair, { pair, meetings: own, totals: totalsOf(own) });
    }
    return (record) => figure(within.get(record.pair) ?? record);
  };
}

/** Pairs of different groups have different opponents and numbers of matches, so only averages compare. */
function averageGauge(rules: Rules): Gauge {
  return (step, level) => {
    if (step === 'play-off') return playOffPlaces(level, rules);
    const measure = measureOf(step);
    if (isAmongTied(step) || measure === 'buchholz') return undefined;
    return ({ totals }) => FIGURES[measure](totals) / (measure === 'best' ? 1 : Math.max(1, totals.played));
  };
}

/** Groups of equal figure, best first. */
function splitBy(level: readonly PairRecord[], step: Step, figure: Figure): [number, PairRecord[]][] {
  const groups = new Map<number, PairRecord[]>();
  for (const record of level) {
    const value = figure(record);
    if (groups.get(value)?.push(record) === undefined) groups.set(value, [record]);
  }
  return [...groups].toSorted(([a], [b]) => (isFewerBetter(step) ? a - b : b - a));
}

function tiersOf(all: readonly PairRecord[], { regulation }: Rules, gauge: Gauge): Tier[] {
  const { ranking, restart } = regulation;

  /** `tied` are those that were level at the first `tied:` step, once it has been reached. */
  function separate(level: readonly PairRecord[], index: number, tied?: readonly PairRecord[]): Tier[] {
    const step = ranking[index];
    const isLast = step === undefined || step === 'play-off';
    if (isLast && restart && tied !== undefined && level.length < tied.length) return separate(level, 0);
    const among = tied ?? (step !== undefined && isAmongTied(step) ? level : undefined);
    const figure = step && gauge(step, level, among ?? level);
    if (step === undefined || (isLast && figure === undefined))
      return [{ records: level, decidedBy: 'level' }];
    if (figure === undefined)
      return separate(level, index + 1, among).map((tier) => ({ ...tier, isUnmet: true }));
    const groups = splitBy(level, step, figure);
    const decidedBy = index === 0 && level.length === all.length ? null : step;
    return groups.flatMap(([own, records], place) => {
      const tiers = records.length === 1 ? [{ records, decidedBy }] : separate(records, index + 1, among);
      const other = groups[place + 1]?.[0];
      const last = at(tiers, tiers.length - 1);
      return other === undefined ? tiers : [...tiers.slice(0, -1), { ...last, lead: { step, own, other } }];
    });
  }

  return all.length === 1 ? [{ records: all, decidedBy: null }] : separate(all, 0);
}

function standingsIn(tiers: readonly Tier[]): Standing[] {
  const standings: Standing[] = [];
  for (const [index, { records, decidedBy, lead, isUnmet }] of tiers.entries()) {
    const [above, below, over] = [standings.at(-1), tiers[index + 1]?.records[0], tiers[index - 1]?.lead];
    const gaps = {
      ...(above &&
        over && { behind: { step: over.step, pair: above.pair, own: over.other, other: over.own } }),
      ...(isUnmet && { isUnmet }),
      ...(below && lead && { ahead: { ...lead, pair: below.pair } }),
    };
    const rank = standings.length + 1;
    for (const { pair, totals } of records) standings.push({ rank, pair, ...totals, decidedBy, ...gaps });
  }
  return standings;
}

/** One table. Every fixture given counts, so a bye among them is a win. Pairs that share a rank keep their order. */
export function rankPairs(pairs: readonly number[], fixtures: readonly Fixture[], rules: Rules): Standing[] {
  const all = recordsOf(pairs, fixtures, rules.regulation, rules.penalties);
  return standingsIn(tiersOf(all, rules, tableGauge(all, rules)));
}

/** Pairs that did not play in one table, by the same ranking's figures a match. */
export function rankByRecord(records: readonly PairRecord[], rules: Rules): Standing[] {
  return standingsIn(tiersOf(records, rules, averageGauge(rules)));
}

/** The sets of pairs that share a rank, best first. */
export function sharedRanks<Row extends { readonly rank: number }>(table: readonly Row[]): Row[][] {
  const ranks = [...new Set(table.map(({ rank }) => rank))];
  return ranks.map((rank) => table.filter((row) => row.rank === rank)).filter(({ length }) => length > 1);
}
