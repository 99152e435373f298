// One person's training: their settings, what they have done, and their mistakes still to be tried again.
import * as v from 'valibot';
import { printable, tidy } from '../../core/text.ts';
import { countSchema, DEFAULT_COUNT, type CountSettings } from '../drills/count.ts';
import { DEFAULT_FLASH, flashSchema, type FlashSettings } from '../drills/flash.ts';
import { GRADES } from '../drills/ladder.ts';
import { within } from '../drills/limits.ts';
import { DEFAULT_MEMORY, memorySchema, type MemorySettings } from '../drills/memory.ts';
import { STARS } from '../drills/puzzle-levels.ts';
import { mistakesSchema, type Mistake } from './mistakes.ts';
import { sittingsSchema, type Sitting } from './sittings.ts';

export const MAX_NAME_LENGTH = 24;
export const VOICES = ['seen', 'both', 'heard'] as const;

export interface Profile {
  /** Blank only for the profile that a device starts with. */
  readonly name: string;
  readonly flash: FlashSettings;
  /** The grade being tried, while the ladder takes the place of `flash`. */
  readonly grade: string | null;
  readonly voice: (typeof VOICES)[number];
  readonly count: CountSettings;
  readonly memory: MemorySettings;
  /** Whether answers move the pace in the settings above. */
  readonly adapts: boolean;
  readonly stars: number;
  readonly sittings: readonly Sitting[];
  readonly mistakes: readonly Mistake[];
}

/** The drills whose pace can follow the player. */
export type Paced = 'flash' | 'count' | 'memory';

export function cleanName(text: string): string {
  return printable(tidy(text).replaceAll(/\s+/g, ' ').trim());
}

export const profileSchema: v.GenericSchema<unknown, Profile> = v.object({
  name: v.pipe(v.string(), v.transform(cleanName), v.maxLength(MAX_NAME_LENGTH)),
  flash: flashSchema,
  grade: v.nullable(v.picklist(GRADES.map(({ name }) => name))),
  voice: v.picklist(VOICES),
  count: countSchema,
  memory: memorySchema,
  adapts: v.boolean(),
  stars: within(STARS),
  sittings: sittingsSchema,
  mistakes: mistakesSchema,
});

export function newProfile(name: string): Profile {
  return {
    name: cleanName(name).slice(0, MAX_NAME_LENGTH).trim(),
    flash: DEFAULT_FLASH,
    grade: null,
    voice: 'seen',
    count: DEFAULT_COUNT,
    memory: DEFAULT_MEMORY,
    adapts: true,
    stars: 0,
    sittings: [],
    mistakes: [],
  };
}

export function isSameName(a: string, b: string): boolean {
  return cleanName(a).toLowerCase() === cleanName(b).toLowerCase();
}
