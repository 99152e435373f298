// What a club remembers of a match, short of its cards. It holds members' numbers and never a name, so that a name
// can be erased in one place.
import * as v from 'valibot';
import { whole } from '../../core/schemas.ts';
import { bySeatSchema } from '../../games/sueca/formats/schemas.ts';
import { pairOf, SEATS, type Pair } from '../../games/sueca/rules/seats.ts';

/** A member's number, which is never given again. */
export const idSchema = whole(1, Number.MAX_SAFE_INTEGER);
export const countSchema = whole(0, Number.MAX_SAFE_INTEGER);
/** Milliseconds since 1970. */
export const timeSchema = countSchema;
export const gamesSchema = v.pipe(v.strictTuple([countSchema, countSchema]), v.readonly());

/** A guest is someone at a real table who is no member. */
export const strangerSchema = v.picklist(['bot', 'guest']);

export const resultSchema = v.object({
  /** Matches are numbered from 1, in the order in which the club heard of them. */
  number: idSchema,
  at: timeSchema,
  season: idSchema,
  seats: bySeatSchema(v.union([idSchema, strangerSchema])),
  /** Card points, in a match of fixed deals. */
  games: gamesSchema,
  /** Null if it was drawn, or ended early. */
  winner: v.nullable(v.picklist([0, 1])),
  /** Whether four members played it from start to finish. */
  isRated: v.boolean(),
  /** For a match with real cards: who added it, and the name that their pad gave it. */
  pad: v.optional(v.object({ by: idSchema, id: v.string() })),
  /** Taken back, so that it counts for nothing. */
  isVoid: v.optional(v.boolean()),
});
export type MatchResult = v.InferOutput<typeof resultSchema>;

export function membersOf({ seats }: Pick<MatchResult, 'seats'>, pair?: Pair): number[] {
  return SEATS.filter((seat) => pair === undefined || pairOf(seat) === pair)
    .map((seat) => seats[seat])
    .filter((sitter) => typeof sitter === 'number');
}

/** The members who won and those who lost, unless the match decided nothing. */
export function sidesOf(result: MatchResult): [winners: number[], losers: number[]] | undefined {
  const { winner, isVoid } = result;
  if (winner === null || isVoid) return undefined;
  return [membersOf(result, winner), membersOf(result, winner === 0 ? 1 : 0)];
}

export function addedAs(results: readonly MatchResult[], id: string): MatchResult | undefined {
  return results.find(({ pad, isVoid }) => pad?.id === id && !isVoid);
}
