// What tables disagree on.
import type { Range } from '../../../core/checks.ts';
import type { Language } from '../../../core/language.ts';

export const BANDEIRAS = ['tricks', 'points'] as const;
export const TIES = ['nobody', 'one-more', 'double'] as const;
export const TARGET: Range = { min: 1, max: 20 };
export const FIXED_DEALS: Range = { min: 1, max: 80 };

/** The rules on which tables disagree. */
export interface Rules {
  /** A bandeira is all ten tricks, or all 120 points. */
  readonly bandeira: (typeof BANDEIRAS)[number];
  /** What a 60–60 does to the next deal. Ties in a row add up. */
  readonly tie: (typeof TIES)[number];
  /** The games that win the match. */
  readonly target: number;
  /** Whether a poor hand may ask for a new deal. */
  readonly redeal: boolean;
  /** In some events: the match is this many deals, won on card points, and `target` counts for nothing. */
  readonly fixedDeals?: number;
  /** The games that a revoke gives away, where a club does not give a bandeira's four. */
  readonly revokeGames?: number;
}

export const DIRECTIONS = ['anticlockwise', 'clockwise'] as const;
export const SCORE_STYLES = ['comb', 'cross'] as const;

/** How a table looks. It changes no result, so records leave it out. */
export interface TableStyle {
  readonly direction: (typeof DIRECTIONS)[number];
  readonly score: (typeof SCORE_STYLES)[number];
}

export const PRESET_NAMES = ['portugal', 'brasil'] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

/** The usual rules of Portugal and of Brazil. */
export const PRESETS: Readonly<Record<PresetName, Rules>> = Object.freeze({
  portugal: Object.freeze({ bandeira: 'tricks', tie: 'nobody', target: 4, redeal: false }),
  brasil: Object.freeze({ bandeira: 'points', tie: 'one-more', target: 4, redeal: true }),
});

export const TABLE_STYLES: Readonly<Record<PresetName, TableStyle>> = {
  portugal: { direction: 'anticlockwise', score: 'comb' },
  brasil: { direction: 'clockwise', score: 'cross' },
};

export function presetFor(language: Language): PresetName {
  return language === 'pt-BR' ? 'brasil' : 'portugal';
}

/** The preset whose look goes with rules read from a record. */
export function presetLike(rules: Rules): PresetName {
  return rules.bandeira === PRESETS.brasil.bandeira ? 'brasil' : 'portugal';
}
