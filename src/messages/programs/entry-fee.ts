import type { Language } from '../../core/language.ts';
import { excerpt } from '../../core/text.ts';
import type { EntryProblem } from '../../games/entry-fee/index.ts';
import { counted, type Catalog } from '../common/catalog.ts';
import { inputMessages } from '../common/input.ts';

type ProblemMessages = Readonly<Record<EntryProblem['code'], (text: string) => string>>;

const enProblems: ProblemMessages = {
  ...inputMessages.en.amount,
  'missing-name': (text) => `"${text}" has no name. Write NAME AMOUNT, as in Ana 100.`,
  'missing-amount': (text) =>
    `"${text}" has no amount. Write NAME AMOUNT or NAME AMOUNT RATE, as in Ana 100 7.`,
  'number-in-name': (text) =>
    `the number ${text} falls inside the name. Only the amount and the rate are numbers, and they end the line.`,
  'zero-amount': (text) => `the amount cannot be ${text}. Use 1 or more.`,
  'invalid-rate': (text) => `the rate cannot be ${text}. Use a whole number from 1 to 100.`,
  'comma-separated': (text) =>
    `in "${text}" a comma may separate fields or digits. Separate fields with spaces or semicolons.`,
};

const en = {
  intro: 'Type NAME AMOUNT, or NAME AMOUNT RATE for a rate other than 5%.',
  fee: (name: string, amount: string, fee: string) =>
    `${name} came in with ${amount} and must pay ${fee} to play.`,
  problems: enProblems,
  noSpaces: 'Put no spaces inside the amount.',
  screen: {
    name: 'Name',
    amount: 'Amount',
    rate: 'Rate (%)',
    add: 'Add',
    remove: (name: string) => `Remove ${name}`,
    removed: (name: string) => `${name} was removed.`,
    added: (count: number) => `${counted(count, 'person', 'people')} added.`,
    total: 'Total of fees',
    empty: 'Nobody has come in yet.',
    blankName: 'the name is missing.',
  },
};

function portuguese(type: string, amountProblems: typeof inputMessages.en.amount): typeof en {
  return {
    intro: `${type} NOME QUANTIA, ou NOME QUANTIA TAXA para uma taxa diferente de 5%.`,
    // Scripts rely on this sentence to the letter.
    fee: (name, amount, fee) => `${name} entrou com uma quantia de ${amount} e deve pagar ${fee} para jogar.`,
    noSpaces: 'Não ponha espaços dentro da quantia.',
    screen: {
      name: 'Nome',
      amount: 'Quantia',
      rate: 'Taxa (%)',
      add: 'Adicionar',
      remove: (name) => `Remover ${name}`,
      removed: (name) => `${name} saiu da lista.`,
      added: (count) => `${count === 1 ? 'Entrou' : 'Entraram'} ${counted(count, 'pessoa')}.`,
      total: 'Total das taxas',
      empty: 'Ainda não entrou ninguém.',
      blankName: 'falta o nome.',
    },
    problems: {
      ...amountProblems,
      'missing-name': (text) => `falta o nome em "${text}". ${type} NOME QUANTIA, como em Ana 100.`,
      'missing-amount': (text) =>
        `falta a quantia em "${text}". ${type} NOME QUANTIA ou NOME QUANTIA TAXA, como em Ana 100 7.`,
      'number-in-name': (text) =>
        `o número ${text} ficou dentro do nome. Só a quantia e a taxa são números, e vêm no fim da linha.`,
      'zero-amount': (text) => `a quantia não pode ser ${text}. Use 1 ou mais.`,
      'invalid-rate': (text) => `a taxa não pode ser ${text}. Use um número inteiro de 1 a 100.`,
      'comma-separated': (text) =>
        `em "${text}" a vírgula pode separar campos ou decimais. Separe os campos com espaço ou ponto e vírgula.`,
    },
  };
}

export const entryFeeMessages: Catalog<typeof en> = {
  en,
  'pt-BR': portuguese('Digite', inputMessages['pt-BR'].amount),
  'pt-PT': portuguese('Escreva', inputMessages['pt-PT'].amount),
};

/** For a line, in which `Ana 1 500` has a rate of 500. A field of its own needs only `problems`. */
export function describeEntryProblem({ code, text }: EntryProblem, language: Language): string {
  const { problems, noSpaces } = entryFeeMessages[language];
  return (
    problems[code](excerpt(text)) + (code === 'invalid-rate' && /^\d{3}$/.test(text) ? ` ${noSpaces}` : '')
  );
}
