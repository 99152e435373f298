import * as v from 'valibot';
import { times } from '../../../core/lists.ts';
import { secureRandom } from '../../../core/random.ts';
import { versioned } from '../../../core/versioned.ts';
import { drawObstacles } from '../../../games/sum-race/board.ts';
import { NO_HANDICAP } from '../../../games/sum-race/handicap.ts';
import { diceSchema, raceSetupSchema, type RaceSetup } from '../../../games/sum-race/setup.ts';
import { Stored } from '../../storage/stored.ts';

/** The dice are missing until the race starts. */
const current = v.object({ setup: raceSetupSchema, dice: v.optional(diceSchema) });

/** The earlier shape: two people at one pace. */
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
  current,
);

export const saved = new Stored<v.InferOutput<typeof current>>(
  versioned({ name: 'race', schema: v.union([current, forTwo]) }),
  () => ({
    setup: {
      length: 'classic',
      obstacles: drawObstacles(secureRandom()),
      racers: times(2, () => ({ name: '', handicap: NO_HANDICAP })),
    },
  }),
);

/** Back to the setup, on a new board. */
export function resetRace(changes: Partial<RaceSetup> = {}): void {
  const setup = { ...saved.value.setup, ...changes };
  saved.value = { setup: { ...setup, obstacles: drawObstacles(secureRandom(), setup.length) } };
}
