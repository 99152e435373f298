// What the reader of lists and sheets understood, left out or could not open.
import type { Language } from '../../core/language.ts';
import type { FileProblem } from '../../core/sheet/file.ts';
import { isLeftOut, type Doubt, type Listed, type Reason } from '../../core/sheet/listed.ts';
import { cleanCell } from '../../core/sheet/rows.ts';
import { excerpt } from '../../core/text.ts';
import { counted, type Catalog } from './catalog.ts';

const enNotes: Readonly<Record<Reason | Doubt, string>> = {
  title: 'it looks like a title',
  heading: 'it is a heading',
  total: 'it is a total',
  remark: 'it looks like a remark',
  'empty-slot': 'the place is empty',
  struck: 'it is struck out',
  reserve: 'it is among the reserves',
  bye: 'it is a bye',
  'unread-columns':
    'other columns have text too. If that is wrong, add a header with Pair, or Player 1 and Player 2',
  'half-pair': 'the other player’s cell is empty',
  'may-be-title': 'it is unlike the pairs below it. If it is a title, take it out',
  'amount-and-rate': 'the last number was taken for the rate. For thousands, leave out the space',
};

const enFiles: Readonly<Record<FileProblem, string>> = {
  'too-large': 'the file is over 10 MB.',
  binary: 'the file is binary or damaged. Use text, CSV or .xlsx.',
  'other-workbook': 'the spreadsheet is of another kind, or has a password. Save it as .xlsx or CSV.',
  'large-workbook':
    'the workbook is too large: the limits are 20 MB unpacked and 5 million cells. Save the sheet as CSV.',
};

const en = {
  notes: enNotes,
  files: enFiles,
  leftOut: (line: string, why: string) => `"${line}" was left out: ${why}.`,
  readAs: (entry: string, why: string) => `read as "${entry}": ${why}.`,
  otherSheets: (names: string) => `one sheet was read, and not these: ${names}.`,
  tooLong: (lines: number) => `the list is too long. Take at most ${lines} lines at a time.`,
  fromFile: 'Read from a file',
  entry: (line: number) => `Entry on line ${line}`,
  leaveOut: (entry: string) => `Leave out ${entry}`,
  leftOutLines: (count: number) => `${counted(count, 'line')} left out`,
  byYou: 'you left it out',
  include: 'Include',
  clear: 'Clear the list',
  cleared: 'The list was cleared.',
  replaced: 'The file took the place of the list.',
  people: {
    open: 'Paste a list or read a file',
    label: 'People, one a line',
    count: (count: number) => counted(count, 'person', 'people'),
    take: (count: number) => `Add ${counted(count, 'person', 'people')}`,
    noRoom: 'there is no room for one more.',
  },
};

function portuguese(file: string, pair: string, workbook: string, save: string): typeof en {
  return {
    notes: {
      title: 'parece um título',
      heading: 'é um cabeçalho',
      total: 'é um total',
      remark: 'parece um comentário',
      'empty-slot': 'o lugar está vazio',
      struck: 'está riscada',
      reserve: 'está entre os suplentes',
      bye: 'é uma folga',
      'unread-columns': `há texto em mais colunas. Se estiver errado, ponha um cabeçalho com ${pair}, ou Jogador 1 e Jogador 2`,
      'half-pair': 'a célula do outro jogador está vazia',
      'may-be-title': 'é diferente das linhas de baixo. Se for um título, tire-o da lista',
      'amount-and-rate': 'o último número ficou como taxa. Para milhares, tire o espaço',
    },
    files: {
      'too-large': `o ${file} passa de 10 MB.`,
      binary: `o ${file} é binário ou está danificado. Use texto, CSV ou .xlsx.`,
      'other-workbook': `a ${workbook} é de outro tipo, ou está protegida. ${save}-a como .xlsx ou CSV.`,
      'large-workbook': `a ${workbook} passa dos limites: 20 MB sem compressão e 5 milhões de células. ${save}-a como CSV.`,
    },
    leftOut: (line, why) => `"${line}" ficou de fora: ${why}.`,
    readAs: (entry, why) => `lida como "${entry}": ${why}.`,
    otherSheets: (names) => `foi lida uma só folha, e ficaram de fora: ${names}.`,
    tooLong: (lines) => `a lista é demasiado longa. Use no máximo ${lines} linhas de cada vez.`,
    fromFile: `Ler de um ${file}`,
    entry: (line) => `Entrada da linha ${line}`,
    leaveOut: (entry) => `Deixar de fora ${entry}`,
    leftOutLines: (count) => `${counted(count, 'linha')} de fora`,
    byYou: 'foi retirada à mão',
    include: 'Incluir',
    clear: 'Limpar a lista',
    cleared: 'A lista foi limpa.',
    replaced: `O ${file} substituiu a lista.`,
    people: {
      open: `Colar uma lista ou ler um ${file}`,
      label: 'Pessoas, uma por linha',
      count: (count) => counted(count, 'pessoa'),
      take: (count) => `Adicionar ${counted(count, 'pessoa')}`,
      noRoom: 'já não há lugar.',
    },
  };
}

export const sheetMessages: Catalog<typeof en> = {
  en,
  'pt-BR': portuguese('arquivo', 'Dupla', 'planilha', 'Salve'),
  'pt-PT': portuguese('ficheiro', 'Equipa', 'folha de cálculo', 'Guarde'),
};

/** What there is to say of a line that was left out, or read with a doubt. */
export function describeNote(listed: Omit<Listed, 'line'>, language: Language): string | undefined {
  const { notes, leftOut, readAs } = sheetMessages[language];
  if (listed.note === undefined) return undefined;
  return isLeftOut(listed)
    ? leftOut(excerpt(cleanCell(listed.source)), notes[listed.note])
    : readAs(excerpt(listed.text), notes[listed.note]);
}
