// Problems with files, lines and amounts, whatever the program.
import type { AmountProblem } from '../../core/amount.ts';
import type { Catalog } from './catalog.ts';

type AmountMessages = Readonly<Record<AmountProblem, (text: string) => string>>;

const enAmounts: AmountMessages = {
  'not-a-number': (text) =>
    `${text === '' ? 'the amount is missing' : `"${text}" is not an amount`}. Use digits, as in 1500 or 1,500.`,
  negative: (text) => `${text} is negative. Type an amount without the minus sign.`,
  fractional: (text) => `${text} is not whole. Type an amount without cents.`,
  ambiguous: (text) => `${text} is ambiguous: the point may mark decimals or thousands. Use digits only.`,
  'bad-grouping': (text) => `${text} has a separator out of place. Write it as 1500, 1,500 or 1,500.00.`,
  'too-large': (text) => `${text} is too large. The limit is 1,000,000,000,000.`,
};

const en = {
  amount: enAmounts,
  atLine: (line: number, cause: string) => `line ${line}: ${cause}`,
  atColumn: (line: number, column: number, cause: string) => `line ${line}, column ${column}: ${cause}`,
  lineTooLong: 'this line is over 1 MiB and was refused. Split it into shorter lines.',
  howToLeave: 'To leave, type fim or press Ctrl-D.',
  cannotRead: (file: string, cause: string) => `cannot read "${file}": ${cause}.`,
  cannotWrite: (file: string, cause: string) => `cannot write to "${file}": ${cause}.`,
  fileErrors: {
    ENOENT: 'there is no such file or folder; check the name',
    EISDIR: 'it is a folder; name a file',
    EACCES: 'permission was denied',
    ENOSPC: 'the disk is full',
  },
};

function ptAmounts(type: string, cents: string): AmountMessages {
  return {
    'not-a-number': (text) =>
      `${text === '' ? 'falta a quantia' : `"${text}" não é uma quantia`}. Use algarismos, como em 1500 ou 1.500.`,
    negative: (text) => `${text} é negativo. ${type} uma quantia sem o sinal de menos.`,
    fractional: (text) => `${text} não é inteiro. ${type} uma quantia sem ${cents}.`,
    ambiguous: (text) => `${text} é ambíguo: a vírgula pode separar decimais ou milhares. Use só algarismos.`,
    'bad-grouping': (text) => `${text} tem um separador fora do lugar. Escreva como 1500, 1.500 ou 1.500,00.`,
    'too-large': (text) => `${text} passa do limite, que é 1.000.000.000.000.`,
  };
}

const pt = {
  atLine: (line: number, cause: string) => `linha ${line}: ${cause}`,
  atColumn: (line: number, column: number, cause: string) => `linha ${line}, coluna ${column}: ${cause}`,
  lineTooLong: 'esta linha passa de 1 MiB e foi recusada. Divida-a em linhas mais curtas.',
  cannotRead: (file: string, cause: string) => `não foi possível ler "${file}": ${cause}.`,
  cannotWrite: (file: string, cause: string) => `não foi possível escrever em "${file}": ${cause}.`,
};

export const inputMessages: Catalog<typeof en> = {
  en,
  'pt-BR': {
    ...pt,
    amount: ptAmounts('Digite', 'centavos'),
    howToLeave: 'Para sair, digite fim ou aperte Ctrl-D.',
    fileErrors: {
      ENOENT: 'o arquivo ou a pasta não existe; confira o nome',
      EISDIR: 'é uma pasta; informe um arquivo',
      EACCES: 'sem permissão',
      ENOSPC: 'o disco está cheio',
    },
  },
  'pt-PT': {
    ...pt,
    amount: ptAmounts('Escreva', 'cêntimos'),
    howToLeave: 'Para sair, escreva fim ou prima Ctrl-D.',
    fileErrors: {
      ENOENT: 'o ficheiro ou a pasta não existe; verifique o nome',
      EISDIR: 'é uma pasta; indique um ficheiro',
      EACCES: 'sem permissão',
      ENOSPC: 'o disco está cheio',
    },
  },
};
