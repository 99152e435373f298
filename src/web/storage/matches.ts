// Sueca matches on this device.
import * as v from 'valibot';
import { at } from '../../core/lists.ts';
import { secureRandom } from '../../core/random.ts';
import { excerpt } from '../../core/text.ts';
import { versioned } from '../../core/versioned.ts';
import { LEVELS } from '../../games/sueca/bots/levels.ts';
import { humanSeatOf, seatBots } from '../../games/sueca/bots/seating.ts';
import { dealNext, newMatch, type Match } from '../../games/sueca/rules/match.ts';
import { formatRecord, parseRecord } from '../../games/sueca/formats/record.ts';
import { rulesSchema } from '../../games/sueca/formats/record-schema.ts';
import {
  DIRECTIONS,
  presetFor,
  presetLike,
  PRESETS,
  TABLE_STYLES,
  type TableStyle,
} from '../../games/sueca/rules/rules.ts';
import { bySeat, type BySeat } from '../../games/sueca/rules/seats.ts';
import { tableMessages } from '../../messages/sueca/table.ts';
import { currentMatch, inLanguage, language, settings } from './settings.ts';
import { randomWord, Shelf } from './shelf.ts';
import { Stored } from './stored.ts';

/** The last seat deals first, so that the person leads and need not wait. */
const FIRST_DEALER = 3;

export interface SavedMatch {
  readonly match: Match;
  /** Milliseconds since 1970. */
  readonly started: number;
  readonly botSeed: string;
  readonly direction: TableStyle['direction'];
  /** The link that this single deal came from, if a friend sent it. */
  readonly challenge?: string | undefined;
  /** The code of the room that plays it, if it is not played on this device. */
  readonly room?: string | undefined;
}

const recordSchema = v.pipe(
  v.string(),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    const match = parseRecord(dataset.value);
    if (!match.ok) addIssue();
    return match.ok ? match.value : NEVER;
  }),
);

const savedSchema = v.looseObject({
  match: recordSchema,
  started: v.pipe(v.number(), v.minValue(0), v.maxValue(8e15)),
  botSeed: v.string(),
  direction: v.picklist(DIRECTIONS),
  challenge: v.optional(v.string()),
  room: v.optional(v.string()),
});

const setupSchema = v.looseObject({
  level: v.picklist(LEVELS),
  rules: rulesSchema,
  direction: v.picklist(DIRECTIONS),
});
export type Setup = Pick<v.InferOutput<typeof setupSchema>, 'level' | 'direction'> & Pick<Match, 'rules'>;

/** The choices for the next match. */
export const setup = new Stored<Setup>(versioned({ name: 'sueca-setup', schema: setupSchema }), () => {
  const preset = presetFor(language.value);
  return { level: 2, rules: PRESETS[preset], direction: TABLE_STYLES[preset].direction };
});

export const matches = new Shelf(
  versioned<SavedMatch>({
    name: 'match',
    schema: savedSchema,
    encode: (saved) => ({
      ...saved,
      match: formatRecord(saved.match),
    }),
  }),
);

/** Keeps a match, and returns its id. */
export function keepMatch(match: Match, details: Partial<SavedMatch> = {}): string {
  const { direction } = TABLE_STYLES[presetLike(match.rules)];
  const saved = { match, started: Date.now(), botSeed: randomWord(), direction, ...details };
  return matches.add(saved, details.challenge?.split('.').at(-1));
}

export function matchForOne({ rules, level }: Pick<Setup, 'rules' | 'level'>): Match {
  const names = bySeat(
    (seat) => (seat === 0 && settings.value.name.trim()) || at(inLanguage(tableMessages).seats, seat),
  );
  return newMatch(rules, seatBots(names, level));
}

export function startMatch(): string {
  const match = dealNext(matchForOne(setup.value), secureRandom(), FIRST_DEALER);
  return (currentMatch.value = keepMatch(match, { direction: setup.value.direction }));
}

export function namesOf(match: Match): BySeat<string> {
  const { seats } = inLanguage(tableMessages);
  return bySeat(
    (seat) => excerpt(match.players?.[seat].name ?? '') || at(seats, (seat - humanSeatOf(match)) & 3),
  );
}
