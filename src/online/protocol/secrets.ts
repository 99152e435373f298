// Codes, seat tokens and randomness, all from the secure source, which pages on plain HTTP have too.
import { bytesToHex } from '@noble/hashes/utils.js';
import * as v from 'valibot';

/** Crockford's base 32, which has no letter that passes for another. */
const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';

export const codeSchema = v.pipe(v.string(), v.regex(/^[0-9a-hjkmnp-tv-z]{16}$/));
export const tokenSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));

function randomBytes(count: number): Uint8Array {
  return crypto.getRandomValues(new Uint8Array(count));
}

/** 80 bits. Whoever knows a room's code may watch it, and take a free seat. */
export function newCode(): string {
  return Array.from(randomBytes(16), (byte) => ALPHABET.charAt(byte % ALPHABET.length)).join('');
}

/** 128 bits. The client draws it, so that no crash can leave a seat stored under a token that it never heard. */
export function newToken(): string {
  return bytesToHex(randomBytes(16));
}

export function newSecret(): string {
  return bytesToHex(randomBytes(32));
}
