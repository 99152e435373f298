import type { Catalog } from '../common/catalog.ts';

const en = {
  encipherHelp: 'encipher a text',
  decipherHelp: 'decipher a text; without --shift, find the shift',
  binaryHelp: 'convert a decimal number to binary',
  decimalHelp: 'convert a binary number to decimal',
  shiftHelp: 'places to shift: any whole number',
  intro:
    'Three right answers get you into the casino. The cipher shifts every character but the space along the ASCII table, from ! to ~. Each message begins "Bem-vindo " and ends "Boa sorte!".',
  visitor: (number: number) => `Visitor ${number}`,
  questions: {
    cipher: (shown: string) => `Decipher this message: ${shown}`,
    'to-binary': (shown: string) => `Write in binary: ${shown}`,
    'to-decimal': (shown: string) => `Write in decimal: ${shown}`,
  },
  admitted: 'Three right answers. Come in!',
  refused: (answer: string) => `No entry. The answer was: ${answer}`,
  problems: {
    blank: (_text: string) => 'the answer is empty. Type it first.',
    'not-binary': (text: string) => `"${text}" is not binary. Use only 0 and 1.`,
    'not-decimal': (text: string) => `"${text}" is not a whole number from 0 up. Use only the digits 0 to 9.`,
    'too-many-bits': (text: string) => `"${text}" is over the limit of 4096 bits.`,
  },
  noShiftFits: 'no shift reveals "Bem-vindo" or "Boa sorte!" in this text. Give one with --shift.',
};

const pt: typeof en = {
  encipherHelp: 'cifra um texto',
  decipherHelp: 'decifra um texto; sem --shift, descobre o deslocamento',
  binaryHelp: 'converte um número decimal em binário',
  decimalHelp: 'converte um número binário em decimal',
  shiftHelp: 'deslocamento: qualquer número inteiro',
  intro:
    'Só entra quem der três respostas certas. A cifra desloca todos os caracteres, menos o espaço, na tabela ASCII, de ! a ~. Cada mensagem começa com "Bem-vindo " e termina com "Boa sorte!".',
  visitor: (number) => `Visitante ${number}`,
  questions: {
    cipher: (shown) => `Decifre esta mensagem: ${shown}`,
    'to-binary': (shown) => `Escreva em binário: ${shown}`,
    'to-decimal': (shown) => `Escreva em decimal: ${shown}`,
  },
  admitted: 'Três respostas certas. Pode entrar!',
  refused: (answer) => `Entrada recusada. A resposta era: ${answer}`,
  problems: {
    blank: () => 'a resposta está vazia. Escreva-a primeiro.',
    'not-binary': (text) => `"${text}" não é binário. Use só 0 e 1.`,
    'not-decimal': (text) =>
      `"${text}" não é um número inteiro a partir de 0. Use só os algarismos de 0 a 9.`,
    'too-many-bits': (text) => `"${text}" passa do limite de 4096 bits.`,
  },
  noShiftFits: 'nenhum deslocamento revela "Bem-vindo" ou "Boa sorte!" neste texto. Indique um com --shift.',
};

export const trialsMessages: Catalog<typeof en> = { en, 'pt-BR': pt, 'pt-PT': pt };
