// The usual regulations, each with the format in which it is usually played.
import { DEFAULT_SETTINGS, type Prize, type Settings } from './model.ts';
import { DEFAULT_REGULATION, usualMatch, type Regulation } from './regulation.ts';

/** What a regulation's file holds. Only the regulation itself is needed. */
export interface Rulebook {
  readonly regulation: Regulation;
  readonly settings?: Settings | undefined;
  readonly prizes?: readonly Prize[] | undefined;
}

export const PRESET_NAMES = ['simple', 'cafe', 'parish', 'association', 'league', 'village'] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

const THREE_SETS = usualMatch('sets');
const FOUR_DEALS = usualMatch('deals');
const { points } = DEFAULT_REGULATION;

export const PRESETS: Readonly<Record<PresetName, Rulebook & { readonly settings: Settings }>> = {
  simple: { regulation: DEFAULT_REGULATION, settings: DEFAULT_SETTINGS },
  cafe: {
    regulation: {
      match: THREE_SETS,
      points,
      ranking: ['points', 'tied:points', 'tied:sets', 'tied:scored', 'sets', 'scored', 'play-off'],
      restart: false,
    },
    settings: { ...DEFAULT_SETTINGS, format: 'groups', groupSize: 8, advance: 4, thirdPlace: true },
  },
  parish: {
    regulation: {
      match: THREE_SETS,
      points: { ...points, loss: 1 },
      ranking: ['points', 'tied:points', 'tied:sets', 'tied:sets-lost', 'tied:scored'],
      restart: false,
    },
    settings: { ...DEFAULT_SETTINGS, format: 'groups', groupSize: 8, advance: 4, thirdPlace: true },
  },
  association: {
    regulation: {
      match: FOUR_DEALS,
      points,
      ranking: ['scored', 'tied:scored', 'wins', 'best'],
      restart: false,
      substitutes: 'allowed',
    },
    settings: DEFAULT_SETTINGS,
  },
  league: {
    regulation: {
      match: FOUR_DEALS,
      points: { ...points, win: 2 },
      ranking: ['points', 'difference', 'scored'],
      restart: false,
    },
    settings: DEFAULT_SETTINGS,
  },
  village: {
    regulation: {
      ...DEFAULT_REGULATION,
      match: { kind: 'games', target: 10 },
      grace: 15,
      substitutes: 'until-draw',
    },
    settings: { ...DEFAULT_SETTINGS, format: 'knockout', redraw: true, thirdPlace: true },
  },
};
