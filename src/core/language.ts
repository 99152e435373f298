export const LANGUAGES = ['pt-BR', 'pt-PT', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

const LOCALE = /^([a-z]{2,3})(?:[-_]([a-z0-9]+))?(?:[-_.@].*)?$/;

/** Our language for a locale such as `pt_PT.UTF-8` or `en-GB`, if we speak it. */
export function parseLanguage(locale: string): Language | undefined {
  const [, language, region = 'br'] = LOCALE.exec(locale.toLowerCase()) ?? [];
  if (language === 'en') return 'en';
  // Outside Brazil, Portuguese is written to the European norm.
  if (language === 'pt') return region === 'br' ? 'pt-BR' : 'pt-PT';
  return undefined;
}

/** The first locale that names a language decides; one that we do not speak gets English. */
export function chooseLanguage(locales: readonly (string | undefined)[]): Language {
  const named = locales.find((locale) => LOCALE.test(locale?.toLowerCase() ?? ''));
  return named === undefined ? 'pt-BR' : (parseLanguage(named) ?? 'en');
}

export function decimalMark(language: Language): '.' | ',' {
  return language === 'en' ? '.' : ',';
}
