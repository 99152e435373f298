// The names of a ranking’s steps.
import type { Language } from '../../core/language.ts';
import {
  isAmongTied,
  measureOf,
  type Measure,
  type Regulation,
  type Step,
} from '../../events/tournament/regulation.ts';
import type { Catalog } from '../common/catalog.ts';

interface Names {
  readonly measures: (isDeals: boolean) => Readonly<Record<Measure, string>>;
  readonly amongTied: (measure: string) => string;
  readonly headToHead: string;
  readonly playOff: string;
  readonly level: string;
}

const en: Names = {
  measures: (isDeals) => ({
    points: isDeals ? 'table points' : 'points',
    wins: 'most wins',
    sets: 'sets won',
    scored: isDeals ? 'card points' : 'games won',
    difference: isDeals ? 'card points difference' : 'games difference',
    best: 'best match',
    losses: 'fewest losses',
    'sets-lost': 'fewest sets lost',
    conceded: isDeals ? 'fewest card points conceded' : 'fewest games lost',
    buchholz: 'opponents’ points',
  }),
  amongTied: (measure) => `${measure} among the tied`,
  headToHead: 'head to head',
  playOff: 'play-off',
  level: 'still level',
};

function portuguese(difference: string, pairs: string): Names {
  return {
    measures: (isDeals) => ({
      points: isDeals ? 'pontos na tabela' : 'pontos',
      wins: 'mais vitórias',
      sets: 'mocas ganhas',
      scored: isDeals ? 'pontos das cartas' : 'jogos ganhos',
      difference: `${difference} de ${isDeals ? 'pontos das cartas' : 'jogos'}`,
      best: 'melhor partida',
      losses: 'menos derrotas',
      'sets-lost': 'menos mocas perdidas',
      conceded: isDeals ? 'menos pontos das cartas sofridos' : 'menos jogos perdidos',
      buchholz: 'pontos dos adversários',
    }),
    amongTied: (measure) => `${measure} entre as ${pairs} empatadas`,
    headToHead: 'confronto direto',
    playOff: 'negra',
    level: 'empate',
  };
}

const names: Catalog<Names> = {
  en,
  'pt-BR': portuguese('saldo', 'duplas'),
  'pt-PT': portuguese('diferença', 'equipas'),
};

/** In lower case, for a list or a table's note. */
export function stepName(
  step: Step | 'level',
  { match }: Pick<Regulation, 'match'>,
  language: Language,
): string {
  const { measures, amongTied, headToHead, playOff, level } = names[language];
  if (step === 'level') return level;
  if (step === 'play-off') return playOff;
  if (step === 'tied:points') return headToHead;
  const measure = measures(match.kind === 'deals')[measureOf(step)];
  return isAmongTied(step) ? amongTied(measure) : measure;
}
