// Deals that anyone can check. docs/fair-deals.md gives the method, which a version never changes.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { at, times } from '../../../core/lists.ts';
import { whole } from '../../../core/schemas.ts';
import { versioned } from '../../../core/versioned.ts';
import { DECK } from '../rules/cards.ts';
import { dealOut, type Deal } from '../rules/deal.ts';
import { bySeatSchema } from '../formats/schemas.ts';
import type { BySeat, Seat } from '../rules/seats.ts';
import type { Proof } from './proof.ts';

export const PROOF_VERSION = 1;
const WORDS = 2 ** 32;

/** 256 bits: a secret, a commitment or a player's randomness. */
export const digestSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));
export const serialSchema = whole(1, 1_000_000);

export const proofSchema = v.object({
  version: v.literal(PROOF_VERSION),
  serial: serialSchema,
  commitment: digestSchema,
  secret: digestSchema,
  randomness: bySeatSchema(v.nullable(digestSchema)),
});
export const PROOF = versioned<Proof>({ name: 'deal-proof', schema: proofSchema });

function hash(...words: readonly (string | number)[]): Uint8Array {
  return sha256(utf8ToBytes([`tento-sueca-deal/${PROOF_VERSION}`, ...words].join(' ')));
}

/** It binds the dealer too, who would otherwise be the server's to choose once it knew the cards. */
export function commitmentTo(secret: string, dealer: Seat): string {
  return bytesToHex(hash('commit', dealer, secret));
}

function* wordsFrom(seed: string): Generator<number, never> {
  for (let block = 0; ; block++) {
    const bytes = new DataView(hash('draw', seed, block).buffer);
    yield* times(8, (index) => bytes.getUint32(4 * index));
  }
}

/** Its shuffle is its own, since a proof must give the same cards for ever, whatever becomes of any other. */
export function dealFrom(secret: string, randomness: BySeat<string | null>, dealer: Seat): Deal {
  const words = wordsFrom(bytesToHex(hash('seed', secret, ...randomness.map((value) => value ?? '-'))));
  const deck = [...DECK];
  for (let size = deck.length; size > 1; size--) {
    let word = words.next().value;
    // The last, incomplete round of remainders would favour the small ones.
    while (word >= WORDS - (WORDS % size)) word = words.next().value;
    [deck[size - 1], deck[word % size]] = [at(deck, word % size), at(deck, size - 1)];
  }
  return dealOut(deck, dealer);
}
