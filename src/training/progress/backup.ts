// All of a device's profiles, as it stores them and as a file.
import * as v from 'valibot';
import { fail, ok, type Result } from '../../core/result.ts';
import { versioned } from '../../core/versioned.ts';
import { mergeMistakes } from './mistakes.ts';
import { isSameName, profileSchema, type Profile } from './profile.ts';
import { mergeSittings } from './sittings.ts';

export const MAX_PROFILES = 40;
/** Room for the most that the other limits allow. */
export const MAX_BACKUP_BYTES = 12_000_000;

export interface Progress {
  readonly profiles: readonly Profile[];
}

const schema = v.object({
  profiles: v.pipe(
    // Counted before any is read, so that too many are refused at once.
    v.array(v.unknown()),
    v.minLength(1),
    v.maxLength(MAX_PROFILES),
    v.array(profileSchema),
    v.checkItems(({ name }, index, all) => all.findIndex((other) => isSameName(other.name, name)) === index),
  ),
});

export const PROGRESS_FILE = versioned<Progress>({ name: 'tento-progress', schema });

function mergeProfile(ours: Profile, theirs: Profile): Profile {
  return {
    // Settings follow whichever side trained last.
    ...((theirs.sittings.at(-1)?.time ?? 0) > (ours.sittings.at(-1)?.time ?? 0) ? theirs : ours),
    name: ours.name,
    sittings: mergeSittings(ours.sittings, theirs.sittings),
    mistakes: mergeMistakes(ours.mistakes, theirs.mistakes),
  };
}

function isUnused({ name, sittings, mistakes }: Profile): boolean {
  return name === '' && sittings.length + mistakes.length === 0;
}

/** Joins profiles of the same name. Nothing is replaced, and importing a file twice adds nothing. */
export function mergeProgress(ours: Progress, theirs: Progress): Result<Progress, 'too-many-profiles'> {
  const profiles = ours.profiles.filter((profile) => !isUnused(profile));
  for (const incoming of theirs.profiles) {
    const index = profiles.findIndex(({ name }) => isSameName(name, incoming.name));
    const known = profiles[index];
    if (known === undefined) profiles.push(incoming);
    else profiles[index] = mergeProfile(known, incoming);
  }
  return profiles.length > MAX_PROFILES ? fail('too-many-profiles') : ok({ profiles });
}

export type NameProblem = 'blank' | 'taken' | 'too-many-profiles';

/** Why a name cannot join these others. */
export function checkName(others: readonly Profile[], name: string): NameProblem | undefined {
  if (isSameName(name, '')) return 'blank';
  if (others.some((other) => isSameName(other.name, name))) return 'taken';
  return others.length >= MAX_PROFILES ? 'too-many-profiles' : undefined;
}
