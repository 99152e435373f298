// What this device keeps of each room that it has been in.
import * as v from 'valibot';
import { versioned } from '../../../core/versioned.ts';
import type { Match } from '../../../games/sueca/rules/match.ts';
import type { Seat } from '../../../games/sueca/rules/seats.ts';
import { receiptSchema } from '../../../online/client/auditor.ts';
import { parseBase } from '../../../online/protocol/links.ts';
import { newToken, tokenSchema } from '../../../online/protocol/secrets.ts';
import { keepMatch, matches } from '../../storage/matches.ts';
import { Shelf } from '../../storage/shelf.ts';

const visitSchema = v.looseObject({
  token: tokenSchema,
  /** Milliseconds since 1970. */
  joined: v.pipe(v.number(), v.minValue(0), v.maxValue(8e15)),
  receipts: v.pipe(v.array(receiptSchema), v.readonly()),
  /** The id among this device's matches, by the match's number in the room. */
  matches: v.record(v.string(), v.string()),
});
export type Visit = v.InferOutput<typeof visitSchema>;

const visits = new Shelf<Visit>(versioned({ name: 'room', schema: visitSchema }));

/** The address of this copy of the app. */
export function ownBase(): string {
  return parseBase(location.href) ?? '/';
}

/** `token` comes from a personal link. Receipts vouch for one seat, so another token starts without them. */
export function openVisit(code: string, token?: string): Visit {
  const stored = visits.get(code);
  const known = token === undefined || token === stored.value?.token ? stored.value : undefined;
  return (stored.value = {
    token: token ?? newToken(),
    receipts: [],
    matches: {},
    ...known,
    joined: Date.now(),
  });
}

export function changeVisit(code: string, changes: Partial<Visit>): void {
  const stored = visits.get(code);
  if (stored.value) stored.value = { ...stored.value, ...changes };
}

export function recentVisits(count: number): { code: string; joined: number }[] {
  const all = visits.ids().flatMap((code) => {
    const visit = visits.get(code).value;
    return visit ? [{ code, joined: visit.joined }] : [];
  });
  return all.toSorted((a, b) => b.joined - a.joined).slice(0, count);
}

/** For a link that led nowhere. A visit that played stays, since its server may only have lost its store for a while. */
export function forgetEmptyVisit(code: string): void {
  const stored = visits.get(code);
  if (stored.value?.receipts.length === 0) stored.value = undefined;
}

/** Puts a room's match among this device's, or brings it up to date there. Returns its id. */
export function keepRoomMatch(code: string, number: number, record: Match, viewer: Seat | null): string {
  const kept = visits.get(code).value?.matches ?? {};
  const id = kept[number];
  const stored = id === undefined ? undefined : matches.get(id);
  const match = { ...record, viewer: viewer ?? stored?.value?.match.viewer };
  if (id !== undefined && stored?.value) {
    stored.value = { ...stored.value, match };
    return id;
  }
  const added = keepMatch(match, { room: code });
  changeVisit(code, { matches: { ...kept, [number]: added } });
  return added;
}

export function isKept(code: string, number: number): boolean {
  const id = visits.get(code).value?.matches[number];
  return id !== undefined && matches.get(id).value !== undefined;
}
