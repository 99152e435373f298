import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { chooseLanguage, LANGUAGES, parseLanguage } from '../../core/language.ts';
import { versioned } from '../../core/versioned.ts';
import type { Catalog } from '../../messages/common/catalog.ts';
import { Stored } from './stored.ts';

export const THEMES = ['auto', 'light', 'dark'] as const;
export const SPEEDS = ['slow', 'normal', 'fast'] as const;

const schema = v.looseObject({
  language: v.optional(v.picklist(['auto', ...LANGUAGES]), 'auto'),
  theme: v.optional(v.picklist(THEMES), 'auto'),
  name: v.optional(v.string(), ''),
  speed: v.optional(v.picklist(SPEEDS), 'normal'),
  fourColours: v.optional(v.boolean(), false),
  sound: v.optional(v.boolean(), false),
  /** Until the first deal has been played. */
  guide: v.optional(v.boolean(), true),
});

export const settings = new Stored(versioned({ name: 'settings', schema }), () => v.parse(schema, {}));

/** The Sueca match that the table opens, if one is unfinished. */
export const currentMatch = new Stored<string | undefined>(
  versioned({ name: 'current-match', schema: v.string() }),
  () => undefined,
);

const browserLanguages = signal(navigator.languages);
addEventListener('languagechange', () => (browserLanguages.value = navigator.languages));

export const language = computed(() => {
  if (settings.value.language !== 'auto') return settings.value.language;
  // A browser lists languages by preference, so a later one that we speak beats English by default.
  return browserLanguages.value.map(parseLanguage).find(Boolean) ?? chooseLanguage(browserLanguages.value);
});

export function inLanguage<Messages>(catalog: Catalog<Messages>): Messages {
  return catalog[language.value];
}
