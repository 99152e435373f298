// What a match is, and the usual regulations by name.
import type { Language } from '../../core/language.ts';
import type { PresetName } from '../../events/tournament/presets.ts';
import type { MatchRule } from '../../events/tournament/regulation.ts';
import { counted, type Catalog } from '../common/catalog.ts';

const en = {
  games: (target: number) => `first to ${counted(target, 'game')}`,
  sets: (sets: number, target: number) => `first to ${counted(sets, 'set')} of ${counted(target, 'game')}`,
  deals: (deals: number) => `${counted(deals, 'deal')}, on card points`,
  presets: {
    simple: 'Simple',
    cafe: 'Café',
    parish: 'Parish',
    association: 'Association',
    league: 'League',
    village: 'Village',
  } satisfies Record<PresetName, string>,
};

function portuguese(places: Pick<typeof en.presets, 'cafe' | 'parish' | 'village'>): typeof en {
  return {
    games: (target) => `até ${counted(target, 'jogo')}`,
    sets: (sets, target) => `até ${counted(sets, 'moca')} de ${counted(target, 'jogo')}`,
    deals: (deals) => `${counted(deals, 'mão', 'mãos')}, a pontos das cartas`,
    presets: { simple: 'Simples', association: 'Associação', league: 'Liga', ...places },
  };
}

const messages: Catalog<typeof en> = {
  en,
  'pt-BR': portuguese({ cafe: 'Café', parish: 'Paróquia', village: 'Vila' }),
  'pt-PT': portuguese({ cafe: 'Café', parish: 'Freguesia', village: 'Aldeia' }),
};

/** In lower case, as in "first to 3 sets of 4 games". */
export function describeMatch(match: MatchRule, language: Language): string {
  const { games, sets, deals } = messages[language];
  if (match.kind === 'deals') return deals(match.deals);
  return match.kind === 'sets' ? sets(match.sets, match.target) : games(match.target);
}

export function presetName(name: PresetName, language: Language): string {
  return messages[language].presets[name];
}
