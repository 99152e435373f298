// A club keeps records without names, and puts in today's names whenever one is read.
import * as v from 'valibot';
import { BOT_NAMES } from '../../../games/sueca/bots/characters.ts';
import { bySeatSchema } from '../../../games/sueca/formats/schemas.ts';
import { bySeat, type BySeat } from '../../../games/sueca/rules/seats.ts';
import type { ClubMatch } from '../../../online/club/answers.ts';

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

export function named(record: unknown, { seats }: ClubMatch): string {
  const names = bySeat((seat) => {
    const sitter = seats[seat];
    return sitter === 'bot' ? BOT_NAMES[seat] : sitter === 'guest' ? '' : (sitter.name ?? '');
  });
  return withNames(record, names);
}
