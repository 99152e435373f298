import * as v from 'valibot';
import { tidy } from '../../core/text.ts';
import { codeSchema, tokenSchema } from './secrets.ts';

export interface RoomLink {
  /** The app's address, ending in a slash. */
  readonly base: string;
  readonly code: string;
  /** Only in a personal link. */
  readonly token?: string | undefined;
}

/** Everything private follows the #, which browsers send to nobody. */
export function formatLink({ base, code, token }: RoomLink): string {
  return `${base}#/sala/${code}${token === undefined ? '' : `/${token}`}`;
}

/** As pasted from a message: perhaps between quotes or brackets, or without its scheme. */
export function parseUrl(text: string): URL | undefined {
  const bare = tidy(text)
    .trim()
    .replace(/^["'“‘«<(*]{1,3}|["'”’»>)*.,;!?]{1,3}$/g, '');
  const full = /^[a-z]+:\/\//i.test(bare) ? bare : `http://${bare}`;
  const url = URL.canParse(full) ? new URL(full) : undefined;
  return url?.protocol === 'http:' || url?.protocol === 'https:' ? url : undefined;
}

export function parseBase(text: string): string | undefined {
  const url = parseUrl(text);
  return url && url.origin + url.pathname.replace(/\/(index\.html)?$/, '') + '/';
}

export function parseLink(text: string): RoomLink | undefined {
  const base = parseBase(text);
  const [, screen, code, token = ''] = parseUrl(text)?.hash.toLowerCase().split('/') ?? [];
  if (base === undefined || screen !== 'sala' || !v.is(codeSchema, code)) return undefined;
  if (token === '') return { base, code };
  return v.is(tokenSchema, token) ? { base, code, token } : undefined;
}
