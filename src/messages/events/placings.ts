// Why a pair stands where it does.
import { isolated } from '../../core/bidi.ts';
import type { Language } from '../../core/language.ts';
import { at } from '../../core/lists.ts';
import type { Board } from '../../events/tournament/board.ts';
import type { Reach } from '../../events/tournament/final-ranking.ts';
import type { Penalty, Tournament } from '../../events/tournament/model.ts';
import type { Gap, Standing } from '../../events/tournament/standings.ts';
import { counted, formatNumber, type Catalog } from '../common/catalog.ts';
import { stepName } from './steps.ts';

const en = {
  reach: {
    champion: 'Won the final.',
    'won-third': 'Won the match for third place.',
    'lost-third': 'Lost the match for third place.',
  },
  out: (matches: number) =>
    `${{ 1: 'Lost the final', 2: 'Went out in the semi-finals', 4: 'Went out in the quarter-finals' }[matches] ?? `Went out in the round of ${2 * matches}`}.`,
  group: (place: number) => `Went out in the groups, in place ${place} of its own.`,
  behind: 'Behind',
  ahead: 'Ahead of',
  tieBreak: ' on a tie-break',
  figures: (step: string, own: string, other: string) => `${step}: ${own} against ${other}`,
  average: (step: string) => `${step}, on average`,
  inPlayOff: 'in the play-off',
  level: 'Level on every step, so the place is shared.',
  awaitsPlayOff: 'Level on every step: the place is shared until a play-off decides it.',
  unplayed: 'No match has been played yet.',
  passedOver: 'Steps among the tied were passed over, since those pairs have not all met.',
  tablePoints: (points: number) => counted(points, 'table point'),
  scored: (scored: number, isDeals: boolean) => counted(scored, isDeals ? 'card point' : 'game'),
  penalty: (cost: readonly string[]) => (cost.length > 0 ? `Penalty of ${cost.join(' and ')}` : 'Warning'),
  withdrew: 'Withdrew.',
};

function portuguese(pair: string, stages: readonly [string, string, string]): typeof en {
  return {
    reach: {
      champion: 'Ganhou a final.',
      'won-third': 'Ganhou a disputa do terceiro lugar.',
      'lost-third': 'Perdeu a disputa do terceiro lugar.',
    },
    out: (matches) =>
      matches === 1
        ? 'Perdeu a final.'
        : `Foi eliminada ${{ 2: stages[0], 4: stages[1], 8: stages[2] }[matches] ?? `na fase de ${2 * matches}`}.`,
    group: (place) => `Ficou na fase de grupos, em ${place}.º lugar do seu.`,
    behind: 'Atrás de',
    ahead: 'À frente de',
    tieBreak: ' no desempate',
    figures: (step, own, other) => `${step}: ${own} contra ${other}`,
    average: (step) => `${step}, em média`,
    inPlayOff: 'na negra',
    level: 'Empatada em todos os critérios, por isso divide o lugar.',
    awaitsPlayOff: 'Empatada em todos os critérios: divide o lugar até se jogar a negra.',
    unplayed: 'Ainda não jogou.',
    passedOver: `Os critérios entre as ${pair}s empatadas não se aplicaram, porque nem todas jogaram entre si.`,
    tablePoints: (points) => `${counted(points, 'ponto')} na tabela`,
    scored: (scored, isDeals) =>
      isDeals ? `${counted(scored, 'ponto')} das cartas` : counted(scored, 'jogo'),
    penalty: (cost) => (cost.length > 0 ? `Penalização de ${cost.join(' e ')}` : 'Advertência'),
    withdrew: 'Desistiu.',
  };
}

const messages: Catalog<typeof en> = {
  en,
  'pt-BR': portuguese('dupla', ['nas semifinais', 'nas quartas de final', 'nas oitavas de final']),
  'pt-PT': portuguese('equipa', ['nas meias-finais', 'nos quartos de final', 'nos oitavos de final']),
};

function describeReach(reach: Reach, language: Language): string | undefined {
  const words = messages[language];
  if (reach.kind === 'out') return words.out(reach.matches);
  if (reach.kind === 'group') return words.group(reach.place);
  return reach.kind === 'table' ? undefined : words.reach[reach.kind];
}

export function describePenalty(
  { points, scored, reason }: Penalty,
  { regulation }: Pick<Tournament, 'regulation'>,
  language: Language,
): string {
  const words = messages[language];
  const cost = [
    points > 0 && words.tablePoints(points),
    scored > 0 && words.scored(scored, regulation.match.kind === 'deals'),
  ];
  const penalty = words.penalty(cost.flatMap((part) => part || []));
  return reason.trim() === '' ? `${penalty}.` : `${penalty}: ${isolated(reason)}`;
}

/** A sentence each: how far it went, what parts it from its neighbours, and what it was docked. */
export function explainPlacing(
  tournament: Tournament | Pick<Board, 'names' | 'regulation' | 'penalties' | 'withdrawn'>,
  row: Standing & { readonly reach?: Reach },
  language: Language,
): string[] {
  const { regulation, penalties } = tournament;
  const [names, withdrawn] =
    'names' in tournament
      ? [tournament.names, tournament.withdrawn]
      : [tournament.pairs.map(({ name }) => name), tournament.withdrawals.map(({ pair }) => pair)];
  const words = messages[language];
  const isAverage = row.reach !== undefined && row.reach.kind !== 'table';
  const figure = (value: number): string => formatNumber(value, language, Number.isInteger(value) ? 0 : 2);

  function describeGap(side: string, { step, pair, own, other }: Gap): string {
    const opening = `${side} ${isolated(at(names, pair))}`;
    if (step === 'play-off') return `${opening} ${words.inPlayOff}.`;
    const name = stepName(step, regulation, language);
    const figures = words.figures(
      isAverage && step !== 'best' ? words.average(name) : name,
      figure(own),
      figure(other),
    );
    return `${opening}${step === regulation.ranking[0] ? '' : words.tieBreak} (${figures}).`;
  }

  const level = regulation.ranking.includes('play-off') ? words.awaitsPlayOff : words.level;
  return [
    row.reach && describeReach(row.reach, language),
    row.played === 0 && words.unplayed,
    row.behind && describeGap(words.behind, row.behind),
    row.played > 0 && row.decidedBy === 'level' && level,
    row.ahead && describeGap(words.ahead, row.ahead),
    row.played > 0 && !isAverage && row.isUnmet && words.passedOver,
    ...penalties.map(
      (penalty) => penalty.pair === row.pair && describePenalty(penalty, tournament, language),
    ),
    withdrawn.includes(row.pair) && words.withdrew,
  ].flatMap((sentence) => sentence || []);
}
