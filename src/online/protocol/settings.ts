// What a room plays, and how.
import * as v from 'valibot';
import { whole } from '../../core/schemas.ts';
import { LEVELS } from '../../games/sueca/bots/levels.ts';
import { rulesSchema } from '../../games/sueca/formats/record-schema.ts';
import { bySeatSchema } from '../../games/sueca/formats/schemas.ts';
import { SEATS } from '../../games/sueca/rules/seats.ts';
import { LENGTHS } from '../../games/sum-race/board.ts';
import { SKILLS } from '../../games/sum-race/computer.ts';
import { handicapSchema } from '../../games/sum-race/setup.ts';

export const CLOCK_SECONDS = { min: 0, max: 600 };

const shared = {
  /** Seconds for a turn, or 0 for no clock. */
  clock: whole(CLOCK_SECONDS.min, CLOCK_SECONDS.max),
  /** The match starts by itself once this many have sat. With 0, only the host starts it. */
  startAt: whole(0, SEATS.length),
};

const suecaSchema = v.object({
  game: v.literal('sueca'),
  // A record keeps rules that it does not know; a room could not play by them.
  rules: v.object(rulesSchema.entries),
  level: v.picklist(LEVELS),
  ...shared,
});
export type SuecaSettings = v.InferOutput<typeof suecaSchema>;

const raceSchema = v.object({
  game: v.literal('race'),
  length: v.picklist(LENGTHS),
  /** The computer takes empty seats until this many race. */
  racers: whole(1, SEATS.length),
  skill: v.picklist(SKILLS),
  handicaps: bySeatSchema(handicapSchema),
  ...shared,
});
export type RaceSettings = v.InferOutput<typeof raceSchema>;

export const settingsSchema = v.variant('game', [suecaSchema, raceSchema]);
export type Settings = v.InferOutput<typeof settingsSchema>;
