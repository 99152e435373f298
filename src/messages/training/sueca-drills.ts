// Sueca's memory drill and its puzzles.
import { counted, type Catalog } from '../common/catalog.ts';
import { catalogOf } from './drills.ts';

const en = {
  tricksHelp: 'tricks before the questions, 1 to 9 (default 4)',
  /** Anticlockwise. */
  compass: ['South', 'East', 'North', 'West'],
  intro: 'Keep count of North and South’s points, of the trumps, and of who fails to follow suit.',
  tricks: 'Tricks to watch',
  trumpsAre: (suit: string) => `Trumps are ${suit}.`,
  askPoints: 'How many points have North and South taken?',
  askTrumps: 'How many trumps are still to be played?',
  askVoids: (suit: string) => `Who has shown that they have no ${suit}?`,
  howToName: 'Answer with N, S, E or W, with spaces between, or 0 for nobody.',
  notSeats: (text: string) => `"${text}" names no seat.`,
  nobody: 'nobody',
  orNobody: 'If nobody has, leave them all off.',
  topics: { points: 'Points', trumps: 'Trumps left', voids: (suit: string) => `No ${suit}` },
  columns: { trick: 'Trick', winner: 'Won by', points: 'N–S points', trumps: 'Trumps left' },
  level: (level: number) => `Level ${level}`,
  stars: (stars: number, most: number) => `${stars} of ${most} stars`,
  searching: 'Looking for an ending…',
  points: (ours: number, theirs: number) => `Us ${ours}, them ${theirs}`,
  goal: (games: number): string =>
    ({
      2: 'Only one card reaches 91 points.',
      1: 'Only one card wins the deal.',
      0: 'Only one card saves a 60–60 tie.',
    })[games] ?? 'Only one card keeps them under 91 points.',
  perfect: 'Everyone sees all the cards, and plays perfectly.',
  ends: (card: string, points: number) => `${card} ends with ${counted(points, 'point')}.`,
  notThat: 'Not that one.',
  line: 'Perfect play from here',
  noMistakes: 'No mistake is waiting. When you review a finished deal, your mistakes in it come here.',
  waiting: (count: number) => `${count} waiting`,
  comesBack: 'This one will come back.',
  practise: 'Practise your mistakes',
};

export const suecaDrillMessages: Catalog<typeof en> = catalogOf(en, (norm) => ({
  tricksHelp: `vazas antes das perguntas, de 1 a 9 (${norm('padrão:', 'por omissão,')} 4)`,
  compass: ['Sul', 'Leste', 'Norte', 'Oeste'],
  intro: 'Conte os pontos de Norte e Sul e os trunfos, e repare em quem não segue o naipe.',
  tricks: 'Vazas a observar',
  trumpsAre: (suit) => `O trunfo é ${suit}.`,
  askPoints: 'Quantos pontos fizeram Norte e Sul?',
  askTrumps: 'Quantos trunfos ainda não saíram?',
  askVoids: (suit) => `Quem já mostrou que não tem ${suit}?`,
  howToName: 'Responda com N, S, L ou O, separados por espaços, ou 0 para ninguém.',
  notSeats: (text) => `"${text}" não é um lugar.`,
  nobody: 'ninguém',
  orNobody: 'Se ninguém mostrou, deixe todos desligados.',
  topics: { points: 'Pontos', trumps: 'Trunfos restantes', voids: (suit) => `Sem ${suit}` },
  columns: { trick: 'Vaza', winner: 'Ganhou', points: 'Pontos N–S', trumps: 'Trunfos restantes' },
  level: (level) => `Nível ${level}`,
  stars: (stars, most) => `${stars} de ${most} estrelas`,
  searching: norm('Procurando um final…', 'À procura de um final…'),
  points: (ours, theirs) => `Nós ${ours}, eles ${theirs}`,
  goal: (games) =>
    ({
      2: 'Só uma carta chega aos 91 pontos.',
      1: 'Só uma carta ganha a mão.',
      0: `Só uma carta salva o empate ${norm('em', 'a')} 60.`,
    })[games] ?? 'Só uma carta impede que eles cheguem aos 91 pontos.',
  perfect: 'Todos veem todas as cartas e jogam sem erros.',
  ends: (card, points) => `${card} termina com ${counted(points, 'ponto')}.`,
  notThat: 'Não era essa.',
  line: 'O jogo perfeito a partir daqui',
  noMistakes: `Não há erros à espera. Ao rever uma mão terminada, ${norm('seus', 'os seus')} erros vêm para cá.`,
  waiting: (count) => `${count} à espera`,
  comesBack: 'Esta jogada vai voltar.',
  practise: norm('Treinar seus erros', 'Treinar os seus erros'),
}));
