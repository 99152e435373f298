// The same sums for a whole class, small enough for a QR code: the settings, a seed and the generator's version.
import * as v from 'valibot';
import type { Range } from '../../core/checks.ts';
import { times } from '../../core/lists.ts';
import { seededRandom, type Random } from '../../core/random.ts';
import type { Result } from '../../core/result.ts';
import { formatLink, parseLink, versioned, type LinkFormat, type LinkProblem } from '../../core/versioned.ts';
import { checkFlash, drawFlash, flashSchema, type FlashSettings } from './flash.ts';
import { ROUNDS, within } from './limits.ts';

const SEEDS: Range = { min: 0, max: 999_999 };

export interface Exercise {
  readonly settings: FlashSettings;
  readonly rounds: number;
  readonly seed: number;
}

export function drawSeed(random: Random): number {
  return random.between(SEEDS.min, SEEDS.max);
}

export function sumsOf({ settings, rounds, seed }: Exercise): number[][] {
  const random = seededRandom(seed);
  return times(rounds, () => drawFlash(settings, random));
}

function fieldsOf(data: string): unknown {
  const [digits, count, interval, subtracts, carries, most, unit, rounds, seed] = data.split('-').map(Number);
  const rules = { subtraction: subtracts === 1, carrying: carries === 1, maxTotal: most || null };
  return { settings: { digits, count, interval, unit, ...rules }, rounds, seed };
}

/** Its version is also that of `drawFlash`: a later one must still draw this one's sums for its links. */
const LINK: LinkFormat<Exercise> = {
  ...versioned<Exercise>({
    name: 'class-link',
    schema: v.pipe(
      v.string(),
      v.transform(fieldsOf),
      v.object({ settings: flashSchema, rounds: within(ROUNDS), seed: within(SEEDS) }),
      v.check(({ settings }) => checkFlash(settings) === undefined),
    ),
    encode({ settings: { digits, count, interval, subtraction, carrying, maxTotal, unit }, rounds, seed }) {
      return [digits, count, interval, subtraction, carrying, maxTotal, unit, rounds, seed]
        .map(Number)
        .join('-');
    },
  }),
  checkOf: (version, data) => String(seededRandom(`${version}.${data}`).between(10_000, 99_999)),
};

export function formatExercise(exercise: Exercise): string {
  return formatLink(LINK, exercise);
}

export function parseExercise(text: string): Result<Exercise, LinkProblem> {
  return parseLink(LINK, text);
}
