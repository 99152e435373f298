// What a phone keeps of each event that it has opened, by the event's code.
import * as v from 'valibot';
import { versioned } from '../../../core/versioned.ts';
import { pairSchema } from '../../../events/tournament/schemas.ts';
import { claimSchema, LIVE_REFUSALS, roundSchema } from '../../../online/live/protocol.ts';
import { tokenSchema } from '../../../online/protocol/secrets.ts';
import { Shelf } from '../../storage/shelf.ts';

/** A claim that the server has yet to take or, with a `refusal`, one of which its sender has yet to be told. */
const letterSchema = v.object({
  pass: tokenSchema,
  claim: claimSchema,
  refusal: v.optional(v.picklist(LIVE_REFUSALS)),
});
export type Letter = v.InferOutput<typeof letterSchema>;

const visitSchema = v.object({
  title: v.string(),
  pair: v.optional(pairSchema),
  /** By pair. */
  passes: v.record(v.string(), tokenSchema),
  outbox: v.array(letterSchema),
  /** The score pads that were opened for its matches. */
  pads: v.array(v.object({ id: v.string(), round: roundSchema, pair: pairSchema, opponent: pairSchema })),
});
export type Visit = v.InferOutput<typeof visitSchema>;

const FIRST_VISIT: Visit = { title: '', passes: {}, outbox: [], pads: [] };

export const visits = new Shelf(versioned({ name: 'live-visit', schema: visitSchema }));

export function visitTo(code: string): Visit {
  return visits.get(code).value ?? FIRST_VISIT;
}

export function changeVisit(code: string, changes: Partial<Visit>): void {
  visits.get(code).value = { ...visitTo(code), ...changes };
}

export function keepPass(code: string, pair: number, pass: string): void {
  changeVisit(code, { pair, passes: { ...visitTo(code).passes, [pair]: pass } });
}
