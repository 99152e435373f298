// A race as plain data, to store or to send: its setup and its rolls.
import * as v from 'valibot';
import { whole } from '../../core/schemas.ts';
import { areValidObstacles, LENGTHS, type Length } from './board.ts';
import { SKILLS, type Skill } from './computer.ts';
import { CAP_RANGE, INTERVAL_RANGE, NUMBER_RANGE, type Handicap } from './handicap.ts';
import { DIE, newRace, PLAYERS, playTurn, type Race } from './race.ts';

export interface Racer {
  /** Blank for "Player 1" and so on. */
  readonly name: string;
  readonly handicap: Handicap;
  /** Missing for a person. */
  readonly computer?: Skill | undefined;
}

export interface RaceSetup {
  readonly length: Length;
  readonly obstacles: readonly number[];
  readonly racers: readonly Racer[];
}

/** One a turn, with null for a wrong sum. */
export type Dice = readonly (number | null)[];

const numberSchema = whole(NUMBER_RANGE.min, NUMBER_RANGE.max);

export const handicapSchema: v.GenericSchema<unknown, Handicap> = v.pipe(
  v.object({
    min: numberSchema,
    max: numberSchema,
    interval: whole(INTERVAL_RANGE.min, INTERVAL_RANGE.max),
    cap: v.nullable(whole(CAP_RANGE.min, CAP_RANGE.max)),
  }),
  v.check(({ min, max }) => min <= max),
);

const racerSchema = v.object({
  name: v.string(),
  handicap: handicapSchema,
  computer: v.optional(v.picklist(SKILLS)),
});

export const raceSetupSchema: v.GenericSchema<unknown, RaceSetup> = v.pipe(
  v.object({
    length: v.picklist(LENGTHS),
    obstacles: v.array(v.number()),
    racers: v.pipe(v.array(racerSchema), v.minLength(PLAYERS.min), v.maxLength(PLAYERS.max)),
  }),
  v.check(({ obstacles, length }) => areValidObstacles(obstacles, length)),
);

export const diceSchema: v.GenericSchema<unknown, Dice> = v.array(v.nullable(whole(DIE.min, DIE.max)));

/** The race after these rolls. Any that follow the winning one are ignored. */
export function replayRace({ length, obstacles, racers }: RaceSetup, dice: Dice): Race {
  return dice.reduce<Race>(
    (race, die) => (race.winner === null ? playTurn(race, die) : race),
    newRace(obstacles, racers.length, length),
  );
}
