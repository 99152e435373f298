// The pairs' private codes. They follow from a seed, so the organiser can print a late pair's without a network.
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { undoneIn, type Ledger } from '../../events/tournament/ledger.ts';

/** Crockford's base 32, which has no letter that passes for another. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CODE_LENGTH = 6;
const PASS_BYTES = 16;

export interface Secrets {
  readonly seed: string;
  /** By pair, for those whose code has been replaced. */
  readonly salts: Readonly<Record<string, string>>;
}

export interface Access {
  /** 30 bits, to type. It is only ever exchanged for the pass, and guesses are limited. */
  readonly code: string;
  /** 128 bits, in the pair's QR code and on its phones. */
  readonly pass: string;
}

/** The change by which the present people came to hold a pair's number, unless they had it from the start. */
function arrivalOf({ changes }: Ledger, pair: number): string {
  const undone = undoneIn(changes);
  const arrival = changes.findLast(
    (change) =>
      'actions' in change &&
      !undone.has(change.id) &&
      change.actions.some(
        (one) => (one.kind === 'add-pair' || one.kind === 'replace-pair') && one.pair === pair,
      ),
  );
  return arrival?.id ?? '';
}

/** Those who take a pair's place get another. */
export function accessOf({ seed, salts }: Secrets, ledger: Ledger, pair: number): Access {
  const label = `${pair} ${salts[pair] ?? ''} ${arrivalOf(ledger, pair)}`;
  const bytes = hmac(sha256, utf8ToBytes(seed), utf8ToBytes(label));
  const letters = Array.from(bytes.subarray(-CODE_LENGTH), (byte) => ALPHABET.charAt(byte % ALPHABET.length));
  return { code: letters.join(''), pass: bytesToHex(bytes.subarray(0, PASS_BYTES)) };
}

export function formatCode(code: string): string {
  return `${code.slice(0, CODE_LENGTH / 2)}-${code.slice(CODE_LENGTH / 2)}`;
}

/** As people type it: in either case, with or without its dash, and with O for 0 and I or L for 1. */
export function parseCode(text: string): string | undefined {
  const code = text
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
  return new RegExp(`^[${ALPHABET}]{${CODE_LENGTH}}$`).test(code) ? code : undefined;
}

/** What the server keeps of the organiser's key. */
export function digestOf(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}
