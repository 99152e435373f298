// The sum race on the wire.
import * as v from 'valibot';
import { whole } from '../../core/schemas.ts';
import { serialSchema as serial } from '../../games/sueca/fairness/fair-deal.ts';
import { bySeatSchema } from '../../games/sueca/formats/schemas.ts';
import { SEATS } from '../../games/sueca/rules/seats.ts';
import { LENGTHS } from '../../games/sum-race/board.ts';
import { SKILLS } from '../../games/sum-race/computer.ts';
import { CAP_RANGE, NUMBER_RANGE } from '../../games/sum-race/handicap.ts';
import { diceSchema, handicapSchema, raceSetupSchema } from '../../games/sum-race/setup.ts';
import { flagSchema, seatsSchema, tableSettings } from './table.ts';

const game = v.literal('race');
const answer = v.pipe(v.number(), v.finite());

export const numbersSchema = v.pipe(
  v.array(whole(NUMBER_RANGE.min, NUMBER_RANGE.max)),
  v.maxLength(CAP_RANGE.max),
  v.readonly(),
);
/** `byBot` is a bot's answer for a person. */
export const replySchema = v.object({ numbers: numbersSchema, answer, byBot: flagSchema });

export const race = {
  settings: v.object({
    game,
    length: v.picklist(LENGTHS),
    /** The computer takes empty seats until this many race. */
    racers: whole(1, SEATS.length),
    skill: v.picklist(SKILLS),
    handicaps: bySeatSchema(handicapSchema),
    ...tableSettings,
  }),
  moves: v.variant('type', [
    /** Asks for the numbers of a turn, or for others if their showing was cut short. */
    v.object({ type: v.literal('show'), serial }),
    v.object({ type: v.literal('answer'), serial, answer }),
  ]),
  table: v.object({
    game,
    /** Moves on with every showing and every answer. */
    serial,
    setup: raceSetupSchema,
    /** The seat of each racer. */
    lanes: seatsSchema,
    dice: diceSchema,
    /** The numbers that are being shown, or have been. */
    numbers: v.nullable(numbersSchema),
    last: v.nullable(replySchema),
  }),
};
export type RaceSettings = v.InferOutput<typeof race.settings>;
export type RaceTable = v.InferOutput<typeof race.table>;
