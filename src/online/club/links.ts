import * as v from 'valibot';
import { parseBase, parseUrl } from '../protocol/links.ts';
import { codeSchema, tokenSchema } from '../protocol/secrets.ts';

/** A club's code alone opens nothing. Its standing link adds the pass, and a personal link a member's key. */
export interface ClubLink {
  /** The app's address, ending in a slash. */
  readonly base: string;
  readonly code: string;
  readonly pass?: string | undefined;
  readonly key?: string | undefined;
}

/** A personal link leaves the pass out, so that it outlives a change of link. */
export function formatClubLink({ base, code, pass, key }: ClubLink): string {
  const secret = key ?? pass;
  return `${base}#/clube/${code}${secret === undefined ? '' : `/${secret}`}`;
}

/** What follows the code in a link, if it is a pass or a key. */
export function parseSecret(text: string): Pick<ClubLink, 'pass' | 'key'> | undefined {
  if (v.is(codeSchema, text)) return { pass: text };
  return v.is(tokenSchema, text) ? { key: text } : undefined;
}

export function parseClubLink(text: string): ClubLink | undefined {
  const base = parseBase(text);
  const [, screen, code, rest = ''] = parseUrl(text)?.hash.toLowerCase().split('/') ?? [];
  const secret = rest === '' ? {} : parseSecret(rest);
  if (base === undefined || screen !== 'clube' || !v.is(codeSchema, code)) return undefined;
  return secret && { base, code, ...secret };
}
