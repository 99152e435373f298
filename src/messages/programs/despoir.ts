import { parseWhole } from '../../core/amount.ts';
import { isWholeIn } from '../../core/checks.ts';
import type { Language } from '../../core/language.ts';
import { fail, type Result } from '../../core/result.ts';
import { excerpt } from '../../core/text.ts';
import { BET } from '../../games/despoir/game.ts';
import { counted, type Catalog } from '../common/catalog.ts';
import { inputMessages } from '../common/input.ts';

const en = {
  oddsHelp: 'the exact odds of escaping with a constant bet',
  betHelp: 'the bet in every game, 1 to 50000',
  intro:
    'You board owing 100,000. Reach +1,000,000 to escape; at -1,000,000 you are lost.\nEach game gives you 3 stars and two each of rock, paper and scissors. A win takes a star, a loss gives one.\nAt its end you win one bet for each star above 3, or lose one for each below.',
  cards: { rock: 'rock', paper: 'paper', scissors: 'scissors' },
  balance: (balance: string) => `Balance: ${balance}`,
  askBet: 'How much do you bet, from 1 to 50,000?',
  betOutOfRange: (text: string) => `the bet cannot be ${text}. Bet from 1 to 50,000.`,
  stars: (count: number) => counted(count, 'star'),
  askCard: 'Which card do you play?',
  unknownCard: (text: string) => `"${text}" is not a card. Type rock, paper or scissors.`,
  spentCard: (card: string, left: string) => `you have no ${card} left. Play one of: ${left}.`,
  round: (mine: string, theirs: string) => `Your ${mine} against ${theirs}:`,
  won: 'you take a star.',
  lost: 'you lose a star.',
  tied: 'a tie.',
  gameOver: (stars: string, change: string) => `The game ends with ${stars}: ${change}.`,
  escaped: 'You have escaped from the ship!',
  ruined: 'The debt has won: your voyage is over.',
  odds: (bet: string, percent: string, games: string) =>
    `Always betting ${bet}, the chance of escape is ${percent}%, and the voyage lasts ${games} games on average.`,
};

const PT_RULES =
  'Cada jogo dá 3 estrelas, duas pedras, dois papéis e duas tesouras. Quem vence tira uma estrela do outro.\nNo fim, ganha uma aposta por estrela acima de 3, ou perde uma por estrela abaixo.';

const pt = {
  betHelp: 'a aposta de todos os jogos, de 1 a 50000',
  cards: { rock: 'pedra', paper: 'papel', scissors: 'tesoura' },
  balance: (balance: string) => `Saldo: ${balance}`,
  stars: (count: number) => counted(count, 'estrela'),
  unknownCard: (text: string) => `"${text}" não é uma carta. Jogue pedra, papel ou tesoura.`,
  spentCard: (card: string, left: string) => `as cartas de ${card} acabaram. Ainda pode jogar: ${left}.`,
  tied: 'empate.',
  gameOver: (stars: string, change: string) => `O jogo termina com ${stars}: ${change}.`,
  ruined: 'A dívida venceu: a sua viagem acabou.',
};

export const despoirMessages: Catalog<typeof en> = {
  en,
  'pt-BR': {
    ...pt,
    oddsHelp: 'a chance exata de escapar com uma aposta fixa',
    intro: `Você embarca devendo 100.000. Chegue a +1.000.000 para escapar; em -1.000.000, está perdido.\n${PT_RULES}`,
    askBet: 'Quanto você aposta, de 1 a 50.000?',
    betOutOfRange: (text) => `a aposta não pode ser ${text}. Aposte de 1 a 50.000.`,
    askCard: 'Qual carta você joga?',
    round: (mine, theirs) => `Você jogou ${mine} contra ${theirs}:`,
    won: 'ganhou uma estrela.',
    lost: 'perdeu uma estrela.',
    escaped: 'Você escapou do navio!',
    odds: (bet, percent, games) =>
      `Apostando sempre ${bet}, a chance de escapar é de ${percent}%, e a viagem dura em média ${games} jogos.`,
  },
  'pt-PT': {
    ...pt,
    oddsHelp: 'a probabilidade exata de escapar com uma aposta fixa',
    intro: `Embarca a dever 100 000. Chegue a +1 000 000 para escapar; em -1 000 000, está perdido.\n${PT_RULES}`,
    askBet: 'Quanto aposta, de 1 a 50 000?',
    betOutOfRange: (text) => `a aposta não pode ser ${text}. Aposte de 1 a 50 000.`,
    askCard: 'Que carta joga?',
    round: (mine, theirs) => `Jogou ${mine} contra ${theirs}:`,
    won: 'ganhou uma estrela.',
    lost: 'perdeu uma estrela.',
    escaped: 'Conseguiu escapar do navio!',
    odds: (bet, percent, games) =>
      `A apostar sempre ${bet}, a probabilidade de escapar é de ${percent}%, e a viagem dura em média ${games} jogos.`,
  },
};

/** A typed bet, or why it cannot be one. */
export function readBet(text: string, language: Language): Result<number, string> {
  const bet = parseWhole(text, language);
  if (!bet.ok) return fail(inputMessages[language].amount[bet.problem](excerpt(text)));
  return isWholeIn(bet.value, BET) ? bet : fail(despoirMessages[language].betOutOfRange(excerpt(text)));
}
