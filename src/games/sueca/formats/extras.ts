// A record's optional fields. One that can be read is a field of its match or deal. One that cannot, such as a
// damaged or a newer proof, stays among the `extras` with the unknown ones, and is written back as it came.
import * as v from 'valibot';
import { whole } from '../../../core/schemas.ts';
import { duplicateSchema } from '../fairness/duplicate.ts';
import { proofSchema } from '../fairness/fair-deal.ts';
import { DECK_SIZE, TOTAL_POINTS } from '../rules/cards.ts';
import { hasCards, type KeepsExtras, type Match } from '../rules/match.ts';
import { playSchema, seatSchema } from './schemas.ts';

/** It has to fit in a challenge's link. */
const MAX_SEED_LENGTH = 200;

const MATCH_FIELDS = {
  abandoned: v.object({ dealer: seatSchema, play: playSchema, proof: proofSchema }),
  ended: v.literal(true),
  duplicate: duplicateSchema,
  viewer: seatSchema,
  started: v.pipe(v.string(), v.isoTimestamp()),
  botSeed: v.pipe(v.string(), v.maxLength(MAX_SEED_LENGTH)),
  challenge: v.object({ sender: v.string(), points: whole(0, TOTAL_POINTS), link: v.string() }),
};

const DEAL_FIELDS = { proof: proofSchema, botPlayed: v.array(whole(0, DECK_SIZE - 1)), kept: seatSchema };

export function keeping(extras: Readonly<Record<string, unknown>>): KeepsExtras {
  return Object.keys(extras).length === 0 ? {} : { extras };
}

function takeOut<Holder extends KeepsExtras>(holder: Holder, fields: v.ObjectEntries): Holder {
  const entries = Object.entries(holder.extras ?? {});
  const read = entries.filter(
    ([name, value]) => Object.hasOwn(fields, name) && v.is(fields[name] ?? v.never(), value),
  );
  const unread = Object.fromEntries(entries.filter((entry) => !read.includes(entry)));
  return { ...holder, ...Object.fromEntries(read), extras: keeping(unread).extras };
}

function putIn<Holder extends KeepsExtras>(holder: Holder, fields: v.ObjectEntries): Holder {
  const known = Object.entries(holder).filter(
    ([name, value]) => Object.hasOwn(fields, name) && value !== undefined,
  );
  return { ...holder, extras: { ...holder.extras, ...Object.fromEntries(known) } };
}

export function fieldsOutOfExtras(match: Match): Match {
  const deals = match.deals.map((deal) => (hasCards(deal) ? takeOut(deal, DEAL_FIELDS) : deal));
  return { ...takeOut(match, MATCH_FIELDS), deals };
}

export function fieldsInExtras(match: Match): Match {
  return { ...putIn(match, MATCH_FIELDS), deals: match.deals.map((deal) => putIn(deal, DEAL_FIELDS)) };
}
