// Sueca matches on this device.
import * as v from 'valibot';
import { secureRandom } from '../../core/random.ts';
import { isolated } from '../../core/bidi.ts';
import { versioned } from '../../core/versioned.ts';
import { LEVELS } from '../../games/sueca/bots/levels.ts';
import { botSeatsOf, humanSeatOf, isWatched, seatBots } from '../../games/sueca/bots/seating.ts';
import { parseChallenge, type Challenge } from '../../games/sueca/formats/challenge.ts';
import { DECK, DECK_SIZE, type Card } from '../../games/sueca/rules/cards.ts';
import { resultOf } from '../../games/sueca/rules/deal.ts';
import { dealNext, hasCards, newMatch, type Match } from '../../games/sueca/rules/match.ts';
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
import { stakesOf, type Stakes } from '../../games/sueca/rules/view.ts';
import { seatNames } from '../../messages/sueca/names.ts';
import { tableMessages } from '../../messages/sueca/table.ts';
import type { Seating } from '../components/card-table/seating.ts';
import { playerId } from './progress.ts';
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
  /** For a deal of the day: its date and, once it is over, the deal as level 4 played it from the same seat. */
  readonly daily?: { readonly day: string; readonly master?: readonly Card[] | undefined } | undefined;
  /** The code of the room that plays it, if it is not played on this device. */
  readonly room?: string | undefined;
  /** The id of the profile that played it, whose mistakes it holds. */
  readonly profile?: string | undefined;
  /** It came from a file, and is exported with no more than that said of it. */
  readonly isImported?: boolean | undefined;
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
  daily: v.optional(
    v.object({
      day: v.pipe(v.string(), v.isoDate()),
      master: v.optional(v.pipe(v.array(v.picklist(DECK)), v.length(DECK_SIZE))),
    }),
  ),
  room: v.optional(v.string()),
  profile: v.optional(v.string()),
  isImported: v.optional(v.boolean()),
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
  const profile = details.isImported || isWatched(match) ? undefined : playerId();
  const saved = { match, started: Date.now(), botSeed: randomWord(), direction, profile, ...details };
  return matches.add(saved, randomWord(), saved.started);
}

/** The friend's own play of the deal, if it came from one. */
export function challengeOf({
  challenge: link,
  match,
}: Pick<SavedMatch, 'challenge' | 'match'>): Challenge | undefined {
  const [challenge, [deal]] = [link === undefined ? undefined : parseChallenge(link), match.deals];
  const isOfThisDeal =
    challenge?.ok && deal && hasCards(deal) && String(deal.hands) === String(challenge.value.deal.hands);
  return isOfThisDeal ? challenge.value : undefined;
}

/** What the match's deal was played for, by its `number` from 1. A shared deal has its sender's score. */
export function stakesIn(saved: SavedMatch, number: number): Stakes {
  const { rules, score } = challengeOf(saved) ?? stakesOf(saved.match, number - 1);
  return { rules, score };
}

/** The match to export, with what this device knows of it: its date, its bots' seed, and the challenge. */
export function recordOf(saved: SavedMatch): Match {
  const { match, started, botSeed, challenge: link, room, isImported } = saved;
  if (isImported) return match;
  const sent = challengeOf(saved);
  return {
    ...match,
    started: new Date(started).toISOString(),
    ...(room === undefined && { botSeed }),
    ...(sent && link && { challenge: { sender: sent.name, points: resultOf(sent.deal)?.points ?? 0, link } }),
  };
}

/** The reverse of `recordOf`, for an import. Returns the match's id. */
export function keepRecord(match: Match): string {
  const [{ botSeed }, started] = [match, Date.parse(match.started ?? '')];
  const challenge = match.challenge?.link;
  return keepMatch(match, {
    isImported: true,
    ...(started >= 0 && { started }),
    ...(botSeed !== undefined && { botSeed }),
    ...(challengeOf({ match, challenge }) && { challenge }),
  });
}

export function matchForOne({ rules, level }: Pick<Setup, 'rules' | 'level'>): Match {
  return newMatch(rules, seatBots(settings.value.name.trim() || inLanguage(tableMessages).you, level));
}

export function startMatch(): string {
  const match = dealNext(matchForOne(setup.value), secureRandom(), FIRST_DEALER);
  return (currentMatch.value = keepMatch(match, { direction: setup.value.direction }));
}

export function namesOf(match: Match): BySeat<string> {
  const names = seatNames(match, language.value);
  return bySeat((seat) => isolated(names[seat]));
}

export function seatingOf({ match, direction }: SavedMatch): Seating {
  return { seat: humanSeatOf(match), names: namesOf(match), bots: botSeatsOf(match), direction };
}
