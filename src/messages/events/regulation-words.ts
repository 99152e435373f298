// The clauses of a regulation.
import type { Settings } from '../../events/tournament/model.ts';
import type { Regulation } from '../../events/tournament/regulation.ts';
import { counted, type Catalog } from '../common/catalog.ts';

type Points = Regulation['points'];

const en = {
  titles: {
    match: 'A match',
    format: 'Format',
    ranking: 'Ranking',
    absence: 'Absence',
    prizes: 'Prizes',
    notes: 'Other clauses',
  },
  games: (target: number) => `The first pair to reach ${counted(target, 'game')} wins.`,
  sets: (sets: number, target: number) =>
    `The first pair to win ${counted(sets, 'set')} wins. A set goes to the first to reach ${counted(target, 'game')}.`,
  deals: (deals: number, total: number) =>
    `A match is ${counted(deals, 'deal')}, with ${total} card points at stake. The pair with more wins, and ${total / 2}–${total / 2} is a draw.`,
  worth: 'A deal is worth 1 game from 61 points, 2 from 91, and 4 for a bandeira.',
  bandeira: { tricks: 'A bandeira is all ten tricks.', points: 'A bandeira is all 120 points.' },
  tie: {
    nobody: 'A 60–60 scores for nobody.',
    'one-more': 'After a 60–60, the next deal is worth one more game.',
    double: 'After a 60–60, the next deal is worth double.',
  },
  redeal: 'A poor hand may ask for a new deal.',
  trump: {
    top: 'The dealer takes the trump from the top of the pack.',
    bottom: 'The dealer takes the trump from the bottom of the pack.',
    either: 'The dealer may take the trump from the top or the bottom of the pack.',
  },
  revokeGames: (games: number) =>
    `A revoke ends the deal, and gives the other pair ${counted(games, 'game')}.`,
  revokePoints: (score: string) => `A revoke ends the deal, which the other pair wins ${score}.`,
  formats: ({
    groupSize,
    advance,
    swissRounds,
    returnLeg,
  }: Settings): Record<Settings['format'], string> => ({
    'round-robin': `Every pair plays every other ${returnLeg ? 'twice' : 'once'}.`,
    groups: `Groups of up to ${groupSize} pairs, in which each plays every other${returnLeg ? ' twice' : ''}. The best ${advance === 1 ? 'pair' : advance} of each group ${advance === 1 ? 'goes' : 'go'} on to a knockout, seeded by place and then by record a match. Any byes go to the best seeds.`,
    knockout: 'A pair that loses is out. Any byes go to the best seeds.',
    swiss: `${counted(swissRounds, 'round')} of the Swiss system: pairs with like records meet, and twice only if that cannot be avoided. A bye goes to the lowest pair that has had none, and counts as a win by walkover.`,
  }),
  redraw: 'Each later round of the knockout is drawn afresh.',
  thirdPlace: 'The beaten semi-finalists play for third place.',
  drawnKnockout: 'A drawn knockout match is decided by a play-off.',
  points: ({ win, draw, loss, noShow }: Points, hasDraws: boolean) =>
    `A win is worth ${counted(win, 'point')} in the table, ${hasDraws ? `a draw ${draw}, ` : ''}a loss ${loss} and a no-show ${noShow}.`,
  order: (steps: string) => `Pairs are ranked by, in order: ${steps}.`,
  tied: 'Head to head and steps “among the tied” count only the matches among the pairs that were level at the first of them.',
  unmet: 'They are passed over unless all of those pairs have met.',
  countsUnmet: 'They count even if not all of those pairs have met.',
  restart: 'If fewer of them are still level at the end, those go through the list again.',
  level: 'Pairs that nothing separates share their place.',
  playOff: 'Until their play-off is played, pairs share their place.',
  final: 'In the final ranking, pairs that went equally far are placed by their record a match.',
  walkover: (score: string) => `A pair that does not come loses ${score}.`,
  setsWalkover: (sets: string, games: string) =>
    `A pair that does not come loses ${sets} in sets and ${games} in games.`,
  grace: (minutes: number) => `It may be up to ${counted(minutes, 'minute')} late.`,
  withdrawal: 'A pair that withdraws keeps its results, and loses its other matches in that way.',
  substitutes: {
    allowed: 'A substitute may play for either partner.',
    'until-draw': 'A partner can be replaced until the first draw.',
    never: 'A partner cannot be replaced.',
  },
  place: (place: number) => `Place ${place}`,
  last: 'Last place',
};

type Words = Readonly<
  Record<'pair' | 'round' | 'knockout' | 'bye' | 'walkover' | 'semiFinals' | 'prizes', string>
>;

function portuguese({ pair, round, knockout, bye, walkover, semiFinals, prizes }: Words): typeof en {
  return {
    titles: {
      match: 'A partida',
      format: 'Formato',
      ranking: 'Classificação',
      absence: 'Faltas',
      prizes,
      notes: 'Outras disposições',
    },
    games: (target) => `Ganha a primeira ${pair} a chegar a ${counted(target, 'jogo')}.`,
    sets: (sets, target) =>
      `Ganha a primeira ${pair} a vencer ${counted(sets, 'moca')}. Cada moca é de quem chegar primeiro a ${counted(target, 'jogo')}.`,
    deals: (deals, total) =>
      `A partida tem ${counted(deals, 'mão', 'mãos')}, com ${total} pontos das cartas em disputa. Ganha a ${pair} que fizer mais, e ${total / 2}–${total / 2} é empate.`,
    worth: 'Uma mão vale 1 jogo a partir de 61 pontos, 2 a partir de 91, e 4 com bandeira.',
    bandeira: { tricks: 'Bandeira é fazer as dez vazas.', points: 'Bandeira é fazer os 120 pontos.' },
    tie: {
      nobody: 'Um 60–60 não conta para ninguém.',
      'one-more': 'Depois de um 60–60, a mão seguinte vale mais um jogo.',
      double: 'Depois de um 60–60, a mão seguinte vale o dobro.',
    },
    redeal: 'Quem tiver uma mão muito fraca pode pedir novas cartas.',
    trump: {
      top: 'Quem dá tira o trunfo de cima do baralho.',
      bottom: 'Quem dá tira o trunfo de baixo do baralho.',
      either: 'Quem dá pode tirar o trunfo de cima ou de baixo do baralho.',
    },
    revokeGames: (games) => `Uma renúncia termina a mão e dá ${counted(games, 'jogo')} à outra ${pair}.`,
    revokePoints: (score) => `Uma renúncia termina a mão, que a outra ${pair} ganha por ${score}.`,
    formats: ({ groupSize, advance, swissRounds, returnLeg }) => ({
      'round-robin': `Cada ${pair} joga ${returnLeg ? 'duas vezes' : 'uma vez'} com cada uma das outras.`,
      groups: `Grupos de até ${groupSize} ${pair}s, todas contra todas${returnLeg ? ', duas vezes' : ''}. ${advance === 1 ? 'A melhor de cada grupo passa' : `As ${advance} melhores de cada grupo passam`} ${knockout}, pela ordem do lugar e depois da média por partida. ${bye}`,
      knockout: `Quem perde é eliminado. ${bye}`,
      swiss: `${counted(swissRounds, round)} em sistema suíço: jogam entre si ${pair}s com resultados parecidos, e só se repete uma partida se for inevitável. Folga a última ${pair} que ainda não folgou, o que conta como vitória por ${walkover}.`,
    }),
    redraw: 'Cada eliminatória seguinte tem novo sorteio.',
    thirdPlace: `Quem perde as ${semiFinals} disputa o terceiro lugar.`,
    drawnKnockout: 'Numa eliminatória, o empate é decidido por uma negra.',
    points: ({ win, draw, loss, noShow }, hasDraws) =>
      `A vitória vale ${counted(win, 'ponto')} na tabela, ${hasDraws ? `o empate ${draw}, ` : ''}a derrota ${loss} e a falta ${noShow}.`,
    order: (steps) => `Os critérios são, por ordem: ${steps}.`,
    tied: `O confronto direto e os critérios “entre as ${pair}s empatadas” só contam as partidas entre as que estavam empatadas ao chegar ao primeiro deles.`,
    unmet: 'Só se aplicam se todas elas tiverem jogado entre si.',
    countsUnmet: 'Valem mesmo que nem todas tenham jogado entre si.',
    restart: 'Se no fim só algumas delas continuarem empatadas, essas voltam ao início da lista.',
    level: `As ${pair}s que nada separar ficam no mesmo lugar.`,
    playOff: `Até jogarem a negra, as ${pair}s ficam no mesmo lugar.`,
    final: `Na classificação final, as ${pair}s que chegaram igualmente longe são ordenadas pela média por partida.`,
    walkover: (score) => `A ${pair} que faltar perde por ${score}.`,
    setsWalkover: (sets, games) => `A ${pair} que faltar perde por ${sets} em mocas e ${games} em jogos.`,
    grace: (minutes) => `A tolerância é de ${counted(minutes, 'minuto')}.`,
    withdrawal: `A ${pair} que desistir mantém os seus resultados e perde dessa forma as outras partidas.`,
    substitutes: {
      allowed: 'Um suplente pode jogar no lugar de qualquer dos parceiros.',
      'until-draw': 'Um parceiro pode ser substituído antes do primeiro sorteio.',
      never: 'Não se pode substituir um parceiro.',
    },
    place: (place) => `${place}.º lugar`,
    last: 'Último lugar',
  };
}

export const regulationWords: Catalog<typeof en> = {
  en,
  'pt-BR': portuguese({
    pair: 'dupla',
    round: 'rodada',
    knockout: 'ao mata-mata',
    bye: 'Se houver folgas, são das mais bem colocadas.',
    walkover: 'WO',
    semiFinals: 'semifinais',
    prizes: 'Prêmios',
  }),
  'pt-PT': portuguese({
    pair: 'equipa',
    round: 'jornada',
    knockout: 'às eliminatórias',
    bye: 'Se houver isentas, são as mais bem colocadas.',
    walkover: 'falta de comparência',
    semiFinals: 'meias-finais',
    prizes: 'Prémios',
  }),
};
