// The deals of a duplicate event: drawn at its start, the same at every table, and checked once they are revealed.
// docs/fair-deals.md gives the method, which a version never changes.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import type { Range } from '../../../core/checks.ts';
import { whole } from '../../../core/schemas.ts';
import { FIXED_DEALS } from '../rules/rules.ts';
import { seatAfter, type Seat } from '../rules/seats.ts';
import { digestSchema } from './fair-deal.ts';
import type { Duplicate, Proof } from './proof.ts';

const VERSION = 1;
export const DUPLICATE_ROUNDS: Range = { min: 1, max: 15 };

export const duplicateSchema = v.object({
  version: v.literal(VERSION),
  seal: digestSchema,
  deals: whole(FIXED_DEALS.min, FIXED_DEALS.max),
  rounds: v.pipe(v.array(digestSchema), v.maxLength(DUPLICATE_ROUNDS.max), v.readonly()),
  round: whole(0, DUPLICATE_ROUNDS.max - 1),
  secret: v.optional(digestSchema),
});

function hash(...words: readonly (string | number)[]): string {
  return bytesToHex(sha256(utf8ToBytes([`tento-sueca-duplicate/${VERSION}`, ...words].join(' '))));
}

/** What an event with these secrets, one a round, may show of a round before revealing it. */
export function sealRound(secrets: readonly string[], deals: number, round: number): Duplicate {
  const rounds = secrets.map((secret) => hash('round', secret));
  return { version: VERSION, seal: hash('seal', deals, ...rounds), deals, rounds, round };
}

/** A round's deal, counted from 0. No player adds randomness, since every table must get the same cards. */
export function dealOfRound(roundSecret: string, place: number): { secret: string; dealer: Seat } {
  // Seat 0 leads first.
  return { secret: hash('deal', roundSecret, place), dealer: seatAfter(3, place) };
}

/** Whether a match is a duplicate's that another table may still be playing. */
export function isSealed({ duplicate }: { readonly duplicate?: Duplicate }): boolean {
  return duplicate !== undefined && duplicate.secret === undefined;
}

/** Whether the seal binds these commitments, and the round's secret, if it is there, is the one committed to. */
export function isSealSound({ seal, deals, rounds, round, secret }: Duplicate): boolean {
  const isOwnSecret = secret === undefined ? round < rounds.length : hash('round', secret) === rounds[round];
  return isOwnSecret && hash('seal', deals, ...rounds) === seal;
}

export function isDealOf(
  { deals }: Duplicate,
  roundSecret: string,
  place: number,
  dealer: Seat,
  { secret, randomness }: Proof,
): boolean {
  const promised = dealOfRound(roundSecret, place);
  const isUnmixed = randomness.every((value) => value === null);
  return place < deals && isUnmixed && secret === promised.secret && dealer === promised.dealer;
}

/** Short enough to read aloud across a room, and too long to forge: 80 bits. */
export function fingerprintOf(seal: string): string {
  return seal.slice(0, 20).replace(/.{4}(?=.)/g, '$& ');
}
