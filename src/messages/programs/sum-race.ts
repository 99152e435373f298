import { isolated } from '../../core/bidi.ts';
import type { Language } from '../../core/language.ts';
import type { Racer } from '../../games/sum-race/setup.ts';
import type { Turn } from '../../games/sum-race/turn.ts';
import type { Catalog } from '../common/catalog.ts';

const en = {
  drillHelp: 'a drill of flash sums, with forty grades',
  obstaclesHelp: 'the five obstacles’ squares, such as 6,14,18,19,26',
  intervalHelp: 'milliseconds that each number stays (default 1000)',
  styleHelp: 'how the track is drawn: dash (default) or hash',
  namesHelp: 'the two players’ names, such as Ana,Rui',
  useObstacles: 'Use five different squares from 1 to 28, between commas.',
  useNames: 'Use two names with a comma between them.',
  title: 'The sum race',
  rules: (obstacle: string) =>
    `Add up the numbers in your head: a right sum rolls the die.\nAn obstacle (${obstacle}) sends you back three squares. First to the end wins.`,
  howToLeave: 'To leave, answer fim or press Ctrl-C.',
  player: (number: number) => `Player ${number}`,
  computer: (number: number) => `Bot ${number}`,
  onSquare: (square: number) => `square ${square}`,
  getReady: (name: string, count: number) => `${name}, get ready: ${count} numbers.`,
  turn: (name: string) => `${name}’s turn`,
  counter: (index: number, count: number) => `${index}/${count}`,
  askSum: 'What is the sum?',
  notASum: (text: string) => `"${text}" is not a sum. Type a whole number.`,
  moved: (name: string, die: number, square: number) =>
    `Right! ${name} rolls a ${die} and goes to square ${square}.`,
  setBack: (name: string, die: number, square: number) =>
    `Right! ${name} rolls a ${die}, hits an obstacle and falls back to square ${square}.`,
  wrong: (name: string, total: number) => `Wrong: the sum was ${total}. ${name} loses the turn.`,
  wins: (name: string) => `${name} wins the race!`,
};

const pt = {
  drillHelp: 'treino de somas relâmpago, com quarenta graus',
  obstaclesHelp: 'as casas dos cinco obstáculos, como 6,14,18,19,26',
  namesHelp: 'os nomes dos dois jogadores, como Ana,Rui',
  useObstacles: 'Use cinco casas diferentes, de 1 a 28, separadas por vírgulas.',
  useNames: 'Use dois nomes separados por uma vírgula.',
  title: 'Corrida da soma',
  player: (number: number) => `Jogador ${number}`,
  computer: (number: number) => `Robô ${number}`,
  onSquare: (square: number) => `casa ${square}`,
  getReady: (name: string, count: number) => `${name}, prepare-se: são ${count} números.`,
  turn: (name: string) => `Vez de ${name}`,
  counter: en.counter,
  askSum: 'Qual é a soma?',
  notASum: (text: string) => `"${text}" não é uma soma. Use um número inteiro.`,
  moved: (name: string, die: number, square: number) =>
    `Certo! ${name} tira ${die} no dado e vai para a casa ${square}.`,
  setBack: (name: string, die: number, square: number) =>
    `Certo! ${name} tira ${die} no dado, cai num obstáculo e recua para a casa ${square}.`,
  wrong: (name: string, total: number) => `Errado: a soma era ${total}. ${name} perde a vez.`,
  wins: (name: string) => `${name} venceu a corrida!`,
};

export const sumRaceMessages: Catalog<typeof en> = {
  en,
  'pt-BR': {
    ...pt,
    intervalHelp: 'milissegundos de cada número na tela (padrão: 1000)',
    styleHelp: 'desenho da pista: dash (padrão) ou hash',
    rules: (obstacle) =>
      `Some os números de cabeça: quem acerta joga o dado.\nUm obstáculo (${obstacle}) faz voltar três casas. Vence quem chegar primeiro.`,
    howToLeave: 'Para sair, responda fim ou aperte Ctrl-C.',
  },
  'pt-PT': {
    ...pt,
    intervalHelp: 'milissegundos de cada número no ecrã (por omissão, 1000)',
    styleHelp: 'desenho da pista: dash (por omissão) ou hash',
    rules: (obstacle) =>
      `Some os números de cabeça: quem acerta lança o dado.\nUm obstáculo (${obstacle}) faz recuar três casas. Ganha quem chegar primeiro.`,
    howToLeave: 'Para sair, responda fim ou prima Ctrl-C.',
  },
};

export function describeTurn(
  { total, die, square, hitObstacle }: Turn,
  name: string,
  language: Language,
): { text: string; tone: 'right' | 'set-back' | 'wrong' } {
  const messages = sumRaceMessages[language];
  if (die === null) return { text: messages.wrong(name, total), tone: 'wrong' };
  return hitObstacle
    ? { text: messages.setBack(name, die, square), tone: 'set-back' }
    : { text: messages.moved(name, die, square), tone: 'right' };
}

export function racerNames(racers: readonly Racer[], language: Language): string[] {
  const messages = sumRaceMessages[language];
  return racers.map(
    ({ name, computer }, index) =>
      isolated(name).trim() || (computer ? messages.computer : messages.player)(index + 1),
  );
}

/** A number to add. The minus sign is the long one, which is hard to miss in a flash. */
export function formatTerm(number: number): string {
  return String(number).replace('-', '−');
}
