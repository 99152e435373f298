// One person's training: their settings, what they have done, and their mistakes still to be tried again.
import * as v from 'valibot';
import { printable, tidy } from '../../core/text.ts';
import { attemptsSchema, type Attempt } from '../daily/attempts.ts';
import { within } from '../drills/limits.ts';
import { STARS } from '../drills/puzzle-levels.ts';
import { mistakesSchema, type Mistake } from './mistakes.ts';
import { DEFAULT_SETTINGS, settingsEntries, type Settings } from './settings.ts';
import { sittingsSchema, type Sitting } from './sittings.ts';

export const MAX_NAME_LENGTH = 24;

export interface Profile extends Settings {
  /** Blank only for the profile that a device starts with, whether this device or another. */
  readonly name: string;
  /**
   * What matches, tabs and backups know it by, whatever its name. It gets one when it is first needed, and those of
   * every profile that is joined to it.
   */
  readonly ids: readonly string[];
  readonly stars: number;
  readonly sittings: readonly Sitting[];
  readonly mistakes: readonly Mistake[];
  /** The ids of the course's exercises that have been answered rightly. */
  readonly solved: readonly string[];
  /** The first attempt at each deal of the day, by date. */
  readonly days: readonly Attempt[];
}

export function cleanName(text: string): string {
  return printable(tidy(text).replaceAll(/\s+/g, ' ').trim());
}

export const profileSchema: v.GenericSchema<unknown, Profile> = v.object({
  name: v.pipe(v.string(), v.transform(cleanName), v.maxLength(MAX_NAME_LENGTH)),
  ids: v.array(v.pipe(v.string(), v.nonEmpty(), v.maxLength(64))),
  ...settingsEntries,
  stars: within(STARS),
  sittings: sittingsSchema,
  mistakes: mistakesSchema,
  solved: v.pipe(v.array(v.pipe(v.string(), v.maxLength(64))), v.maxLength(1000)),
  days: attemptsSchema,
});

export function newProfile(name: string): Profile {
  return {
    name: cleanName(name).slice(0, MAX_NAME_LENGTH).trim(),
    ids: [],
    ...DEFAULT_SETTINGS,
    stars: 0,
    sittings: [],
    mistakes: [],
    solved: [],
    days: [],
  };
}

/** A blank is no name, so it is the same as none. */
export function isSameName(a: string, b: string): boolean {
  return cleanName(a) !== '' && cleanName(a).toLowerCase() === cleanName(b).toLowerCase();
}
