// What `sueca torneio` says beyond the words that it shares with the page.
import type { Language } from '../../core/language.ts';
import { excerpt } from '../../core/text.ts';
import type { FormatProblem } from '../../core/versioned.ts';
import { PRESET_NAMES } from '../../events/tournament/presets.ts';
import { MEASURES } from '../../events/tournament/regulation.ts';
import type { Catalog } from '../common/catalog.ts';

const PRESETS = PRESET_NAMES.join(', ');

const en = {
  help: {
    rounds: 'the rounds of a round robin',
    table: 'the standings from a file of results',
    words: 'a regulation in plain words, or with --json as a file',
    pairsFile: 'a list of pairs (text, CSV or .xlsx), or - for standard input',
    resultsFile:
      'two pairs and their result a row (text, CSV or .xlsx), an exported tournament, or - for standard input',
    regulation: `a regulation’s file, an exported tournament, or one of: ${PRESETS}`,
    points: 'table points for a win, a loss and a no-show (default 3,0,0)',
    tieBreaks: 'tie-breaks in order (default head-to-head,games-won)',
    why: 'say why each pair stands where it does',
    final: 'the final ranking of everybody, with the prizes',
    usePoints: 'Use two or three whole numbers from 0 to 99, as in 3,1,0.',
  },
  columns: { drawn: 'Drawn', sets: 'Sets', cardPoints: 'Card points', prize: 'Prize' },
  oneInput: 'Only one of the two files can be standard input.',
  ownRegulation:
    'an exported tournament has its own regulation. Leave out --regulation, --points and --tie-breaks.',
  setsUnread:
    'The columns of sets were not used. To count them, give a regulation of sets, as in --regulation cafe.',
  drawsUnread: 'Draws count in matches of deals. For those, give a regulation, as in --regulation league.',
  notOver: 'the tournament is not over, so it has no final ranking yet.',
  unread: (fields: string) => `these fields were not used: ${fields}.`,
  tooLarge: (megabytes: number) => `the file is over ${megabytes} MB.`,
  notJson: (line: number | undefined) => `the file is not JSON${line ? `: check line ${line}` : ''}.`,
  otherFormat: (format: string) => `the file does not say "format":"${format}" and its "version".`,
  newer: (version: number) => `version ${version} comes from a newer Tento. Update this one.`,
  missing: (field: string) => `"${field}" is missing.`,
  bad: (field: string, expected: string) => `check "${field}"${expected && `: it should be ${expected}`}.`,
  whole: 'a whole number',
  step: `play-off, or one of these, with or without tied: before it: ${MEASURES.join(', ')}`,
};

function portuguese(
  words: Readonly<Record<'pair' | 'round' | 'file' | 'byDefault' | 'prize' | 'should', string>>,
): typeof en {
  const { pair, round, file, byDefault, prize, should } = words;
  return {
    help: {
      rounds: `as ${round}s de todos contra todos`,
      table: `a classificação, a partir de um ${file} de resultados`,
      words: `um regulamento por extenso ou, com --json, como ${file}`,
      pairsFile: `uma lista de ${pair}s (texto, CSV ou .xlsx), ou - para a entrada padrão`,
      resultsFile: `duas ${pair}s e o resultado por linha (texto, CSV ou .xlsx), um torneio exportado, ou - para a entrada padrão`,
      regulation: `um ${file} de regulamento, um torneio exportado, ou um destes: ${PRESETS}`,
      points: `pontos por vitória, derrota e falta (${byDefault} 3,0,0)`,
      tieBreaks: `desempates, por ordem (${byDefault} head-to-head,games-won)`,
      why: `explica o lugar de cada ${pair}`,
      final: `a classificação final de todas, com os ${prize.toLowerCase()}s`,
      usePoints: 'Use dois ou três números inteiros de 0 a 99, como em 3,1,0.',
    },
    columns: { drawn: 'Emp.', sets: 'Mocas', cardPoints: 'Pontos das cartas', prize },
    oneInput: `Só um dos dois ${file}s pode ser a entrada padrão.`,
    ownRegulation:
      'um torneio exportado tem o seu próprio regulamento. Tire --regulation, --points e --tie-breaks.',
    setsUnread:
      'As colunas de mocas não foram usadas. Para contarem, indique um regulamento de mocas, como em --regulation cafe.',
    drawsUnread:
      'Os empates contam em partidas de mãos fixas. Para essas, indique um regulamento, como em --regulation league.',
    notOver: 'o torneio ainda não acabou, por isso não tem classificação final.',
    unread: (fields) => `estes campos não foram usados: ${fields}.`,
    tooLarge: (megabytes) => `o ${file} passa de ${megabytes} MB.`,
    notJson: (line) => `o ${file} não é JSON${line ? `: verifique a linha ${line}` : ''}.`,
    otherFormat: (format) => `o ${file} não tem "format":"${format}" e a sua "version".`,
    newer: (version) => `a versão ${version} vem de um Tento mais recente. Atualize este.`,
    missing: (field) => `falta "${field}".`,
    bad: (field, expected) => `verifique "${field}"${expected && `: ${should} ser ${expected}`}.`,
    whole: 'um número inteiro',
    step: `play-off, ou um destes, com ou sem tied: antes: ${MEASURES.join(', ')}`,
  };
}

export const tournamentCommandMessages: Catalog<typeof en> = {
  en,
  'pt-BR': portuguese({
    pair: 'dupla',
    round: 'rodada',
    file: 'arquivo',
    byDefault: 'padrão:',
    prize: 'Prêmio',
    should: 'deveria',
  }),
  'pt-PT': portuguese({
    pair: 'equipa',
    round: 'jornada',
    file: 'ficheiro',
    byDefault: 'por omissão,',
    prize: 'Prémio',
    should: 'devia',
  }),
};

/** People write these files by hand, so it names the field and what would do there. */
export function describeFileProblem(problem: FormatProblem, format: string, language: Language): string {
  const words = tournamentCommandMessages[language];
  if (problem.code === 'not-json') return words.notJson(problem.line);
  if (problem.code === 'other-format') return words.otherFormat(format);
  if (problem.code === 'newer-version') return words.newer(problem.version);
  const field = excerpt(problem.field.replaceAll(/\.(\d+)/g, '[$1]'));
  if (problem.code === 'missing-field') return words.missing(field);
  const expected = problem.expected
    .replace(/^\((.*)\)$/, '$1')
    .replace(/^\d+…\d+$/, `${words.whole}, $&`)
    .replace(/^Object$/, '{…}')
    .replace(/^Array$/, '[…]')
    .replace(/^boolean$/, 'true | false')
    .replace(/^string$/, '"…"');
  return words.bad(field, /ranking\[\d+]$/.test(field) ? words.step : expected);
}
