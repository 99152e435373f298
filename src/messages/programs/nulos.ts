import type { Catalog } from '../common/catalog.ts';

const en = {
  valuesHelp: 'up to 32 numbers; without any, shows examples',
  legend: 'Bit i, counted from the right, is 1 when value i is not zero.',
  tryYourOwn: 'Try your own values: tento nulos 0 5 0 7',
  mask: (mask: number, bits: string) => `mask ${mask} (binary ${bits})`,
  notANumber: (place: number, text: string) =>
    `value ${place}, "${text}", is not a number that can be held. Separate values with spaces, as in 0 -5 2.5.`,
  tooMany: (count: number, limit: number) => `${count} values do not fit in the mask. Give at most ${limit}.`,
};

const pt: typeof en = {
  valuesHelp: 'até 32 números; sem nenhum, mostra exemplos',
  legend: 'O bit i, contado da direita, é 1 quando o valor i não é zero.',
  tryYourOwn: 'Experimente com outros valores: tento nulos 0 5 0 7',
  mask: (mask, bits) => `máscara ${mask} (binário ${bits})`,
  notANumber: (place, text) =>
    `o valor ${place}, "${text}", não é um número válido. Separe os valores com espaços, como em 0 -5 2,5.`,
  tooMany: (count, limit) => `${count} valores não cabem na máscara. Use no máximo ${limit}.`,
};

export const nulosMessages: Catalog<typeof en> = { en, 'pt-BR': pt, 'pt-PT': pt };
