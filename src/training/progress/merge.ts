// Joins the progress of two devices. Nothing is lowered or removed, either side may be `ours`, and twice is as once.
import { fail, ok, type Result } from '../../core/result.ts';
import { mergeAttempts } from '../daily/attempts.ts';
import { MAX_PROFILES, type Progress } from './backup.ts';
import { keyOf, mergeMistakes } from './mistakes.ts';
import { isSameName, type Profile } from './profile.ts';
import { DEFAULT_SETTINGS, mergeSettings, settingsOf } from './settings.ts';
import { combine, mergeSittings, sittingKey } from './sittings.ts';

function mergeProfile(ours: Profile, theirs: Profile): Profile {
  return {
    name: ours.name || theirs.name,
    ids: [...new Set([...ours.ids, ...theirs.ids])],
    ...mergeSettings(ours, theirs, combine(ours.sittings).answers - combine(theirs.sittings).answers),
    stars: Math.max(ours.stars, theirs.stars),
    sittings: mergeSittings(ours.sittings, theirs.sittings),
    mistakes: mergeMistakes(ours.mistakes, theirs.mistakes),
    solved: [...new Set([...ours.solved, ...theirs.solved])].toSorted(),
    days: mergeAttempts(ours.days, theirs.days),
  };
}

function hasTrained({ stars, sittings, mistakes, solved, days }: Profile): boolean {
  return stars + sittings.length + mistakes.length + solved.length + days.length > 0;
}

function isUntouched(profile: Profile): boolean {
  const isUsual = JSON.stringify(settingsOf(profile)) === JSON.stringify(DEFAULT_SETTINGS);
  return profile.name === '' && profile.ids.length === 0 && isUsual && !hasTrained(profile);
}

function overlap(a: readonly string[], b: readonly string[]): boolean {
  const known = new Set(a);
  return b.some((item) => known.has(item));
}

type Sign = (a: Profile, b: Profile) => boolean;

const areUnnamed: Sign = (a, b) => a.name === '' && b.name === '';

/** That two profiles are one person's, the surest first. */
const SIGNS: readonly Sign[] = [
  (a, b) => isSameName(a.name, b.name),
  (a, b) => overlap(a.ids, b.ids),
  // A backup from before there were ids. Two people can make one mistake, so that counts only for want of sittings.
  (a, b) =>
    (a.name === '' || b.name === '') && overlap(a.sittings.map(sittingKey), b.sittings.map(sittingKey)),
  (a, b) =>
    areUnnamed(a, b) &&
    a.sittings.length * b.sittings.length === 0 &&
    overlap(a.mistakes.map(keyOf), b.mistakes.map(keyOf)),
  (a, b) => areUnnamed(a, b) && !(hasTrained(a) && hasTrained(b)),
];

/** For each of ours, the one of theirs that is the same person's. None is taken twice. */
function pairUp(ours: Progress, theirs: Progress, signs: readonly Sign[]): Map<Profile, Profile> {
  const [pairs, free] = [new Map<Profile, Profile>(), new Set(theirs.profiles)];
  for (const sign of signs)
    for (const profile of ours.profiles.filter((other) => !pairs.has(other))) {
      const match = [...free].find((other) => sign(profile, other));
      if (match === undefined) continue;
      pairs.set(profile, match);
      free.delete(match);
    }
  return pairs;
}

/** Two default profiles that may be one person's or two people's, ours first. Only a person can tell. */
export function doubtfulPair(ours: Progress, theirs: Progress): readonly [Profile, Profile] | undefined {
  const sure = pairUp(ours, theirs, SIGNS);
  return [...pairUp(ours, theirs, [...SIGNS, areUnnamed])].find(([profile]) => !sure.has(profile));
}

/** Our profiles keep their order and their names. The `doubtfulPair` stays two unless `isOnePerson`. */
export function mergeProgress(
  ours: Progress,
  theirs: Progress,
  isOnePerson = false,
): Result<Progress, 'too-many-profiles'> {
  const pairs = pairUp(ours, theirs, SIGNS);
  const doubtful = isOnePerson && doubtfulPair(ours, theirs);
  if (doubtful) pairs.set(...doubtful);
  const joined = new Set(pairs.values());
  const all = [
    ...ours.profiles.map((profile) => mergeProfile(profile, pairs.get(profile) ?? profile)),
    ...theirs.profiles.filter((profile) => !joined.has(profile)),
  ];
  const profiles = all.every(isUntouched) ? all : all.filter((profile) => !isUntouched(profile));
  return profiles.length > MAX_PROFILES ? fail('too-many-profiles') : ok({ profiles });
}
