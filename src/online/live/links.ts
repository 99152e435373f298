// An event's links. Whatever is private follows the #, which browsers send to nobody.
import * as v from 'valibot';
import { pairSchema } from '../../events/tournament/schemas.ts';
import { parseBase, parseUrl } from '../protocol/links.ts';
import { codeSchema, tokenSchema } from '../protocol/secrets.ts';

export interface EventAddress {
  /** The app's address, ending in a slash. */
  readonly base: string;
  readonly code: string;
}

/** Whom a link lets in, and to what. */
export type Door =
  | { readonly kind: 'public' | 'projector' }
  | { readonly kind: 'pair'; readonly pair: number; readonly pass: string }
  | { readonly kind: 'organiser'; readonly key: string }
  /** The way back from a score pad on the same device. */
  | { readonly kind: 'pad'; readonly id: string };

function partsOf(door: Door): (string | number)[] {
  if (door.kind === 'pair') return ['dupla', door.pair + 1, door.pass];
  if (door.kind === 'organiser') return ['organizar', door.key];
  if (door.kind === 'pad') return ['marcador', door.id];
  return door.kind === 'projector' ? ['painel'] : [];
}

function doorOf([name = '', first = '', second]: readonly string[]): Door | undefined {
  const pair = Number(first) - 1;
  if (name === '') return { kind: 'public' };
  if (name === 'painel') return { kind: 'projector' };
  if (name === 'marcador') return { kind: 'pad', id: first };
  if (name === 'organizar' && v.is(tokenSchema, first)) return { kind: 'organiser', key: first };
  return name === 'dupla' && v.is(pairSchema, pair) && v.is(tokenSchema, second)
    ? { kind: 'pair', pair, pass: second }
    : undefined;
}

export function formatEventLink({ base, code }: EventAddress, door: Door = { kind: 'public' }): string {
  return `${base}#/${['evento', code, ...partsOf(door)].join('/')}`;
}

/** As pasted, alone or within a message. */
export function parseEventLink(text: string): (EventAddress & { readonly door: Door }) | undefined {
  const link = text.split(/\s+/).find((word) => /#\/evento\//i.test(word)) ?? '';
  const [, , code, ...parts] = parseUrl(link)?.hash.toLowerCase().split('/') ?? [];
  const [base, door] = [parseBase(link), doorOf(parts)];
  return base !== undefined && v.is(codeSchema, code) && door ? { base, code, door } : undefined;
}
