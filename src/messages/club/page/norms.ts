import type { Catalog } from '../../common/catalog.ts';

export type Norm = (brazil: string, portugal: string) => string;

/** Portuguese is written once, with `norm` wherever Brazil and Portugal differ. */
export function inBothNorms<Messages>(
  en: Messages,
  portuguese: (norm: Norm) => NoInfer<Messages>,
): Catalog<Messages> {
  return { en, 'pt-BR': portuguese((brazil) => brazil), 'pt-PT': portuguese((_, portugal) => portugal) };
}
