// What a person has chosen for the drills.
import * as v from 'valibot';
import { checkCount, countSchema, DEFAULT_COUNT, type CountSettings } from '../drills/count.ts';
import { checkFlash, DEFAULT_FLASH, flashSchema, type FlashSettings } from '../drills/flash.ts';
import { GRADES } from '../drills/ladder.ts';
import { DEFAULT_MEMORY, memorySchema, type MemorySettings } from '../drills/memory.ts';

export const VOICES = ['seen', 'both', 'heard'] as const;

export interface Settings {
  readonly flash: FlashSettings;
  /** The grade being tried, while the ladder takes the place of `flash`. */
  readonly grade: string | null;
  readonly voice: (typeof VOICES)[number];
  readonly count: CountSettings;
  readonly memory: MemorySettings;
  /** Whether answers move the pace in the settings above. */
  readonly adapts: boolean;
}

/** The drills whose pace can follow the player. */
export type Paced = 'flash' | 'count' | 'memory';

export const DEFAULT_SETTINGS: Settings = {
  flash: DEFAULT_FLASH,
  grade: null,
  voice: 'seen',
  count: DEFAULT_COUNT,
  memory: DEFAULT_MEMORY,
  adapts: true,
};

export const settingsEntries = {
  flash: flashSchema,
  grade: v.nullable(v.picklist(GRADES.map(({ name }) => name))),
  voice: v.picklist(VOICES),
  count: countSchema,
  memory: memorySchema,
  adapts: v.boolean(),
};

/** The settings alone, of something that holds more. */
export function settingsOf({ flash, grade, voice, count, memory, adapts }: Settings): Settings {
  return { flash, grade, voice, count, memory, adapts };
}

/** The fields that are not as usual. */
function choicesIn<Group extends object>(group: Group, usual: Group): Partial<Group> {
  const chosen: Partial<Group> = {};
  for (const key in usual) if (group[key] !== usual[key]) chosen[key] = group[key];
  return chosen;
}

/**
 * A choice on either side beats a default. Where both chose, `lead` decides: above zero for ours, below for theirs.
 * Choices that no drill could follow together leave the leading side's as they were.
 */
export function mergeSettings(ours: Settings, theirs: Settings, lead: number): Settings {
  function merge<Group extends object>(
    groupOf: (settings: Settings) => Group,
    isPossible: (group: Group) => boolean = () => true,
  ): Group {
    const usual = groupOf(DEFAULT_SETTINGS);
    const [a, b] = [choicesIn(groupOf(ours), usual), choicesIn(groupOf(theirs), usual)];
    // A tie must fall the same way from either side, and again after the merge.
    const order =
      lead ||
      Object.keys(a).length - Object.keys(b).length ||
      (JSON.stringify(a) > JSON.stringify(b) ? 1 : -1);
    const [first, second] = order > 0 ? [a, b] : [b, a];
    const both = { ...usual, ...second, ...first };
    return isPossible(both) ? both : { ...usual, ...first };
  }
  return {
    flash: merge(
      ({ flash }) => flash,
      (flash) => v.is(flashSchema, flash) && checkFlash(flash) === undefined,
    ),
    grade: GRADES.findLast(({ name }) => name === ours.grade || name === theirs.grade)?.name ?? null,
    count: merge(
      ({ count }) => count,
      (count) => checkCount(count) === undefined,
    ),
    memory: merge(({ memory }) => memory),
    ...merge(({ voice, adapts }) => ({ voice, adapts })),
  };
}
