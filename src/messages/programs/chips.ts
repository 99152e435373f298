import { counted, type Catalog } from '../common/catalog.ts';

const en = {
  chipsHelp: 'up to 12 chip values (default 1,5,10,20,50,100)',
  intro: (values: string) => `Type an amount to change it into the fewest chips of ${values}. -1 ends.`,
  total: (amount: number, total: number) => `${amount}: ${counted(total, 'chip')}`,
  valueRow: 'chip',
  countRow: 'count',
  cannotMake: (amount: number, values: string) =>
    `${amount} cannot be made with chips of ${values}. Try another amount or other chips.`,
  setProblems: {
    'no-chips': 'Give at least one value, as in 1,10,25.',
    'too-many-chips': 'Use at most 12 values.',
    'invalid-chip': 'Use whole values from 1 up, between commas, as in 1,10,25.',
    'too-hard': 'This set cannot be solved within a second and 100 MB. Use smaller or rounder values.',
  },
};

const pt = {
  total: (amount: number, total: number) => `${amount}: ${counted(total, 'ficha')}`,
  valueRow: 'ficha',
  countRow: 'quantas',
  cannotMake: (amount: number, values: string) =>
    `não é possível formar ${amount} com fichas de ${values}. Tente outra quantia ou outras fichas.`,
  setProblems: {
    'no-chips': 'Indique pelo menos um valor, como em 1,10,25.',
    'too-many-chips': 'Use no máximo 12 valores.',
    'invalid-chip': 'Use valores inteiros a partir de 1, separados por vírgulas, como em 1,10,25.',
    'too-hard': 'Este conjunto exige mais de um segundo ou de 100 MB. Use valores menores ou mais redondos.',
  },
};

export const chipsMessages: Catalog<typeof en> = {
  en,
  'pt-BR': {
    ...pt,
    chipsHelp: 'até 12 valores de ficha (padrão: 1,5,10,20,50,100)',
    intro: (values) => `Digite uma quantia para trocar pelo menor número de fichas de ${values}. -1 encerra.`,
  },
  'pt-PT': {
    ...pt,
    chipsHelp: 'até 12 valores de ficha (por omissão, 1,5,10,20,50,100)',
    intro: (values) =>
      `Escreva uma quantia para a trocar pelo menor número de fichas de ${values}. -1 termina.`,
  },
};
