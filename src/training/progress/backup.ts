// All of a device's profiles, as it stores them and as a file.
import * as v from 'valibot';
import { versioned } from '../../core/versioned.ts';
import { cleanName, isSameName, profileSchema, type Profile } from './profile.ts';

export const MAX_PROFILES = 40;
/** Room for the most that training can leave on a device. */
export const MAX_BACKUP_BYTES = 12_000_000;

export interface Progress {
  readonly profiles: readonly Profile[];
}

function profilesOf<Item>(profile: v.GenericSchema<unknown, Item>): v.GenericSchema<unknown[], Item[]> {
  // Counted before any is read, so that too many are refused at once.
  return v.pipe(v.array(v.unknown()), v.minLength(1), v.maxLength(MAX_PROFILES), v.array(profile));
}

function givingEachProfile(fields: Partial<Profile>): v.GenericSchema {
  const profile = v.pipe(
    v.looseObject({}),
    v.transform((earlier) => ({ ...earlier, ...fields })),
  );
  return v.object({ profiles: profilesOf(profile) });
}

export const PROGRESS_FILE = versioned<Progress>({
  name: 'tento-progress',
  schema: v.object({
    profiles: v.pipe(
      profilesOf(profileSchema),
      v.checkItems(
        ({ name }, index, all) => !all.slice(0, index).some((other) => isSameName(other.name, name)),
      ),
    ),
  }),
  upgrades: [
    // Version 1 knew a profile by its name alone.
    givingEachProfile({ ids: [] }),
    givingEachProfile({ solved: [], days: [] }),
  ],
});

export type NameProblem = 'blank' | 'taken' | 'too-many-profiles';

/** Why a name cannot join these others. */
export function checkName(others: readonly Profile[], name: string): NameProblem | undefined {
  if (cleanName(name) === '') return 'blank';
  if (others.some((other) => isSameName(other.name, name))) return 'taken';
  return others.length >= MAX_PROFILES ? 'too-many-profiles' : undefined;
}
