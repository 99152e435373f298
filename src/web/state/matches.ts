// Sueca matches on this device. Each has a key of its own, so two tabs never write over each other's history.
import * as v from 'valibot';
import { at } from '../../core/lists.ts';
import { secureRandom } from '../../core/random.ts';
import { excerpt } from '../../core/text.ts';
import { LEVELS } from '../../games/sueca/bots/levels.ts';
import { humanSeatOf, seatBots } from '../../games/sueca/bots/seating.ts';
import { dealNext, newMatch, type Match } from '../../games/sueca/match.ts';
import { formatRecord, parseRecord } from '../../games/sueca/record.ts';
import { rulesSchema } from '../../games/sueca/record-schema.ts';
import {
  DIRECTIONS,
  presetFor,
  presetLike,
  PRESETS,
  TABLE_STYLES,
  type TableStyle,
} from '../../games/sueca/rules.ts';
import { bySeat, type BySeat } from '../../games/sueca/seats.ts';
import { tableMessages } from '../../messages/sueca-table.ts';
import { currentMatch, inLanguage, language, settings } from './settings.ts';
import { Stored, storedNames } from './stored.ts';

const PREFIX = 'match:';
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
});

const setupSchema = v.looseObject({
  level: v.picklist(LEVELS),
  rules: rulesSchema,
  direction: v.picklist(DIRECTIONS),
});
export type Setup = Pick<v.InferOutput<typeof setupSchema>, 'level' | 'direction'> & Pick<Match, 'rules'>;

/** The choices for the next match. */
export const setup = new Stored<Setup>('sueca-setup', setupSchema, () => {
  const preset = presetFor(language.value);
  return { level: 2, rules: PRESETS[preset], direction: TABLE_STYLES[preset].direction };
});

const opened = new Map<string, Stored<SavedMatch | undefined>>();

export function savedMatch(id: string): Stored<SavedMatch | undefined> {
  const encode = (saved: SavedMatch | undefined): unknown =>
    saved && { ...saved, match: formatRecord(saved.match) };
  const stored =
    opened.get(id) ?? new Stored<SavedMatch | undefined>(PREFIX + id, savedSchema, () => undefined, encode);
  opened.set(id, stored);
  return stored;
}

/** Newest first: an id begins with its time, so listing them reads no record. */
export function matchIds(): string[] {
  return storedNames(PREFIX)
    .map((name) => name.slice(PREFIX.length))
    .toSorted()
    .toReversed();
}

function randomWord(): string {
  return secureRandom()
    .between(0, 36 ** 6)
    .toString(36);
}

/** Keeps a match, and returns its id. */
export function keepMatch(match: Match, details: Partial<SavedMatch> = {}): string {
  const started = Date.now();
  const id = `${started.toString(36).padStart(9, '0')}-${details.challenge?.split('.').at(-1) ?? randomWord()}`;
  const { direction } = TABLE_STYLES[presetLike(match.rules)];
  savedMatch(id).value = { match, started, botSeed: randomWord(), direction, ...details };
  return id;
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
