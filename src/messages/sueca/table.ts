// Words for a match in play.
import { counted, type Catalog } from '../common/catalog.ts';

const en = {
  you: 'You',
  partner: 'Partner',
  /** Under the partner's name, who may be a man or a woman. */
  withYou: 'Partner',
  seat: (number: number) => `Seat ${number}`,
  and: (first: string, second: string) => `${first} and ${second}`,
  us: 'Us',
  them: 'Them',
  deal: (number: number) => `Deal ${number}`,
  trump: 'Trump',
  dealtBy: (name: string) => `dealer: ${name}`,
  points: 'Points',
  lastTrick: 'Last trick',
  noTrickYet: 'No trick has been played yet.',
  trickTo: (name: string, points: number) => `Trick: ${name}, ${counted(points, 'point')}.`,
  hand: 'Your hand',
  yourTurn: 'Your turn.',
  mustFollow: (suit: string) => `You have ${suit}, so you must follow suit.`,
  notInHand: (card: string) => `${card} is not in your hand.`,
  askRedeal: 'Your hand is poor. Do you want a new deal? (y/n)',
  yesOrNo: 'Answer y or n.',
  redealt: (name: string) => `New deal, asked for with a poor hand: ${name}.`,
  dealTied: '60 to 60: nobody scores.',
  dealWon: (ours: boolean, points: number, others: number, games: number) =>
    `${ours ? 'We win' : 'They win'} by ${points} to ${others}: ${counted(games, 'game')}.`,
  dealWonBy: (pair: string, points: number, others: number, games: number) =>
    `${pair} win by ${points} to ${others}: ${counted(games, 'game')}.`,
  revoked: (ours: boolean, games: number) => `A revoke: ${ours ? 'we' : 'they'} win ${games} games.`,
  bandeira: 'Bandeira!',
  raised: (games: number) => `The next deal is worth at least ${games} games.`,
  matchWonBy: (pair: string) => `${pair} have won the match.`,
  endedEarly: 'This match was ended early.',
  matchWon: (ours: boolean): string => (ours ? 'We have won the match!' : 'They have won the match.'),
};

const pt = {
  partner: 'Parceiro',
  seat: (number: number) => `Lugar ${number}`,
  and: (first: string, second: string) => `${first} e ${second}`,
  us: 'Nós',
  them: 'Eles',
  deal: (number: number) => `Mão ${number}`,
  trump: 'Trunfo',
  dealtBy: (name: string) => `deu: ${name}`,
  points: 'Pontos',
  lastTrick: 'Última vaza',
  noTrickYet: 'Ainda não houve nenhuma vaza.',
  trickTo: (name: string, points: number) => `Vaza: ${name}, ${counted(points, 'ponto')}.`,
  yesOrNo: 'Responda s ou n.',
  redealt: (name: string) => `Novas cartas, pedidas por ter mão fraca: ${name}.`,
  dealTied: '60 a 60: ninguém marca.',
  dealWon: (ours: boolean, points: number, others: number, games: number) =>
    `${ours ? 'Ganhamos' : 'Eles ganham'} por ${points} a ${others}: ${counted(games, 'jogo')}.`,
  dealWonBy: (pair: string, points: number, others: number, games: number) =>
    `${pair} ganham por ${points} a ${others}: ${counted(games, 'jogo')}.`,
  revoked: (ours: boolean, games: number) => `Renúncia: ${games} jogos para ${ours ? 'nós' : 'eles'}.`,
  bandeira: 'Bandeira!',
  raised: (games: number) => `A próxima mão vale pelo menos ${games} jogos.`,
  matchWonBy: (pair: string) => `A partida é de ${pair}.`,
  endedEarly: 'Esta partida foi interrompida.',
};

export const tableMessages: Catalog<typeof en> = {
  en,
  'pt-BR': {
    ...pt,
    you: 'Você',
    withYou: 'Sua dupla',
    hand: 'Sua mão',
    yourTurn: 'Sua vez.',
    mustFollow: (suit) => `Você tem ${suit}, então precisa seguir o naipe.`,
    notInHand: (card) => `${card} não está na sua mão.`,
    askRedeal: 'Sua mão é fraca. Quer que embaralhem de novo? (s/n)',
    matchWon: (ours) => (ours ? 'Ganhamos a partida!' : 'Eles ganharam a partida.'),
  },
  'pt-PT': {
    ...pt,
    you: 'Eu',
    withYou: 'Sua equipa',
    hand: 'A sua mão',
    yourTurn: 'É a sua vez.',
    mustFollow: (suit) => `Tem ${suit}, por isso tem de assistir.`,
    notInHand: (card) => `${card} não está na sua mão.`,
    askRedeal: 'A sua mão é fraca. Quer que se volte a baralhar? (s/n)',
    matchWon: (ours) => (ours ? 'Ganhámos a partida!' : 'Eles ganharam a partida.'),
  },
};
