import * as v from 'valibot';
import { times } from '../../../core/lists.ts';
import { secureRandom } from '../../../core/random.ts';
import { whole } from '../../../core/schemas.ts';
import { versioned } from '../../../core/versioned.ts';
import { drawObstacles } from '../../../games/sum-race/board.ts';
import { NO_HANDICAP, NUMBER_RANGE } from '../../../games/sum-race/handicap.ts';
import { diceSchema, raceSetupSchema, type RaceSetup } from '../../../games/sum-race/setup.ts';
import { storedDraw } from '../../storage/drawn.ts';

const numbers = v.pipe(v.array(whole(NUMBER_RANGE.min, NUMBER_RANGE.max)), v.readonly());

const schema = v.object({
  setup: raceSetupSchema,
  /** Missing until the race starts. */
  dice: v.optional(diceSchema),
  /** The numbers that have been shown, while their sum is asked. */
  asked: v.optional(numbers),
  last: v.optional(v.object({ numbers, answer: v.number() })),
});
type SavedRace = v.InferOutput<typeof schema>;

/** Version 1 had two shapes. This is the older: two people at one pace. */
const forTwo = v.pipe(
  v.object({
    names: v.tuple([v.string(), v.string()]),
    interval: v.number(),
    obstacles: v.unknown(),
    dice: v.optional(v.unknown()),
  }),
  v.transform(({ names, interval, obstacles, dice }): unknown => {
    const racers = names.map((name) => ({ name, handicap: { ...NO_HANDICAP, interval } }));
    return { setup: { length: 'classic', obstacles, racers }, dice };
  }),
);

/** A race not yet started, on a new board. */
export function atTheStart(setup: Omit<RaceSetup, 'obstacles'>): SavedRace {
  return { setup: { ...setup, obstacles: drawObstacles(secureRandom(), setup.length) } };
}

export const saved = storedDraw<SavedRace>(
  versioned({ name: 'race', schema, upgrades: [v.union([schema, forTwo])] }),
  () => atTheStart({ length: 'classic', racers: times(2, () => ({ name: '', handicap: NO_HANDICAP })) }),
);
