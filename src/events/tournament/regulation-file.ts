import * as v from 'valibot';
import { whole } from '../../core/schemas.ts';
import { versioned } from '../../core/versioned.ts';
import { BANDEIRAS, TARGET, TIES } from '../../games/sueca/rules/rules.ts';
import { DEFAULT_SETTINGS, FORMATS, PAIR_COUNT } from './model.ts';
import { SCORE } from './outcome.ts';
import type { Rulebook } from './presets.ts';
import { DEALS, REVOKE_POINTS, SETS, STEPS, SUBSTITUTIONS, TABLE_POINTS, TRUMP_CARDS } from './regulation.ts';

export const MAX_REGULATION_BYTES = 1_000_000;
export const LONGEST_TEXT = 200;
export const LONGEST_NOTES = 5000;
export const MOST_GRACE = 240;

export const textSchema = v.pipe(v.string(), v.maxLength(LONGEST_TEXT));
export const scoreSchema = whole(SCORE.min, SCORE.max);
export const tablePointsSchema = whole(TABLE_POINTS.min, TABLE_POINTS.max);
export const targetSchema = whole(TARGET.min, TARGET.max);

export const regulationSchema = v.object({
  match: v.variant('kind', [
    v.object({ kind: v.literal('games'), target: targetSchema }),
    v.object({ kind: v.literal('sets'), sets: whole(SETS.min, SETS.max), target: targetSchema }),
    v.object({ kind: v.literal('deals'), deals: whole(DEALS.min, DEALS.max) }),
  ]),
  points: v.object({
    win: tablePointsSchema,
    draw: v.optional(tablePointsSchema, 1),
    loss: v.optional(tablePointsSchema, 0),
    noShow: v.optional(tablePointsSchema, 0),
  }),
  ranking: v.pipe(v.array(v.picklist(STEPS)), v.minLength(1), v.maxLength(2 * STEPS.length)),
  restart: v.optional(v.boolean(), false),
  countsUnmet: v.optional(v.boolean()),
  walkover: v.optional(v.strictTuple([scoreSchema, scoreSchema])),
  revoke: v.optional(
    v.object({
      games: v.optional(targetSchema),
      points: v.optional(whole(REVOKE_POINTS.min, REVOKE_POINTS.max)),
    }),
  ),
  deal: v.optional(v.object({ bandeira: v.picklist(BANDEIRAS), tie: v.picklist(TIES), redeal: v.boolean() })),
  trump: v.optional(v.picklist(TRUMP_CARDS)),
  grace: v.optional(whole(0, MOST_GRACE)),
  substitutes: v.optional(v.picklist(SUBSTITUTIONS)),
  notes: v.optional(v.pipe(v.string(), v.maxLength(LONGEST_NOTES))),
});

export const settingsSchema = v.object({
  format: v.picklist(FORMATS),
  tables: whole(0, PAIR_COUNT.max),
  groupSize: whole(PAIR_COUNT.min, PAIR_COUNT.max),
  advance: whole(1, PAIR_COUNT.max),
  swissRounds: whole(1, PAIR_COUNT.max),
  redraw: v.boolean(),
  thirdPlace: v.optional(v.boolean(), false),
  returnLeg: v.optional(v.boolean()),
});

export const prizesSchema = v.pipe(
  v.array(v.object({ place: v.union([whole(1, PAIR_COUNT.max), v.literal('last')]), label: textSchema })),
  v.maxLength(2 * PAIR_COUNT.max),
);

const rulebookSchema = v.object({
  ...regulationSchema.entries,
  // A file written by hand names only what its format uses.
  settings: v.optional(
    v.pipe(
      v.looseObject({}),
      v.transform((given): unknown => ({ ...DEFAULT_SETTINGS, ...given })),
      settingsSchema,
    ),
  ),
  prizes: v.optional(prizesSchema),
});

/** The fields of a file that mean nothing here. A file may have such fields, but one may be a slip of the pen. */
export function unreadFields(file: unknown): string[] {
  const { data } = v.parse(v.object({ data: v.looseObject({}) }), file);
  const unreadIn = (fields: unknown, known: object, prefix: string): string[] =>
    Object.keys(fields ?? {}).flatMap((field) => (Object.hasOwn(known, field) ? [] : [prefix + field]));
  return [
    ...unreadIn(data, rulebookSchema.entries, ''),
    ...unreadIn(data.settings, settingsSchema.entries, 'settings.'),
    ...unreadIn(data.points, regulationSchema.entries.points.entries, 'points.'),
  ];
}

export const REGULATION_FILE = versioned<Rulebook>({
  name: 'tento-regulation',
  schema: v.pipe(
    rulebookSchema,
    v.transform(({ settings, prizes, ...regulation }) => ({ regulation, settings, prizes })),
  ),
  encode: ({ regulation, settings, prizes }) => ({ ...regulation, settings, prizes }),
});
