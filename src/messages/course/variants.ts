import type { Catalog } from '../common/catalog.ts';

/** Picks Brazil's wording or Portugal's. */
export type Or = (brazil: string, portugal: string) => string;

/** For long texts, in which the two kinds of Portuguese differ by a word here and there. */
export function inThreeLanguages<Messages>(
  en: Messages,
  portuguese: (or: Or) => NoInfer<Messages>,
): Catalog<Messages> {
  return { en, 'pt-BR': portuguese((brazil) => brazil), 'pt-PT': portuguese((_, portugal) => portugal) };
}
