// Sums to flash. Each is built within its limits, never drawn again until it fits, so no setting is slow.
// Class links hold only a seed: a change to any draw here needs a new version in exercise.ts.
import * as v from 'valibot';
import type { Range } from '../../core/checks.ts';
import { shuffled } from '../../core/draws.ts';
import { at, sum, times } from '../../core/lists.ts';
import type { Random } from '../../core/random.ts';
import { within } from './limits.ts';

export const FLASH_LIMITS = {
  digits: { min: 1, max: 5 },
  count: { min: 2, max: 50 },
  interval: { min: 100, max: 10_000 },
  maxTotal: { min: 1, max: 9_999_999 },
} as const satisfies Record<string, Range>;

/** Whole tens, and 11, 22, 33…, are one digit times these. */
const UNITS = [1, 10, 11] as const;
const LARGEST_DIGIT = 9;

export interface FlashSettings {
  /** Of every number, exactly. */
  readonly digits: number;
  readonly count: number;
  /** Milliseconds a number, its blank included. */
  readonly interval: number;
  /** At least one number is taken away, and the running total never goes below zero. */
  readonly subtraction: boolean;
  /** Without it, no column ever carries or borrows. */
  readonly carrying: boolean;
  /** A ceiling on the running total. */
  readonly maxTotal: number | null;
  readonly unit: (typeof UNITS)[number];
}

export const DEFAULT_FLASH: FlashSettings = {
  digits: 1,
  count: 5,
  interval: 1000,
  subtraction: false,
  carrying: true,
  maxTotal: null,
  unit: 1,
};

export const flashSchema: v.GenericSchema<unknown, FlashSettings> = v.pipe(
  v.object({
    digits: within(FLASH_LIMITS.digits),
    count: within(FLASH_LIMITS.count),
    interval: within(FLASH_LIMITS.interval),
    subtraction: v.boolean(),
    carrying: v.boolean(),
    maxTotal: v.nullable(within(FLASH_LIMITS.maxTotal)),
    unit: v.picklist(UNITS),
  }),
  v.check(({ digits, unit }) => unit === 1 || digits === 1),
);

export type FlashProblem =
  | { readonly code: 'must-carry'; readonly most: number }
  | { readonly code: 'total-too-low'; readonly least: number };

/** Why no sum could keep all these promises, if none could. */
export function checkFlash(settings: FlashSettings): FlashProblem | undefined {
  const { digits, count, subtraction, carrying, maxTotal, unit } = settings;
  if (!carrying && !subtraction && count > LARGEST_DIGIT) return { code: 'must-carry', most: LARGEST_DIGIT };
  const least = 10 ** (digits - 1) * unit * (subtraction ? 1 : count);
  return maxTotal !== null && maxTotal < least ? { code: 'total-too-low', least } : undefined;
}

/** The settings in single units. */
interface Bounds extends Pick<FlashSettings, 'digits' | 'count' | 'carrying'>, Range {
  readonly ceiling: number;
}

/** Each column's worth, from the left. */
function placesOf(digits: number): number[] {
  return times(digits, (column) => 10 ** (digits - 1 - column));
}

function digitAt(number: number, place: number): number {
  return Math.floor(number / place) % 10;
}

/** Each number takes at most twice its share of the room, so that a low ceiling does not end in a run of ones. */
function drawAdditions({ count, min, max, ceiling }: Bounds, random: Random): number[] {
  let room = ceiling - count * min;
  const numbers = times(count, (index) => {
    const extra = random.between(0, Math.min(max - min, room, Math.ceil((2 * room) / (count - index))));
    room -= extra;
    return min + extra;
  });
  return shuffled(random, numbers);
}

/** Draws the total, then deals each of its digits out among the numbers. */
function drawWithoutCarrying({ digits, count, min, max, ceiling }: Bounds, random: Random): number[] {
  // The larger of two, since the smallest totals split in only one way.
  const total = Math.max(...times(2, () => random.between(count * min, Math.min(max, ceiling))));
  const numbers = times(count, () => min);
  for (const place of placesOf(digits)) {
    for (let left = digitAt(total - count * min, place); left > 0; left--) {
      const index = random.between(0, count - 1);
      numbers[index] = at(numbers, index) + place;
    }
  }
  return numbers;
}

/** A number to add to the total, or to take from it, if there is room for one. */
function drawStep(total: number, sign: 1 | -1, bounds: Bounds, random: Random): number | undefined {
  const { digits, carrying, min, max, ceiling } = bounds;
  const room = sign === 1 ? ceiling - total : total;
  if (room < min) return undefined;
  if (carrying) return sign * random.between(min, Math.min(max, room));
  let size = 0;
  for (const place of placesOf(digits)) {
    const free = sign === 1 ? LARGEST_DIGIT - digitAt(total, place) : digitAt(total, place);
    const [least, most] = [Number(place === min), Math.min(free, Math.floor((room - size) / place))];
    if (most < least) return undefined;
    size += place * random.between(least, most);
  }
  return sign * size;
}

/** A step can always be undone, so this walk never meets a dead end. It undoes one only for want of another. */
function drawMixed(bounds: Bounds, random: Random): number[] {
  const sureSubtraction = random.between(1, bounds.count - 1);
  const numbers: number[] = [];
  while (numbers.length < bounds.count) {
    const isDue = numbers.length === sureSubtraction && numbers.every((number) => number > 0);
    const first = isDue || random.between(1, 3) === 1 ? -1 : 1;
    const signs = isDue ? ([-1, -1] as const) : ([first, first, 1, -1] as const);
    const steps = signs.flatMap((sign) => drawStep(sum(numbers), sign, bounds, random) ?? []);
    numbers.push(steps.find((step) => -step !== numbers.at(-1)) ?? at(steps, 0));
  }
  return numbers;
}

export function drawFlash(settings: FlashSettings, random: Random): number[] {
  const problem = checkFlash(settings);
  if (problem !== undefined) throw new RangeError(`no sum fits these settings: ${problem.code}`);
  const { digits, subtraction, carrying, maxTotal, unit } = settings;
  const ceiling = Math.floor((maxTotal ?? FLASH_LIMITS.maxTotal.max) / unit);
  const bounds = { ...settings, min: 10 ** (digits - 1), max: 10 ** digits - 1, ceiling };
  const draw = subtraction ? drawMixed : carrying ? drawAdditions : drawWithoutCarrying;
  return draw(bounds, random).map((number) => number * unit);
}
