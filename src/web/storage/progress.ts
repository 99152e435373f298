// The profiles on this device, and the one that is training in this tab.
import { batch, computed, type ReadonlySignal } from '@preact/signals';
import * as v from 'valibot';
import { at } from '../../core/lists.ts';
import { versioned } from '../../core/versioned.ts';
import { mergeAttempts, type Attempt } from '../../training/daily/attempts.ts';
import { PROGRESS_FILE, type Progress } from '../../training/progress/backup.ts';
import { addMistakes, type Mistake } from '../../training/progress/mistakes.ts';
import { newProfile, type Profile } from '../../training/progress/profile.ts';
import type { Paced, Settings } from '../../training/progress/settings.ts';
import { randomWord } from './shelf.ts';
import { Stored } from './stored.ts';
import { tabValue } from './tab-value.ts';

export const progress = new Stored<Progress>(
  PROGRESS_FILE,
  () => ({ profiles: [newProfile('')] }),
  'progress',
);

/** The latest choice in any tab, with which a new tab starts. Each is an id, or the name of a profile without one. */
const lastChosen = new Stored<string>(versioned({ name: 'profile', schema: v.string() }), () => '');
const chosen = tabValue(versioned({ name: 'tab-profile', schema: v.string() }), lastChosen.value);

export function profileWith(id: string | undefined): Profile | undefined {
  return progress.value.profiles.find(({ ids }) => id !== undefined && ids.includes(id));
}

/** Whose a match is: its player's or, if that is unknown, the only profile's. */
export function ownerOf(player: string | undefined): Profile | undefined {
  const { profiles } = progress.value;
  return profileWith(player) ?? (profiles.length === 1 ? profiles[0] : undefined);
}

export const profile: ReadonlySignal<Profile> = computed(() => {
  const { profiles } = progress.value;
  return profileWith(chosen.value) ?? profiles.find(({ name }) => name === chosen.value) ?? at(profiles, 0);
});

function change(changed: Profile, changes: Partial<Profile>): void {
  const profiles = progress.value.profiles.map((other) =>
    other === changed ? { ...changed, ...changes } : other,
  );
  progress.value = { profiles };
}

/** An id that leads to this profile and no other, which it is given if need be. */
function idOf(known: Profile): string {
  const [first] = known.ids;
  if (first !== undefined && profileWith(first) === known) return first;
  const id = randomWord() + randomWord();
  change(known, { ids: [id, ...known.ids] });
  return id;
}

/** The id of this tab's profile, for a match or a drill that begins now. */
export function playerId(): string {
  return (chosen.value = idOf(profile.value));
}

export function chooseProfile(wanted: Profile): void {
  batch(() => (lastChosen.value = chosen.value = idOf(wanted)));
}

export function changeProfile(changes: Partial<Profile>): void {
  batch(() => {
    playerId();
    change(profile.value, changes);
  });
}

/** Changes some of one drill's settings. */
export function changeSettings<Key extends Paced>(key: Key, changes: Partial<Settings[Key]>): void {
  changeProfile({ [key]: { ...profile.value[key], ...changes } });
}

export function renameProfile(name: string): void {
  changeProfile({ name });
  chooseProfile(profile.value);
}

export function addProfile(name: string): void {
  const added = newProfile(name);
  progress.value = { profiles: [...progress.value.profiles, added] };
  chooseProfile(added);
}

export function keepMistakes(found: readonly Mistake[], owner: Profile = profile.value): void {
  if (found.length > 0) change(owner, { mistakes: addMistakes(owner.mistakes, found) });
}

export function keepAttempt(attempt: Attempt, owner: Profile): void {
  change(owner, { days: mergeAttempts(owner.days, [attempt]) });
}
