// What the clients of a live event ask, and are answered. Nobody is a member: each request carries its own secret,
// and can be sent twice without harm.
import * as v from 'valibot';
import { whole } from '../../core/schemas.ts';
import { MAX_CHANGES, type Ledger } from '../../events/tournament/ledger.ts';
import { MAX_ROUNDS } from '../../events/tournament/model.ts';
import {
  changeSchema,
  outcomeSchema,
  pairSchema,
  tournamentSchema,
} from '../../events/tournament/schemas.ts';
import { tokenSchema } from '../protocol/secrets.ts';
import { digestOf } from './codes.ts';

export const LIVE_LIMITS = {
  devices: 2000,
  /** The start of the largest round robin, with every result, takes under half of it. */
  messageBytes: 1_000_000,
  /** Of an event's start and changes together. The largest round robin takes about 2 MB. */
  eventBytes: 6_000_000,
  /** Changes travel in pages of about this size, which a slow phone takes in time. */
  pageBytes: 60_000,
  /** How often a pair may answer for one match, and for how many matches it may be waiting. */
  answers: 10,
  waiting: 5,
  keptDays: 400,
} as const;

export const digestSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));
export const roundSchema = whole(0, MAX_ROUNDS);

export const settingsSchema = v.object({ event: v.literal('tournament'), keyDigest: digestSchema });
export type LiveSettings = v.InferOutput<typeof settingsSchema>;

export function settingsFor(key: string): LiveSettings {
  return { event: 'tournament', keyDigest: digestOf(key) };
}

export const secretsSchema = v.object({
  seed: tokenSchema,
  salts: v.record(v.pipe(v.string(), v.regex(/^\d{1,3}$/)), tokenSchema),
});

/**
 * A pair's word on one of its matches, from its own side. The same result as the other pair's confirms it, and
 * another disputes it. None disputes the other pair's, or takes back its own.
 */
export const claimSchema = v.object({
  id: tokenSchema,
  round: roundSchema,
  pair: pairSchema,
  opponent: pairSchema,
  outcome: v.optional(outcomeSchema),
});
export type Claim = v.InferOutput<typeof claimSchema>;

const key = tokenSchema;
const count = whole(0, MAX_CHANGES);

export const requestSchema = v.variant('type', [
  // Anybody's.
  v.object({ type: v.literal('round'), round: roundSchema }),
  v.object({ type: v.picklist(['matches', 'last-match', 'standing']), pair: pairSchema }),
  v.object({ type: v.literal('unlock'), pair: pairSchema, code: v.pipe(v.string(), v.maxLength(16)) }),
  // A pair's.
  v.object({ type: v.literal('claim'), pass: tokenSchema, claim: claimSchema }),
  // The organiser's.
  v.object({ type: v.literal('publish'), key, start: tournamentSchema, secrets: secretsSchema }),
  v.object({ type: v.literal('sync'), key, since: count, mark: v.string(), changes: v.array(changeSchema) }),
  v.object({ type: v.literal('dismiss'), key, claims: v.pipe(v.array(tokenSchema), v.maxLength(2)) }),
  v.object({ type: v.literal('renew-code'), key, pair: pairSchema, salt: tokenSchema }),
  v.object({ type: v.literal('renew-key'), key, keyDigest: digestSchema }),
  // Refused while the server has more than `since` changes, which would be lost with it.
  v.object({ type: v.literal('end'), key, since: count }),
]);
export type Request = v.InferOutput<typeof requestSchema>;

export const LIVE_REFUSALS = [
  'unpublished',
  'wrong-key',
  'wrong-code',
  'too-many-guesses',
  'no-such-match',
  'decided',
  'impossible',
  'too-many-answers',
  'too-many-waiting',
  'event-full',
  'behind',
] as const;
export type LiveRefusal = (typeof LIVE_REFUSALS)[number];

export const doneSchema = v.object({});
export const unlockedSchema = v.object({ pass: tokenSchema });

/** The changes after those that the device knows or, if it knows none of this history, the `start` and the first. */
export const pageSchema = v.object({
  start: v.optional(tournamentSchema),
  changes: v.array(changeSchema),
  isLast: v.boolean(),
  secrets: secretsSchema,
});
export type Page = v.InferOutput<typeof pageSchema>;

/** Tells the first `length` changes of one history from any other's. */
export function markOf({ start, changes }: Ledger, length = changes.length): string {
  return digestOf(JSON.stringify([start.seed, changes.slice(0, length).map(({ id }) => id)]));
}

/** As many as fit in a page, and at least one. */
export function pageOf<Item>(items: readonly Item[]): Item[] {
  let bytes = 0;
  const over = items.findIndex((item) => (bytes += JSON.stringify(item).length) > LIVE_LIMITS.pageBytes);
  return items.slice(0, over === -1 ? undefined : Math.max(1, over));
}
