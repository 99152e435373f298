// A club keeps records without names, and puts in today's names whenever one is read.
import * as v from 'valibot';
import type { MatchResult } from '../../../events/club/results.ts';
import { BOT_NAMES } from '../../../games/sueca/bots/characters.ts';
import { bySeatSchema } from '../../../games/sueca/formats/schemas.ts';
import { bySeat, type BySeat } from '../../../games/sueca/rules/seats.ts';
import type { ClubMatch } from '../../../online/club/answers.ts';
import type { Finished } from '../club-table/contract.ts';

const namedSchema = v.looseObject({ players: v.optional(bySeatSchema(v.looseObject({}))) });

function withNames(record: unknown, names: BySeat<string>): string {
  const data = v.parse(namedSchema, record);
  const players = bySeat((seat) => ({ ...data.players?.[seat], name: names[seat] }));
  return JSON.stringify(Object.assign({}, record, { players }));
}

export function nameless(record: string): string {
  return withNames(
    JSON.parse(record),
    bySeat(() => ''),
  );
}

/** A table's match, as the club remembers it. */
export function matchOf({ at, seats, games, winner, isFourPeople, record }: Finished): {
  result: Omit<MatchResult, 'number' | 'season'>;
  record: string;
} {
  const isRated = isFourPeople && winner !== null;
  const result = { at, seats: bySeat((seat) => seats[seat] ?? ('bot' as const)), games, winner, isRated };
  return { result, record: nameless(record) };
}

/** A duplicate's record, once its round's secret may be known. */
export function unsealed(record: string, secret: string): string {
  const data: unknown = JSON.parse(record);
  const { duplicate } = v.parse(v.object({ duplicate: v.looseObject({}) }), data);
  return JSON.stringify(Object.assign({}, data, { duplicate: { ...duplicate, secret } }));
}

export function named(record: unknown, { seats }: ClubMatch): string {
  const names = bySeat((seat) => {
    const sitter = seats[seat];
    return sitter === 'bot' ? BOT_NAMES[seat] : sitter === 'guest' ? '' : (sitter.name ?? '');
  });
  return withNames(record, names);
}
