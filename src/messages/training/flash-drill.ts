// Flash sums, alone and for a class.
import type { Language } from '../../core/language.ts';
import type { FlashProblem, FlashSettings } from '../../training/drills/flash.ts';
import type { Grade } from '../../training/drills/ladder.ts';
import { counted, type Catalog } from '../common/catalog.ts';
import { catalogOf, formatSeconds } from './drills.ts';

const en = {
  help: {
    digits: 'digits in each number, 1 to 5 (default 1)',
    count: 'numbers in each sum, 2 to 50 (default 5)',
    interval: 'milliseconds a number (default 1000)',
    subtraction: 'subtract too, never going below zero',
    carry: 'no carrying or borrowing',
    maxTotal: 'the most that the running total may reach',
    grade: 'take the exam of a grade, from 20-kyu to 1-kyu, then 1-dan to 20-dan',
  },
  useGrade: 'Use 20-kyu to 1-kyu, or 1-dan to 20-dan.',
  problem: (problem: FlashProblem): string =>
    problem.code === 'must-carry'
      ? `more than ${problem.most} numbers cannot be added without carrying. Use fewer, or allow subtraction or carrying.`
      : `even the smallest numbers reach ${problem.least}, which is over the maximum total. Raise it to ${problem.least} or more.`,
  sum: (count: number, digits: number) => `${count} numbers of ${counted(digits, 'digit')}`,
  units: { 10: 'whole tens', 11: '11, 22, 33…' },
  each: (seconds: string) => `${seconds} each`,
  withSubtraction: 'with subtraction',
  withoutCarrying: 'no carrying',
  upTo: (total: number) => `total up to ${total}`,
  replay: 'The numbers, with the running total:',
  passed: (grade: string) => `You passed ${grade}!`,
  failed: (grade: string, needed: number) => `${grade} takes ${needed} right out of 10.`,
  mode: 'Sums',
  free: 'My own settings',
  ladder: 'The 40 grades',
  ladderHelp: 'Modelled on the Japanese flash anzan exam: seven right of ten passes.',
  grade: 'Grade',
  best: (grade: string) => `Best grade passed: ${grade}.`,
  nextGrade: 'Next grade',
  digits: 'Digits',
  count: 'Numbers in a sum',
  pace: 'Time for each number',
  subtraction: 'Subtraction',
  noCarrying: 'No carrying',
  maxTotal: 'Maximum total',
  none: 'None',
  badTotal: 'use a whole number from 1 to 9999999, or leave it blank.',
  voice: 'The numbers are',
  voices: { seen: 'Shown', both: 'Shown and spoken', heard: 'Only spoken' },
  noVoice: 'This browser has no voice in your language to speak the numbers.',
  voiceFailed: 'The voice failed, so the numbers are shown instead.',
  minus: 'minus',
  forClass: 'For a class',
  classHelp: 'The projector, the link and the sheet all have the same sums.',
  exercise: (seed: number) => `Exercise ${seed}`,
  sums: 'Sums',
  otherSums: 'Draw other sums',
  redrawn: 'Other sums were drawn, with a new link.',
  project: 'Projector',
  sheet: 'Sheet and answer key',
  pupils: 'Link for the pupils',
  qr: 'QR code of the link',
  badLink: {
    damaged: 'This link is cut short or mistyped. Ask for it again.',
    'newer-version': 'This link comes from a newer Tento. Reload to update.',
  },
  fullScreen: 'Full screen',
  leave: 'Back to the exercise',
  reveal: 'Show the answer',
  repeat: 'Show it again',
  previous: 'Previous',
  restart: 'From the start',
  restarted: 'Back at the first sum.',
  answers: 'Answer key',
  print: 'Print',
  date: 'Date',
};

export const flashMessages: Catalog<typeof en> = catalogOf(en, (norm) => {
  const [usual, carry] = [norm('padrão:', 'por omissão,'), norm('vai-um', 'transporte')];
  const link = norm('Este link', 'Esta ligação');
  return {
    help: {
      digits: `algarismos de cada número, de 1 a 5 (${usual} 1)`,
      count: `números de cada soma, de 2 a 50 (${usual} 5)`,
      interval: `milissegundos por número (${usual} 1000)`,
      subtraction: 'também subtrai, sem nunca descer de zero',
      carry: `sem ${carry} nem empréstimo`,
      maxTotal: 'o máximo a que o total acumulado pode chegar',
      grade: 'faz o exame de um grau, de 20-kyu a 1-kyu e de 1-dan a 20-dan',
    },
    useGrade: 'Use de 20-kyu a 1-kyu, ou de 1-dan a 20-dan.',
    problem: (problem) =>
      problem.code === 'must-carry'
        ? `não é possível somar mais de ${problem.most} números sem ${carry}. Use menos, ou permita subtração ou ${carry}.`
        : `até os menores números chegam a ${problem.least}, o que passa do total máximo. Aumente-o para ${problem.least} ou mais.`,
    sum: (count, digits) => `${count} números de ${counted(digits, 'algarismo')}`,
    units: { 10: 'dezenas exatas', 11: '11, 22, 33…' },
    each: (seconds) => `${seconds} cada`,
    withSubtraction: 'com subtração',
    withoutCarrying: `sem ${carry}`,
    upTo: (total) => `total até ${total}`,
    replay: 'Os números, com o total acumulado:',
    passed: (grade) => `Passou no ${grade}!`,
    failed: (grade, needed) => `O ${grade} pede ${needed} ${norm('acertos', 'certas')} em 10.`,
    mode: 'Somas',
    free: norm('Do meu jeito', 'À minha medida'),
    ladder: 'Os 40 graus',
    ladderHelp: 'Inspirados no exame japonês de flash anzan: passa quem acerta sete em dez.',
    grade: 'Grau',
    best: (grade) => `Melhor grau alcançado: ${grade}.`,
    nextGrade: norm('Próximo grau', 'Grau seguinte'),
    digits: 'Algarismos',
    count: 'Números por soma',
    pace: 'Tempo por número',
    subtraction: 'Subtração',
    noCarrying: `Sem ${carry}`,
    maxTotal: 'Total máximo',
    none: 'Sem limite',
    badTotal: 'use um número inteiro de 1 a 9999999, ou deixe em branco.',
    voice: 'Os números são',
    voices: { seen: 'Mostrados', both: 'Mostrados e ditados', heard: 'Só ditados' },
    noVoice: 'Este navegador não tem uma voz em português para ditar os números.',
    voiceFailed: 'A voz falhou, por isso os números são mostrados.',
    minus: 'menos',
    forClass: 'Para uma turma',
    classHelp: `O projetor, ${norm('o link', 'a ligação')} e a folha têm as mesmas somas.`,
    exercise: (seed) => `Exercício ${seed}`,
    sums: 'Somas',
    otherSums: 'Sortear outras somas',
    redrawn: `Foram sorteadas outras somas, com ${norm('um novo link', 'uma nova ligação')}.`,
    project: 'Projetor',
    sheet: `Folha e ${norm('gabarito', 'soluções')}`,
    pupils: `${norm('Link', 'Ligação')} para os alunos`,
    qr: `Código QR ${norm('do link', 'da ligação')}`,
    badLink: {
      damaged: `${link} está ${norm('incompleto', 'incompleta')} ou tem um erro. Peça de novo.`,
      'newer-version': `${link} vem de um Tento mais recente. Recarregue para atualizar.`,
    },
    fullScreen: norm('Tela cheia', 'Ecrã inteiro'),
    leave: 'Voltar ao exercício',
    reveal: 'Mostrar a resposta',
    repeat: 'Mostrar de novo',
    previous: 'Anterior',
    restart: 'Do início',
    restarted: 'De volta à primeira soma.',
    answers: norm('Gabarito', 'Soluções'),
    print: 'Imprimir',
    date: 'Data',
  };
});

export function gradeName({ name }: Grade): string {
  return name.replace('-', '\u00a0');
}

/** `isTimed` is false on paper. */
export function describeFlash(settings: FlashSettings, language: Language, isTimed = true): string {
  const { digits, count, interval, subtraction, carrying, maxTotal, unit } = settings;
  const messages = flashMessages[language];
  const parts = [
    unit === 1 ? messages.sum(count, digits) : `${messages.sum(count, 2)} (${messages.units[unit]})`,
    isTimed && messages.each(formatSeconds(interval, language)),
    subtraction && messages.withSubtraction,
    !carrying && messages.withoutCarrying,
    maxTotal !== null && messages.upTo(maxTotal),
  ];
  return parts.filter(Boolean).join(' · ');
}
