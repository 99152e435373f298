import type { Language } from '../../core/language.ts';
import { ranksByTag, type System } from '../../games/blackjack/systems.ts';
import { counted, formatSigned, type Catalog } from '../common/catalog.ts';

export const SYSTEM_NAMES: Readonly<Record<System, string>> = {
  'hi-lo': 'Hi-Lo',
  ko: 'KO',
  'hi-opt-1': 'Hi-Opt I',
  'hi-opt-2': 'Hi-Opt II',
  'omega-2': 'Omega II',
  zen: 'Zen',
  halves: 'Halves',
};

const en = {
  drillHelp: 'drills of counting, in seven systems',
  systemHelp: 'hi-lo (default), ko, hi-opt-1, hi-opt-2, omega-2, zen or halves',
  decksHelp: 'decks in the shoe, 1 to 8 (default 1)',
  countHelp: 'count the cards that you type, line by line',
  intro:
    'Hi-Lo count: 2 to 6 are +1; 7, 8 and 9 are 0; 10, J, Q, K and A are -1.\nGive the count of each round.',
  countIntro: (system: string) => `Type cards, such as 2 K♠ 10c, to get their ${system} count.`,
  players: 'Players',
  dealer: 'Dealer',
  question: 'What is this round’s count?',
  notACount: (text: string) => `"${text}" is not a count. Type a whole number, such as 2, 0 or -3.`,
  right: 'Right!',
  wrong: (count: string) => `Wrong: the count was ${count}.`,
  groups: { low: 'low', neutral: 'neutral', high: 'high' },
  count: (count: string) => `Count: ${count}.`,
  running: (count: string) => `Running count: ${count}.`,
  favourable: (trueCount: string) => `The shoe favours the player: the true count is ${trueCount}.`,
  shuffle: 'Too few cards are left. The shoe is reshuffled and the count goes back to 0.',
  score: (correct: number, rounds: number) => `Score: ${correct} right in ${counted(rounds, 'round')}.`,
  unknownCard: (text: string) =>
    `"${text}" is not a card, so the line was not counted. Use 2 to 10, T, J, Q, K or A, with or without a suit.`,
};

const pt = {
  drillHelp: 'treinos de contagem, em sete sistemas',
  players: 'Jogadores',
  dealer: 'Banca',
  notACount: (text: string) => `"${text}" não é uma contagem. Use um número inteiro, como 2, 0 ou -3.`,
  right: 'Certo!',
  wrong: (count: string) => `Errado: a contagem era ${count}.`,
  groups: { low: 'baixas', neutral: 'neutras', high: 'altas' },
  count: (count: string) => `Contagem: ${count}.`,
  running: (count: string) => `Contagem acumulada: ${count}.`,
  favourable: (trueCount: string) =>
    `As cartas que restam favorecem o jogador: a contagem real é ${trueCount}.`,
  unknownCard: (text: string) =>
    `"${text}" não é uma carta, e a linha não foi contada. Use 2 a 10, T, J, Q, K ou A, com ou sem naipe.`,
};

const PT_TAGS = 'Contagem Hi-Lo: 2 a 6 valem +1; 7, 8 e 9 valem 0; 10, J, Q, K e A valem -1.';

export const blackjackMessages: Catalog<typeof en> = {
  en,
  'pt-BR': {
    ...pt,
    decksHelp: 'número de baralhos, de 1 a 8 (padrão: 1)',
    countHelp: 'conta as cartas digitadas, linha por linha',
    intro: `${PT_TAGS}\nDiga a contagem de cada rodada.`,
    systemHelp: 'hi-lo (padrão), ko, hi-opt-1, hi-opt-2, omega-2, zen ou halves',
    countIntro: (system) => `Digite cartas, como 2 K♠ 10c, para ver a contagem ${system}.`,
    question: 'Qual é a contagem desta rodada?',
    shuffle: 'Sobraram poucas cartas. A banca embaralha de novo e a contagem volta a 0.',
    score: (correct, rounds) => `Placar: ${counted(correct, 'acerto')} em ${counted(rounds, 'rodada')}.`,
  },
  'pt-PT': {
    ...pt,
    decksHelp: 'número de baralhos, de 1 a 8 (por omissão, 1)',
    countHelp: 'conta as cartas escritas, linha a linha',
    intro: `${PT_TAGS}\nDiga a contagem de cada ronda.`,
    systemHelp: 'hi-lo (por omissão), ko, hi-opt-1, hi-opt-2, omega-2, zen ou halves',
    countIntro: (system) => `Escreva cartas, como 2 K♠ 10c, para ver a contagem ${system}.`,
    question: 'Qual é a contagem desta ronda?',
    shuffle: 'Restam poucas cartas. A banca volta a baralhar e a contagem recomeça em 0.',
    score: (correct, rounds) => `Resultado: ${counted(correct, 'certa')} em ${counted(rounds, 'ronda')}.`,
  },
};

/** `+3`, `0` or `-1.5`. */
export function formatCount(count: number, language: Language): string {
  return formatSigned(count, language, Number.isInteger(count) ? 0 : 1);
}

export function describeSystem(system: System, language: Language): string {
  const tags = ranksByTag(system).map(
    ({ tag, ranks }) => `${formatCount(tag, language).padStart(4)}  ${ranks.join(' ')}`,
  );
  return [SYSTEM_NAMES[system], ...tags].join('\n');
}
