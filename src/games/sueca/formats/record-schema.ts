// The shape of a record, version 1. Every object keeps the fields that it does not know.
import * as v from 'valibot';
import { whole } from '../../../core/schemas.ts';
import { TOTAL_POINTS } from '../rules/cards.ts';
import { BANDEIRAS, PRESETS, TARGET, TIES } from '../rules/rules.ts';
import { seatSchema as seat } from './schemas.ts';

export const FORMAT = 'tento-sueca';
export const VERSION = 1;

const { portugal } = PRESETS;

export const rulesSchema = v.looseObject({
  bandeira: v.optional(v.picklist(BANDEIRAS), portugal.bandeira),
  tie: v.optional(v.picklist(TIES), portugal.tie),
  target: v.optional(whole(TARGET.min, TARGET.max), portugal.target),
  redeal: v.optional(v.boolean(), portugal.redeal),
});

const player = v.looseObject({
  name: v.string(),
  bot: v.exactOptional(v.looseObject({ level: whole(1, 99), engine: whole(1, 9999) })),
});

export const headerSchema = v.looseObject({ format: v.literal(FORMAT), version: v.unknown() });

export const matchSchema = v.looseObject({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  rules: v.optional(rulesSchema, {}),
  players: v.optional(v.strictTuple([player, player, player, player], '4 × {name}')),
  deals: v.array(v.unknown()),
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
