// Deals that anyone can check. docs/fair-deals.md gives the method, which a version never changes.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { at, times } from '../../../core/lists.ts';
import type { Random } from '../../../core/random.ts';
import { whole } from '../../../core/schemas.ts';
import { versioned } from '../../../core/versioned.ts';
import { shuffleDeal, type Deal } from '../rules/deal.ts';
import { bySeatSchema } from '../formats/schemas.ts';
import type { BySeat, Seat } from '../rules/seats.ts';

export const PROOF_VERSION = 1;
const WORDS = 2 ** 32;

/** 256 bits: a secret, a commitment or a player's randomness. */
export const digestSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));
/** Counts a room's deals from 1, through all its matches. */
export const serialSchema = whole(1, 1_000_000);

export const proofSchema = v.object({
  version: v.literal(PROOF_VERSION),
  serial: serialSchema,
  commitment: digestSchema,
  secret: digestSchema,
  /** Null for a bot, or a seat that was absent. */
  randomness: bySeatSchema(v.nullable(digestSchema)),
});
export type Proof = v.InferOutput<typeof proofSchema>;
export const PROOF = versioned({ name: 'deal-proof', schema: proofSchema });

function hash(...words: readonly (string | number)[]): Uint8Array {
  return sha256(utf8ToBytes([`tento-sueca-deal/${PROOF_VERSION}`, ...words].join(' ')));
}

/** It binds the dealer too, who would otherwise be the server's to choose once it knew the cards. */
export function commitmentTo(secret: string, dealer: Seat): string {
  return bytesToHex(hash('commit', dealer, secret));
}

function hashedRandom(seed: string): Random {
  const words: number[] = [];
  let taken = 0;
  function nextWord(): number {
    if (taken === words.length) {
      const block = new DataView(hash('draw', seed, words.length / 8).buffer);
      words.push(...times(8, (index) => block.getUint32(4 * index)));
    }
    return at(words, taken++);
  }
  return {
    between(min, max) {
      const size = max - min + 1;
      for (;;) {
        // The last, incomplete round of remainders would favour the small ones.
        const word = nextWord();
        if (word < WORDS - (WORDS % size)) return min + (word % size);
      }
    },
  };
}

export function dealFrom(secret: string, randomness: BySeat<string | null>, dealer: Seat): Deal {
  const seed = hash('seed', secret, ...randomness.map((value) => value ?? '-'));
  return shuffleDeal(hashedRandom(bytesToHex(seed)), dealer);
}
