// What this device keeps of each room that it has been in.
import * as v from 'valibot';
import { versioned } from '../../../core/versioned.ts';
import { wasEndedEarly } from '../../../games/sueca/rules/match.ts';
import { receiptSchema } from '../../../online/client/auditor.ts';
import type { AuditedRecord } from '../../../online/client/client.ts';
import { GAME_NAMES } from '../../../online/protocol/games.ts';
import { parseBase } from '../../../online/protocol/links.ts';
import { newToken, tokenSchema } from '../../../online/protocol/secrets.ts';
import { keepMatch, matches } from '../../storage/matches.ts';
import { Shelf } from '../../storage/shelf.ts';

/** One token's place in the room. Its receipts vouch for it alone. */
const placeSchema = v.object({
  token: tokenSchema,
  receipts: v.pipe(v.array(receiptSchema), v.readonly()),
  /** The id among this device's matches, by the match's number in the room. */
  matches: v.record(v.string(), v.string()),
  /** The name under which it sits: null without a seat, and missing if that is not known. */
  name: v.nullish(v.string()),
});
export type Place = v.InferOutput<typeof placeSchema>;

const visitSchema = v.looseObject({
  ...placeSchema.entries,
  /** Milliseconds since 1970. */
  joined: v.pipe(v.number(), v.minValue(0), v.maxValue(8e15)),
  /** Seats that personal links have brought to this device, beside the one in use. */
  others: v.optional(v.array(placeSchema)),
  /** The code of the club that the table belongs to. */
  club: v.optional(v.string()),
  /** As it was last seen. */
  table: v.fallback(
    v.optional(v.object({ game: v.picklist(GAME_NAMES), names: v.array(v.string()) })),
    undefined,
  ),
});
export type Visit = v.InferOutput<typeof visitSchema>;

export const visits = new Shelf<Visit>(versioned({ name: 'room', schema: visitSchema }));

/** The address of this copy of the app. */
export function ownBase(): string {
  return parseBase(location.href) ?? '/';
}

/** The one in use comes first. */
export function placesIn(code: string): Place[] {
  const visit = visits.get(code).value;
  if (visit === undefined) return [];
  const { token, receipts, name, others = [] } = visit;
  return [{ token, receipts, matches: visit.matches, name }, ...others];
}

function setPlaces(code: string, [first, ...others]: readonly Place[], changes: Partial<Visit> = {}): void {
  const stored = visits.get(code);
  if (first)
    stored.value = { joined: Date.now(), ...stored.value, name: undefined, ...first, others, ...changes };
}

/** Puts a token in use: the one given, the last, or a new one. No other that may have a seat is lost. */
export async function openPlace(code: string, wanted?: string): Promise<Place> {
  await visits.load(code);
  const places = placesIn(code);
  const token = wanted ?? places[0]?.token ?? newToken();
  const place = places.find((known) => known.token === token) ?? { token, receipts: [], matches: {} };
  setPlaces(code, [place, ...places.filter((other) => other !== place && other.name !== null)], {
    joined: Date.now(),
  });
  return place;
}

export function changePlace(
  code: string,
  token: string,
  changes: Partial<Place>,
  table?: Visit['table'],
): void {
  const places = placesIn(code).map((place) => (place.token === token ? { ...place, ...changes } : place));
  setPlaces(code, places, table && { table });
}

/** So that the table's page leads back, even for a spectator, or once the table is gone. */
export async function noteClubOf(code: string, club: string): Promise<void> {
  await visits.load(code);
  const [place = { token: newToken(), receipts: [], matches: {}, name: null }, ...others] = placesIn(code);
  setPlaces(code, [place, ...others], { club });
}

/** Codes, the last visited first. A club's tables are found through their club. */
export async function recentVisits(count: number): Promise<string[]> {
  const joined = (code: string): number => visits.get(code).value?.joined ?? 0;
  const codes = (await visits.search()).filter(
    (code) => visits.get(code).value && !visits.get(code).value?.club,
  );
  return codes.toSorted((a, b) => joined(b) - joined(a)).slice(0, count);
}

/** For a link that led nowhere. A seat stays, since its server may only have lost its store for a while. */
export function forgetEmptyVisit(code: string): void {
  if (placesIn(code).every(({ receipts, name }) => receipts.length === 0 && !name))
    visits.get(code).value = undefined;
}

/**
 * Puts a room's match among this device's, or brings it up to date there, and gives its id. One that has been deleted
 * here comes back only if it `isWanted`.
 */
export async function keepRoomMatch(
  code: string,
  token: string,
  { number, match, you }: AuditedRecord,
  isWanted: boolean,
): Promise<string | undefined> {
  const kept = (): Place['matches'] => placesIn(code).find((place) => place.token === token)?.matches ?? {};
  const id = kept()[number];
  const stored = id === undefined ? undefined : await matches.load(id);
  const saved = stored?.value;
  const copy = { ...match, viewer: you ?? saved?.match.viewer };
  if (stored && saved) {
    const isNews =
      match.deals.length > saved.match.deals.length || (wasEndedEarly(match) && !wasEndedEarly(saved.match));
    if (isNews) stored.value = { ...saved, match: copy };
    return id;
  }
  // Another call may have added it during the wait.
  if (kept()[number] !== id) return kept()[number];
  if (!isWanted && (id !== undefined || you === null)) return undefined;
  const added = keepMatch(copy, { room: code });
  changePlace(code, token, { matches: { ...kept(), [number]: added } });
  return added;
}
