// What all the drills share, in the terminal and in the page.
import { decimalMark, type Language } from '../../core/language.ts';
import { counted, type Catalog } from '../common/catalog.ts';

/** Picks Brazil's word or Portugal's. */
export type Norm = (brazil: string, portugal: string) => string;

export function catalogOf<Messages>(
  en: Messages,
  portuguese: (norm: Norm) => NoInfer<Messages>,
): Catalog<Messages> {
  return { en, 'pt-BR': portuguese((brazil) => brazil), 'pt-PT': portuguese((_, portugal) => portugal) };
}

/** With two decimals at most. */
export function formatSeconds(milliseconds: number, language: Language): string {
  const seconds =
    milliseconds < 10_000 ? Math.round(milliseconds / 10) / 100 : Math.round(milliseconds / 100) / 10;
  return `${String(seconds).replace('.', decimalMark(language))}\u00a0s`;
}

const en = {
  roundsHelp: (rounds: number) => `how many rounds, 1 to 100 (default ${rounds})`,
  cardIntervalHelp: 'milliseconds a card (default 1200)',
  round: (number: number, rounds: number) => `Round ${number} of ${rounds}`,
  right: 'Right!',
  wrong: (answer: string, given: string) => `It was ${answer}, not ${given}.`,
  score: (right: number, answers: number) => `${right} right out of ${answers}`,
  took: (seconds: string) => `That took ${seconds}.`,
  notANumber: (text: string) => `"${text}" is not a number. Answer with digits.`,
  pressEnter: 'Press Enter to go on.',
  anyKey: 'Press the space bar for each card.',
  fast: 'This flashes more than three times a second, which can set off a seizure in people with photosensitive epilepsy. The flashing area is kept small.',
  acceptFast: 'I understand, go on',
  names: {
    flash: 'Flash sums',
    cards: 'Single cards',
    pairs: 'Pairs',
    table: 'Table rounds',
    deck: 'Count down a deck',
    'true-count': 'True count',
    memory: 'Sueca memory',
    puzzle: 'Sueca endings',
    mistake: 'Your mistakes',
  },
  counting: 'Card counting',
  progress: 'Progress',
  blurbs: {
    flash: 'Add numbers as they flash by. Forty grades, and tools for a class.',
    counting: 'Seven blackjack systems, from single cards to the true count.',
    memory: 'Watch the tricks. Keep the points, the trumps and the voids.',
    puzzle: 'Four open hands, and only one card will do.',
    skill: 'Points lost a deal, with the luck taken out, and the habits that cost most.',
    mistake: (count: number) =>
      count === 0
        ? 'Review a deal, and its mistakes come back here.'
        : `${counted(count, 'card')} from your reviewed deals to choose again.`,
    progress: 'Accuracy and pace over time. Profiles, export and backup.',
  },
  all: 'All drills',
  start: 'Start',
  go: 'Show',
  next: 'Next',
  finish: 'See the score',
  again: 'Again',
  stop: 'Stop',
  stopped: 'Drill stopped.',
  voided: 'The round was interrupted, so that did not count.',
  change: 'Settings',
  more: 'More settings',
  cardPace: 'Time for each card',
  adapts: 'Adapt the pace to me',
  adaptsHelp: 'Quicker after a hit and slower after a miss, to hold about 80% right.',
  paceNow: (seconds: string) => `Your pace is now ${seconds}.`,
};

export const drillMessages: Catalog<typeof en> = catalogOf(en, (norm) => ({
  roundsHelp: (rounds) =>
    `número de ${norm('rodadas', 'rondas')}, de 1 a 100 (${norm('padrão:', 'por omissão,')} ${rounds})`,
  cardIntervalHelp: `milissegundos por carta (${norm('padrão:', 'por omissão,')} 1200)`,
  round: (number, rounds) => `${norm('Rodada', 'Ronda')} ${number} de ${rounds}`,
  right: 'Certo!',
  wrong: (answer, given) => `Era ${answer}, e não ${given}.`,
  score: (right, answers) => `${counted(right, norm('acerto', 'certa'))} em ${answers}`,
  took: (seconds) => `Demorou ${seconds}.`,
  notANumber: (text) => `"${text}" não é um número. Responda com algarismos.`,
  pressEnter: `${norm('Aperte', 'Prima')} Enter para continuar.`,
  anyKey: `${norm('Aperte', 'Prima')} a barra de ${norm('espaço', 'espaços')} a cada carta.`,
  fast: 'Isto pisca mais de três vezes por segundo, o que pode provocar uma crise em pessoas com epilepsia fotossensível. A área que pisca fica pequena.',
  acceptFast: `${norm('Entendi', 'Compreendi')}, continuar`,
  names: {
    flash: 'Somas relâmpago',
    cards: 'Carta a carta',
    pairs: 'Pares',
    table: `${norm('Rodadas', 'Rondas')} de mesa`,
    deck: 'Baralho inteiro',
    'true-count': 'Contagem real',
    memory: 'Memória na Sueca',
    puzzle: 'Finais de Sueca',
    mistake: norm('Seus erros', 'Os seus erros'),
  },
  counting: 'Contagem de cartas',
  progress: 'Progresso',
  blurbs: {
    flash: 'Some os números que passam num instante. Quarenta graus, e material para a turma.',
    counting: 'Sete sistemas de vinte-e-um, da carta a carta à contagem real.',
    memory: 'Veja as vazas. Guarde os pontos, os trunfos e quem não tem um naipe.',
    puzzle: 'Quatro mãos abertas, e só uma carta serve.',
    skill: 'Os pontos perdidos por mão, sem contar a sorte, e os hábitos que mais custam.',
    mistake: (count) =>
      count === 0
        ? 'Reveja uma mão, e os erros voltam aqui.'
        : `${counted(count, 'jogada')} das mãos revistas para tentar de novo.`,
    progress: `Acerto e ritmo ao longo do tempo. Perfis, exportação e ${norm('backup', 'cópia de segurança')}.`,
  },
  all: 'Ver todos',
  start: 'Começar',
  go: 'Mostrar',
  next: norm('Próxima', 'Seguinte'),
  finish: 'Ver o resultado',
  again: 'Outra vez',
  stop: 'Parar',
  stopped: 'Treino parado.',
  voided: `A ${norm('rodada', 'ronda')} foi interrompida, por isso não contou.`,
  change: 'Opções',
  more: 'Mais opções',
  cardPace: 'Tempo por carta',
  adapts: 'Adaptar o ritmo a mim',
  adaptsHelp: `Acelera com um acerto e ${norm('desacelera', 'abranda')} com um erro, para manter cerca de 80% de acerto.`,
  paceNow: (seconds) => `O ritmo agora é de ${seconds}.`,
}));
