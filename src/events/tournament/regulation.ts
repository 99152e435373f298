// A regulation is data: what a match is, what it is worth, and how pairs are ranked.
import type { Range } from '../../core/checks.ts';
import { at } from '../../core/lists.ts';
import { TOTAL_POINTS } from '../../games/sueca/rules/cards.ts';
import { FIXED_DEALS, type Rules } from '../../games/sueca/rules/rules.ts';
import { BANDEIRA_GAMES } from '../../games/sueca/rules/worth.ts';

export const TABLE_POINTS: Range = { min: 0, max: 99 };
export const SETS: Range = { min: 1, max: 20 };
/** The card points of a deal that a revoke gives away. */
export const REVOKE_POINTS: Range = { min: TOTAL_POINTS / 2, max: TOTAL_POINTS };
export const DEALS: Range = FIXED_DEALS;

export const MATCH_KINDS = ['games', 'sets', 'deals'] as const;

export type MatchRule =
  | { readonly kind: 'games'; readonly target: number }
  /** First to `sets` sets, each of them first to `target` games. */
  | { readonly kind: 'sets'; readonly sets: number; readonly target: number }
  /** A fixed number of deals, in card points. */
  | { readonly kind: 'deals'; readonly deals: number };

export const MEASURES = [
  'points',
  'wins',
  'sets',
  'scored',
  'difference',
  'best',
  'losses',
  'sets-lost',
  'conceded',
  'buchholz',
] as const;
export type Measure = (typeof MEASURES)[number];

/** `tied:` counts only the matches among the pairs that were level when the first such step was reached. */
export type Step = Measure | `tied:${Measure}` | 'play-off';
export const STEPS: readonly Step[] = [
  ...MEASURES,
  ...MEASURES.map((measure) => `tied:${measure}` as const),
  'play-off',
];

export const TRUMP_CARDS = ['top', 'bottom', 'either'] as const;
export const SUBSTITUTIONS = ['allowed', 'until-draw', 'never'] as const;

export interface Regulation {
  readonly match: MatchRule;
  readonly points: {
    readonly win: number;
    readonly draw: number;
    readonly loss: number;
    readonly noShow: number;
  };
  readonly ranking: readonly Step[];
  /** Whether a smaller set that is still level at the end goes through `ranking` again. */
  readonly restart: boolean;
  /** Whether `tied:` steps count even among pairs that have not all met, as in events of the first release. */
  readonly countsUnmet?: boolean | undefined;
  /** What the pair that came scores in a walkover, then the pair that did not. */
  readonly walkover?: readonly [number, number] | undefined;
  /** What a revoke gives the other pair: games, or in a match of deals its card points out of that deal's 120. */
  readonly revoke?: { readonly games?: number | undefined; readonly points?: number | undefined } | undefined;
  /** How a deal is scored. Without it, each table follows its country's custom. */
  readonly deal?: Pick<Rules, 'bandeira' | 'tie' | 'redeal'> | undefined;
  /** Which card of the pack the dealer turns up. */
  readonly trump?: (typeof TRUMP_CARDS)[number] | undefined;
  /** The minutes that a pair may be late before it loses by walkover. */
  readonly grace?: number | undefined;
  readonly substitutes?: (typeof SUBSTITUTIONS)[number] | undefined;
  /** The club's other clauses, printed as they are. */
  readonly notes?: string | undefined;
}

/** What a regulation says of play at a table. */
export type Terms = Pick<Regulation, 'match' | 'revoke' | 'deal' | 'trump'>;

export const DEFAULT_TARGET = 4;

export const DEFAULT_REGULATION: Regulation = {
  match: { kind: 'games', target: DEFAULT_TARGET },
  points: { win: 3, draw: 1, loss: 0, noShow: 0 },
  ranking: ['points', 'tied:points', 'scored'],
  restart: true,
};

/** The commonest length of each kind of match. */
export function usualMatch(kind: MatchRule['kind'], target = DEFAULT_TARGET): MatchRule {
  if (kind === 'deals') return { kind, deals: 4 };
  return kind === 'sets' ? { kind, sets: 3, target } : { kind, target };
}

export function isAmongTied(step: Step): boolean {
  return step.startsWith('tied:');
}

export function measureOf(step: Exclude<Step, 'play-off'>): Measure {
  return at(MEASURES, STEPS.indexOf(step) % MEASURES.length);
}

const WALKOVER_DEAL = [90, 30] as const;

/** The regulation's own figure, or else the full match to nil, or 90–30 a deal. */
export function walkoverScore({ match, walkover }: Regulation): readonly [number, number] {
  if (walkover !== undefined) return walkover;
  if (match.kind === 'deals') return [WALKOVER_DEAL[0] * match.deals, WALKOVER_DEAL[1] * match.deals];
  return [match.target * (match.kind === 'sets' ? match.sets : 1), 0];
}

/** What a revoke gives the other pair: the club's price, or else a bandeira's games, or the deal's 120 points. */
export function revokePrice({ match, revoke }: Pick<Regulation, 'match' | 'revoke'>): number {
  return match.kind === 'deals' ? (revoke?.points ?? TOTAL_POINTS) : (revoke?.games ?? BANDEIRA_GAMES);
}

/** The names of `--tie-breaks` and of the first release's files. */
export const TIE_BREAKS = [
  'head-to-head',
  'games-won',
  'games-difference',
  'wins',
  'fewest-losses',
  'buchholz',
] as const;
export type TieBreak = (typeof TIE_BREAKS)[number];

export const TIE_BREAK_STEPS: Readonly<Record<TieBreak, Step>> = {
  'head-to-head': 'tied:points',
  'games-won': 'scored',
  'games-difference': 'difference',
  wins: 'wins',
  'fewest-losses': 'losses',
  buchholz: 'buchholz',
};

export function rankingWith(tieBreaks: readonly TieBreak[]): Step[] {
  return ['points', ...tieBreaks.map((name) => TIE_BREAK_STEPS[name])];
}
