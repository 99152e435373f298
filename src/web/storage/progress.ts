// The profiles on this device, and the one that is training.
import { computed, type ReadonlySignal } from '@preact/signals';
import * as v from 'valibot';
import { at } from '../../core/lists.ts';
import { versioned } from '../../core/versioned.ts';
import { PROGRESS_FILE, type Progress } from '../../training/progress/backup.ts';
import { mergeMistakes, type Mistake } from '../../training/progress/mistakes.ts';
import { newProfile, type Paced, type Profile } from '../../training/progress/profile.ts';
import { Stored } from './stored.ts';

export const progress = new Stored<Progress>(
  PROGRESS_FILE,
  () => ({
    profiles: [newProfile('')],
  }),
  'progress',
);
export const profileName = new Stored<string>(versioned({ name: 'profile', schema: v.string() }), () => '');

export const profile: ReadonlySignal<Profile> = computed(() => {
  const { profiles } = progress.value;
  return profiles.find(({ name }) => name === profileName.value) ?? at(profiles, 0);
});

export function changeProfile(changes: Partial<Profile>): void {
  const current = profile.value;
  const profiles = progress.value.profiles.map((other) =>
    other === current ? { ...current, ...changes } : other,
  );
  progress.value = { profiles };
  if (changes.name !== undefined) profileName.value = changes.name;
}

/** Changes some of one drill's settings. */
export function changeSettings<Key extends Paced>(key: Key, changes: Partial<Profile[Key]>): void {
  changeProfile({ [key]: { ...profile.value[key], ...changes } });
}

export function addProfile(name: string): void {
  const added = newProfile(name);
  progress.value = { profiles: [...progress.value.profiles, added] };
  profileName.value = added.name;
}

export function removeProfile(): void {
  const others = progress.value.profiles.filter((other) => other !== profile.value);
  progress.value = { profiles: others.length > 0 ? others : [newProfile('')] };
}

export function keepMistakes(found: readonly Mistake[]): void {
  if (found.length > 0) changeProfile({ mistakes: mergeMistakes(profile.value.mistakes, found) });
}
