import type { Profile } from '../../../../training/progress/profile.ts';
import { progressMessages } from '../../../../messages/training/progress.ts';
import { progress } from '../../../storage/progress.ts';
import { inLanguage } from '../../../storage/settings.ts';

/** Default profiles that came from other devices are numbered, until they are given names. */
export function nameOf(profile: Profile): string {
  const number = progress.value.profiles.filter(({ name }) => name === '').indexOf(profile) + 1;
  return profile.name || inLanguage(progressMessages).me + (number > 1 ? ` ${number}` : '');
}
