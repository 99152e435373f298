// The same sums for a whole class, small enough for a QR code: the settings, a seed and the generator's version.
import * as v from 'valibot';
import type { Range } from '../../core/checks.ts';
import { times } from '../../core/lists.ts';
import { seededRandom } from '../../core/random.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { checkFlash, drawFlash, flashSchema, type FlashSettings } from './flash.ts';
import { ROUNDS, within } from './limits.ts';

/** Of the link's fields and of `drawFlash` alike. A later one must still draw this one's sums for its links. */
const VERSION = 1;
const MAX_LENGTH = 80;
export const SEEDS: Range = { min: 0, max: 999_999 };

export interface Exercise {
  readonly settings: FlashSettings;
  readonly rounds: number;
  readonly seed: number;
}

const schema = v.object({ settings: flashSchema, rounds: within(ROUNDS), seed: within(SEEDS) });

export function sumsOf({ settings, rounds, seed }: Exercise): number[][] {
  const random = seededRandom(seed);
  return times(rounds, () => drawFlash(settings, random));
}

/** `VERSION.FIELDS.CHECK`. The check keeps a mistyped link from giving one pupil other sums. */
export function formatExercise({ settings, rounds, seed }: Exercise): string {
  const { digits, count, interval, subtraction, carrying, maxTotal, unit } = settings;
  const fields = [digits, count, interval, subtraction, carrying, maxTotal, unit, rounds, seed];
  const body = `${VERSION}.${fields.map(Number).join('-')}`;
  return `${body}.${seededRandom(body).between(10_000, 99_999)}`;
}

export function parseExercise(text: string): Result<Exercise, 'damaged' | 'newer-version'> {
  const [version = '', body = ''] = text.slice(0, MAX_LENGTH).split('.');
  if (/^\d{1,3}$/.test(version) && Number(version) > VERSION) return fail('newer-version');
  const [digits, count, interval, subtracts, carries, most, unit, rounds, seed] = body.split('-').map(Number);
  const rules = { subtraction: subtracts === 1, carrying: carries === 1, maxTotal: most || null };
  const exercise = { settings: { digits, count, interval, unit, ...rules }, rounds, seed };
  const read = v.safeParse(schema, exercise);
  // Chat programs take a sentence's full stop for part of the link.
  const isIntact = read.success && formatExercise(read.output) === text.replace(/[.,)]$/, '');
  return isIntact && checkFlash(read.output.settings) === undefined ? ok(read.output) : fail('damaged');
}
