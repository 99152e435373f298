// What a club and its tables say to each other. No client can: a table's opening and its letters come only from a room.
import * as v from 'valibot';
import { whole } from '../../../core/schemas.ts';
import { duplicateSchema } from '../../../games/sueca/fairness/duplicate.ts';
import { bySeatSchema, seatSchema } from '../../../games/sueca/formats/schemas.ts';
import { FIXED_DEALS } from '../../../games/sueca/rules/rules.ts';
import { SEATS, type BySeat } from '../../../games/sueca/rules/seats.ts';
import { nameSchema } from '../../../online/protocol/room.ts';
import type { SuecaSettings } from '../../../online/protocol/sueca.ts';
import type { Opening } from '../../room/module.ts';

export const count = whole(0, Number.MAX_SAFE_INTEGER);
export const byPairSchema = v.pipe(v.strictTuple([count, count]), v.readonly());

const sitterSchema = v.object({ id: count, holder: v.string(), name: nameSchema });
/** A member at a table. `id` is the club's own, and `holder` the hash of the token for this seat. */
export type Sitter = v.InferOutput<typeof sitterSchema>;

export const eventTermsSchema = v.object({
  id: count,
  name: v.string(),
  /** From 1. */
  round: count,
  /** The table plays one match after another, until a pair has won this many. */
  sets: v.optional(count),
  /** The minutes for which a whole pair waits, before the other loses by walkover. */
  grace: v.optional(count),
  fixedDeals: v.optional(whole(FIXED_DEALS.min, FIXED_DEALS.max)),
  /** With its secret, which the table keeps until it is told to reveal. */
  duplicate: v.optional(duplicateSchema),
});
export type EventTerms = v.InferOutput<typeof eventTermsSchema>;

export const tableOrderSchema = v.variant('type', [
  /** A latecomer watches at once, and plays from the next deal. Only a bot's seat is given. */
  v.object({ type: v.literal('seat'), seat: seatSchema, ...sitterSchema.entries }),
  /** A bot stands in. A `name` replaces theirs for good, in the log too. */
  v.object({ type: v.literal('remove'), id: count, name: v.optional(nameSchema) }),
  v.object({ type: v.literal('rename'), id: count, name: nameSchema }),
  /** An event's table stops waiting for those who have not come. */
  v.object({ type: v.literal('start') }),
  /** Ends any match, and starts no other. */
  v.object({ type: v.literal('close') }),
  /** Closes a duplicate's table, and shows its deals. */
  v.object({ type: v.literal('reveal') }),
]);
export type TableOrder = v.InferOutput<typeof tableOrderSchema>;

/** The event that the table was made for. */
const eventId = v.optional(count);
export const pairSchema = v.picklist([0, 1]);

const reported = {
  event: eventId,
  /** Milliseconds since 1970. A club that is shut takes its letters later. */
  at: count,
  /** Counts the table's matches from 1. */
  match: count,
  /** The member who plays each seat, or last did. Null for a bot. */
  seats: bySeatSchema(v.nullable(count)),
};

const finishedSchema = v.object({
  type: v.literal('finished'),
  ...reported,
  record: v.string(),
  /** Card points in a match of fixed deals. */
  games: byPairSchema,
  /** For a match that was played out: the first pair's card points in each deal. */
  taken: v.optional(v.array(count)),
  /** A duplicate's, which the club must show to nobody yet. */
  isSealed: v.optional(v.boolean()),
  /** Null if it was drawn, or ended early. */
  winner: v.nullable(pairSchema),
  /** Four people began it, and each played a card of their own. One who then quits is still its player. */
  isFourPeople: v.boolean(),
});
export type Finished = v.InferOutput<typeof finishedSchema>;

export const tableReportSchema = v.variant('type', [
  v.object({
    type: v.literal('progress'),
    ...reported,
    isOver: v.boolean(),
    /** Card points in a match of fixed deals, and nil in a duplicate that is sealed. */
    games: byPairSchema,
    deals: count,
  }),
  finishedSchema,
  v.object({ type: v.literal('waiting'), event: eventId, came: v.array(count) }),
  v.object({ type: v.literal('forfeit'), event: eventId, absent: pairSchema }),
]);
export type TableReport = v.InferOutput<typeof tableReportSchema>;

interface Invitation {
  readonly club: { readonly code: string; readonly name: string };
  readonly settings: SuecaSettings;
  /** Null for a bot. */
  readonly seats: BySeat<Sitter | null>;
  readonly event?: EventTerms | undefined;
}

/** A room for a club to make. */
export function clubTable(
  code: string,
  { club, settings, seats, event }: Invitation,
): Opening & { code: string } {
  const people = seats.flatMap((sitter) => (sitter ? { id: sitter.id, holder: sitter.holder } : []));
  const joined = SEATS.flatMap((role) => {
    const sitter = seats[role];
    return sitter ? { type: 'joined', holder: sitter.holder, name: sitter.name, role } : [];
  });
  const hosted = { type: 'hosted', code: club.code, name: club.name, people, event };
  return { code, settings: { ...settings, startAt: 0 }, entries: [...joined, hosted] };
}
