// Help and messages that only the Sueca commands use.
import { counted, type Catalog } from '../common/catalog.ts';

const en = {
  help: {
    level: (fallback: number) => `strength, from 1 to 4 (default ${fallback})`,
    rules: (fallback: string) => `portugal or brasil (default ${fallback})`,
    bandeira: 'a bandeira is all the tricks or all the points: tricks, points',
    tie: 'after a 60–60: nobody, one-more or double',
    target: 'games that win the match, 1 to 20',
    redeal: 'let a poor hand ask for a new deal',
    noRedeal: 'never deal again',
    direction: 'play goes anticlockwise or clockwise',
    name: 'your name',
    save: 'save the match here after every card',
    resume: 'go on with a saved match',
    pace: 'milliseconds between the bots’ cards (default 700)',
    threads: (fallback: number) => `threads to use (default ${fallback})`,
    cards: 'also give the value of every legal card',
    record: 'a saved match',
    deal: 'review only this deal',
    askedCards: 'the cards to ask about, such as 7H (default: all the bots’)',
    askedDeal: 'the deal to ask about (default: the last one finished)',
    botCommand: 'a command that speaks the bot protocol',
    deals: 'deals, each played twice (default 100)',
    timeout: 'milliseconds that a bot has for a card (default 5000)',
  },
  keys: '←/→ and Enter, or type a card · ? hint · fim or Ctrl-C leaves',
  intro: 'Type a card such as 7H (S ♠, H ♥, D ♦, C ♣), "hint", or "last" for the last trick.',
  pressEnter: 'Press Enter to go on.',
  savedAt: (file: string) => `The match is saved in ${file}`,
  toResume: 'To go on:',
  toReview: 'To review it:',
  toAskWhy: 'To ask why a bot played a card:',
  keptAs: (file: string, copy: string) => `"${file}" already existed, and was kept as "${copy}".`,
  solverIntro: 'Type a position: HAND/HAND/HAND/HAND TRUMP LEADER, as in A.../7.../K.../.2.. H 0.',
  botIntro: 'Type SEAT DEALER TRUMP HAND PLAYED, as in 1 3 7H K.4.76.A7KJQ5 AS.',
  solving: (line: number, low: number, high: number) => `line ${line}: between ${low} and ${high} points`,
  reviewing: 'solving with open hands',
  playing: (done: number, deals: number) => `deal ${done} of ${deals}`,
  cancel: 'Ctrl-C cancels',
  noCards: 'no cards were recorded.',
  noSuchDeal: (count: number) => `The record has ${counted(count, 'deal')}.`,
  noFinishedDeal: 'No deal of this record was played to its end. Name one with --deal.',
  notPlayed: (card: string) => `${card} has not been played.`,
  noBotsCard: 'no bot played a card. Name the cards to ask about, such as 7H.',
  columns: { cost: 'exact cost', fair: 'expected cost' },
  faults: {
    timeout: (_reply: string) => 'did not answer in time',
    died: (_reply: string) => 'stopped running',
    illegal: (reply: string) => `answered "${reply}", which is not a legal card`,
  },
  fault: (deal: number, bot: string, cause: string, line: string) =>
    `deal ${deal}: bot ${bot} ${cause}; a random card was played for it. It was asked: ${line}`,
  gaveUp: (bot: string, count: number) =>
    `bot ${bot} failed ${count} times in a row, so the match was stopped.`,
  arenaScore: (deals: number, points: string, games: string) =>
    `Over ${counted(deals, 'duplicate deal')}, A takes ${points} of the 120 points and nets ${games} games a deal (95% intervals).`,
  arenaBot: (bot: string, milliseconds: string, faults: number) =>
    `${bot}: ${milliseconds} ms a card, ${counted(faults, 'fault')}.`,
};

type Words = Readonly<Record<'byDefault' | 'type' | 'press' | 'save' | 'saved' | 'solving', string>>;

function portuguese({ byDefault, type, press, save, saved, solving }: Words): typeof en {
  return {
    help: {
      level: (fallback) => `força, de 1 a 4 (${byDefault} ${fallback})`,
      rules: (fallback) => `portugal ou brasil (${byDefault} ${fallback})`,
      bandeira: 'bandeira por vazas (tricks) ou por pontos (points)',
      tie: 'depois de 60 a 60: nada (nobody), mais um jogo (one-more) ou o dobro (double)',
      target: 'jogos para ganhar a partida, de 1 a 20',
      redeal: 'uma mão fraca pode pedir novas cartas',
      noRedeal: 'ninguém pode pedir novas cartas',
      direction: 'sentido anti-horário (anticlockwise) ou horário (clockwise)',
      name: 'o seu nome',
      save: `${save} a partida aqui depois de cada carta`,
      resume: `continua uma partida ${saved}`,
      pace: `milissegundos entre as cartas dos robôs (${byDefault} 700)`,
      threads: (fallback) => `número de threads (${byDefault} ${fallback})`,
      cards: 'dá também o valor de cada carta possível',
      record: `uma partida ${saved}`,
      deal: 'revê só esta mão',
      askedCards: `as cartas a explicar, como 7H (${byDefault} todas as dos robôs)`,
      askedDeal: `a mão a explicar (${byDefault} a última terminada)`,
      botCommand: 'um comando que fale o protocolo dos robôs',
      deals: `número de mãos, cada uma jogada duas vezes (${byDefault} 100)`,
      timeout: `milissegundos que um robô tem por carta (${byDefault} 5000)`,
    },
    keys: `←/→ e Enter, ou ${type.toLowerCase()} a carta · ? dica · fim ou Ctrl-C sai`,
    intro: `${type} uma carta, como 7H (S ♠, H ♥, D ♦, C ♣), "dica", ou "última" para ver a última vaza.`,
    pressEnter: `${press} Enter para continuar.`,
    savedAt: (file) => `A partida está ${saved} em ${file}`,
    toResume: 'Para continuar:',
    toReview: 'Para rever:',
    toAskWhy: 'Para saber a razão das cartas dos robôs:',
    keptAs: (file, copy) => `"${file}" já existia e foi mantido como "${copy}".`,
    solverIntro: `${type} uma posição: MÃO/MÃO/MÃO/MÃO TRUNFO QUEM_PUXA, como em A.../7.../K.../.2.. H 0.`,
    botIntro: `${type} LUGAR QUEM_DEU TRUNFO MÃO JOGADAS, como em 1 3 7H K.4.76.A7KJQ5 AS.`,
    solving: (line, low, high) => `linha ${line}: entre ${low} e ${high} pontos`,
    reviewing: `${solving} com as cartas à vista`,
    playing: (done, deals) => `mão ${done} de ${deals}`,
    cancel: 'Ctrl-C cancela',
    noCards: 'não há cartas anotadas.',
    noSuchDeal: (count) => `A partida tem ${counted(count, 'mão')}.`,
    noFinishedDeal: 'Nenhuma mão desta partida chegou ao fim. Indique uma com --deal.',
    notPlayed: (card) => `a carta ${card} não foi jogada.`,
    noBotsCard: 'nenhum robô jogou. Indique as cartas a explicar, como 7H.',
    columns: { cost: 'custo exato', fair: 'custo esperado' },
    faults: {
      timeout: () => 'não respondeu a tempo',
      died: () => 'parou de funcionar',
      illegal: (reply) => `respondeu "${reply}", que não é uma carta permitida`,
    },
    fault: (deal, bot, cause, line) =>
      `mão ${deal}: o robô ${bot} ${cause}; foi jogada uma carta ao acaso. A pergunta era: ${line}`,
    gaveUp: (bot, count) => `o robô ${bot} falhou ${count} vezes seguidas, e o confronto foi interrompido.`,
    arenaScore: (deals, points, games) =>
      `Em ${counted(deals, 'mão duplicada', 'mãos duplicadas')}, A faz ${points} dos 120 pontos, com saldo de ${games} jogos por mão (intervalos de 95%).`,
    arenaBot: (bot, milliseconds, faults) =>
      `${bot}: ${milliseconds} ms por carta, ${counted(faults, 'falha')}.`,
  };
}

export const suecaCommandMessages: Catalog<typeof en> = {
  en,
  'pt-BR': portuguese({
    byDefault: 'padrão:',
    type: 'Digite',
    press: 'Aperte',
    save: 'salva',
    saved: 'salva',
    solving: 'resolvendo',
  }),
  'pt-PT': portuguese({
    byDefault: 'por omissão,',
    type: 'Escreva',
    press: 'Prima',
    save: 'guarda',
    saved: 'guardada',
    solving: 'a resolver',
  }),
};
