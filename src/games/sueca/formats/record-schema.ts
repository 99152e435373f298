// The shape of a record, version 1. Every object keeps the fields that it does not know.
import * as v from 'valibot';
import { nestsDeeperThan } from '../../../core/json.ts';
import { whole } from '../../../core/schemas.ts';
import { versioned } from '../../../core/versioned.ts';
import { TOTAL_POINTS } from '../rules/cards.ts';
import { BANDEIRAS, FIXED_DEALS, PRESETS, TARGET, TIES } from '../rules/rules.ts';
import type { RecordData } from './record-data.ts';
import { seatSchema as seat } from './schemas.ts';

export const TOO_DEEP = 'too-deep';
const MAX_NESTING = 64;

const { portugal } = PRESETS;

export const rulesSchema = v.looseObject({
  bandeira: v.optional(v.picklist(BANDEIRAS), portugal.bandeira),
  tie: v.optional(v.picklist(TIES), portugal.tie),
  target: v.optional(whole(TARGET.min, TARGET.max), portugal.target),
  redeal: v.optional(v.boolean(), portugal.redeal),
});

/** Only a regulation sets a number of deals or a revoke's price, so no link or room that takes rules has them. */
export const recordedRulesSchema = v.looseObject({
  ...rulesSchema.entries,
  fixedDeals: v.exactOptional(whole(FIXED_DEALS.min, FIXED_DEALS.max)),
  revokeGames: v.exactOptional(whole(TARGET.min, TARGET.max)),
});

const player = v.looseObject({
  name: v.string(),
  bot: v.exactOptional(v.looseObject({ level: whole(1, 99), engine: whole(1, 9999) })),
});

const matchSchema = v.looseObject({
  rules: v.optional(recordedRulesSchema, {}),
  players: v.optional(v.strictTuple([player, player, player, player], '4 × {name}')),
  deals: v.array(v.unknown()),
});

export const RECORD = versioned<RecordData>({
  name: 'tento-sueca',
  schema: v.pipe(
    v.unknown(),
    v.check((data) => !nestsDeeperThan(data, MAX_NESTING), TOO_DEEP),
    matchSchema,
  ),
});

export const playedDealSchema = v.looseObject({
  dealer: seat,
  trump: v.string(),
  hands: v.string(),
  play: v.optional(v.array(v.string()), []),
  redeal: v.optional(seat),
});

export const resultSchema = v.looseObject({
  points: whole(0, TOTAL_POINTS),
  sweep: v.exactOptional(v.boolean()),
  revoke: v.exactOptional(v.picklist([0, 1])),
});

export const scoredDealSchema = v.looseObject({
  dealer: v.optional(seat),
  result: resultSchema,
});
