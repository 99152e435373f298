// Skill without luck: what a player's own choices were expected to cost, whatever the cards and the result.
import { hundredths } from '../../core/decimals.ts';
import { sum } from '../../core/lists.ts';
import { intervalOf } from '../../games/sueca/bots/duplicate.ts';
import { LEVELS, type Level } from '../../games/sueca/bots/levels.ts';
import { THEMES, type Theme } from '../../games/sueca/coach/themes.ts';

/** The points that each bot loses a deal, among its own kind. `npm run bench:coach -- levels` measures them. */
export const LEVEL_LOSSES: Readonly<Record<Level, number>> = { 1: 6, 2: 3.3, 3: 1.7, 4: 0.3 };

export const HABITS_SHOWN = 3;
/** Most points are lost in a few deals, so fewer than this say little, whatever their margin. */
export const FEWEST_TO_COMPARE = 5;

export interface Lapse {
  /** The card's place in the deal, from 0. */
  readonly index: number;
  readonly theme: Theme;
  readonly loss: number;
}

/** One seat's play of one deal. */
export interface DealCost {
  /** Of all its cards, the slips too small to be mistakes included. */
  readonly loss: number;
  readonly mistakes: readonly Lapse[];
}

export interface Habit {
  readonly theme: Theme;
  /** In points a deal. */
  readonly loss: number;
  readonly mistakes: number;
}

export interface Skill {
  readonly deals: number;
  readonly lossPerDeal: number;
  /** Null after a single deal. */
  readonly margin95: number | null;
  readonly level: Level;
  /** The costliest first. */
  readonly themes: readonly Habit[];
}

/** The later half of the deals against the earlier. */
export interface Trend {
  /** `steady` unless the change is clear of its margin. */
  readonly direction: 'better' | 'steady' | 'worse';
  readonly earlier: number;
  readonly later: number;
}

/** The bot whose loss is nearest. */
export function levelLosing(points: number): Level {
  const distance = (level: Level): number => Math.abs(LEVEL_LOSSES[level] - points);
  return LEVELS.reduce((nearest, level) => (distance(level) < distance(nearest) ? level : nearest));
}

function habitsIn(costs: readonly DealCost[]): Habit[] {
  const lapses = costs.flatMap(({ mistakes }) => mistakes);
  return THEMES.flatMap((theme) => {
    const losses = lapses.filter((lapse) => lapse.theme === theme).map(({ loss }) => loss);
    return losses.length === 0
      ? []
      : [{ theme, loss: hundredths(sum(losses) / costs.length), mistakes: losses.length }];
  }).toSorted((a, b) => b.loss - a.loss);
}

/** Undefined without a deal. */
export function skillOf(costs: readonly DealCost[]): Skill | undefined {
  if (costs.length === 0) return undefined;
  const { mean, margin } = intervalOf(costs.map(({ loss }) => loss));
  return {
    deals: costs.length,
    lossPerDeal: hundredths(mean),
    margin95: margin === null ? null : hundredths(margin),
    level: levelLosing(mean),
    themes: habitsIn(costs),
  };
}

/** The weakest and the strongest level that the margin allows. Undefined while the deals are too few. */
export function levelRange({
  deals,
  lossPerDeal,
  margin95,
}: Skill): [weakest: Level, strongest: Level] | undefined {
  if (margin95 === null || deals < FEWEST_TO_COMPARE) return undefined;
  return [levelLosing(lossPerDeal + margin95), levelLosing(lossPerDeal - margin95)];
}

/** The deals go from the oldest. Undefined while they are too few. */
export function trendOf(costs: readonly DealCost[]): Trend | undefined {
  const half = Math.floor(costs.length / 2);
  if (half < FEWEST_TO_COMPARE) return undefined;
  const losses = costs.map(({ loss }) => loss);
  const [earlier, later] = [intervalOf(losses.slice(0, half)), intervalOf(losses.slice(half))];
  const change = later.mean - earlier.mean;
  const isClear = Math.abs(change) > Math.hypot(earlier.margin ?? 0, later.margin ?? 0);
  const direction = change < 0 ? 'better' : 'worse';
  return { direction: isClear ? direction : 'steady', earlier: earlier.mean, later: later.mean };
}

/** After each deal, the mean loss of the last `span` deals, or of as many as there had been. */
export function runningLosses(costs: readonly DealCost[], span: number): number[] {
  return costs.map((_, place) => {
    const recent = costs.slice(Math.max(0, place + 1 - span), place + 1);
    return sum(recent.map(({ loss }) => loss)) / recent.length;
  });
}
