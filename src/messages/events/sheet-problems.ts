// What is wrong with a list of pairs or a sheet of results.
import type { Language } from '../../core/language.ts';
import { excerpt } from '../../core/text.ts';
import type { SheetProblem } from '../../events/tournament/names.ts';
import type { MatchRule } from '../../events/tournament/regulation.ts';
import type { Catalog } from '../common/catalog.ts';
import { describeRefusal } from './refusals.ts';

type Kind = MatchRule['kind'];
/** `other` is the other spelling, or what the regulation says of a result. */
type Problems = Readonly<Record<SheetProblem['code'], (text: string, other: string, kind: Kind) => string>>;

const ROWS = { games: '4;2', sets: '3;1;14;9', deals: '250;230' };
const SPOKEN = { games: '4 x 2 Zé e Bia', sets: '3 x 1 Zé e Bia (14-9)', deals: '250 x 230 Zé e Bia' };
const UNITS = { games: 'games', sets: 'sets and games', deals: 'card points' };
const UNIDADES = { games: 'jogos', sets: 'mocas e jogos', deals: 'pontos' };

const en: Problems = {
  'repeated-pair': (text) =>
    `"${text}" is already in the list, and was entered once. If it is another pair, rename it.`,
  'too-few-pairs': (text) => `a tournament needs 3 pairs or more, one a line, and there are ${text}.`,
  'too-many-pairs': () => 'a tournament takes at most 128 pairs.',
  'similar-pairs': (text, other) =>
    `"${text}" and "${other}" count as two pairs. If they are one, write them alike.`,
  'no-results': (_text, _other, kind) =>
    `no row is a result. Each needs two pairs and their ${UNITS[kind]}, as in Ana e Rui;Zé e Bia;${ROWS[kind]}.`,
  'score-columns': (text, _other, kind) =>
    `the columns of numbers (${text}) are not one for each pair’s ${UNITS[kind]}. Use ${{ games: 'two, named jogos_a and jogos_b', sets: 'four, named mocas_a, mocas_b, jogos_a and jogos_b', deals: 'two, named pontos_a and pontos_b' }[kind]}.`,
  'not-a-result': (text, _other, kind) => `"${text}" is not a result. Write it as Ana e Rui ${SPOKEN[kind]}.`,
  'bad-result': (text, cause) => `${text} was not counted. ${cause}`,
  'odd-result': (text, cause) => `${text} was counted, but check it. ${cause}`,
  'date-for-games': (text) =>
    `"${text}" is a date, which is what a spreadsheet makes of 4-2. Write the result as 4 x 2.`,
  'odd-games': (text) => `${text} is far more than a full match. It was counted: check it.`,
  'unknown-pair': (text) => `"${text}" is not in this tournament. Correct the name.`,
  'same-as-earlier': (text) =>
    `${text} had this result in an earlier round, so it was not entered. If they repeated it, tap their match.`,
  'no-open-match': (text) => `${text} is not waiting for a result. To correct one, tap it in its round.`,
  'too-many-problems': (text) =>
    `${text} rows are wrong, so reading stopped. Check that this is the right file.`,
  'missing-pair': () => 'a pair’s name is missing. The row needs two pairs and their result.',
  'same-pair': (text) => `"${text}" plays itself. Correct one of the names.`,
  'bad-games': (text, _other, kind) =>
    `${text === '' ? `one pair’s ${UNITS[kind]} are missing` : `"${text}" is not a number of ${UNITS[kind].replace('and', 'or')}`}. Use a whole number, or WO for a pair that did not come.`,
  'drawn-match': (text) => `${text} has no winner. Correct the games.`,
  'open-quote': () => 'a quotation mark is not closed, so this row was left out.',
};

function portuguese(pair: string, round: string, file: string, walkover: string): Problems {
  return {
    'repeated-pair': (text) =>
      `"${text}" já está na lista e entrou só uma vez. Se for outra ${pair}, mude o nome.`,
    'too-few-pairs': (text) => `um torneio precisa de 3 ${pair}s ou mais, uma por linha, e há ${text}.`,
    'too-many-pairs': () => `um torneio tem no máximo 128 ${pair}s.`,
    'similar-pairs': (text, other) =>
      `"${text}" e "${other}" contam como duas ${pair}s. Se forem a mesma, escreva-as da mesma maneira.`,
    'no-results': (_text, _other, kind) =>
      `nenhuma linha é um resultado. Cada uma precisa de duas ${pair}s e ${kind === 'sets' ? 'das suas' : 'dos seus'} ${UNIDADES[kind]}, como em Ana e Rui;Zé e Bia;${ROWS[kind]}.`,
    'score-columns': (text, _other, kind) =>
      `as colunas de números (${text}) não são uma para ${kind === 'sets' ? 'as mocas e outra para os jogos' : `os ${UNIDADES[kind]}`} de cada ${pair}. Use ${{ games: 'duas, chamadas jogos_a e jogos_b', sets: 'quatro, chamadas mocas_a, mocas_b, jogos_a e jogos_b', deals: 'duas, chamadas pontos_a e pontos_b' }[kind]}.`,
    'not-a-result': (text, _other, kind) =>
      `"${text}" não é um resultado. Escreva como em Ana e Rui ${SPOKEN[kind]}.`,
    'bad-result': (text, cause) => `${text} não foi contado. ${cause}`,
    'odd-result': (text, cause) => `${text} foi contado, mas confirme. ${cause}`,
    'date-for-games': (text) =>
      `"${text}" é uma data: o programa converteu algo como 4-2. Escreva o resultado como 4 x 2.`,
    'odd-games': (text) => `${text} passa muito de uma partida inteira. Foi contado: confirme se está certo.`,
    'unknown-pair': (text) => `"${text}" não está neste torneio. Corrija o nome.`,
    'same-as-earlier': (text) =>
      `${text} já teve este resultado numa ${round} anterior, por isso não foi lançado. Se o repetiram, toque na partida.`,
    'no-open-match': (text) =>
      `${text} não está à espera de resultado. Para corrigir um, toque nele na sua ${round}.`,
    'too-many-problems': (text) =>
      `há ${text} linhas erradas, e a leitura parou. Verifique se é este o ${file}.`,
    'missing-pair': () => `falta o nome de uma ${pair}. A linha precisa de duas ${pair}s e do resultado.`,
    'same-pair': (text) => `"${text}" aparece dos dois lados. Corrija um dos nomes.`,
    'bad-games': (text, _other, kind) =>
      `${text === '' ? `faltam os ${UNIDADES[kind]} de uma ${pair}` : `"${text}" não é um número de ${UNIDADES[kind].replace(' e ', ' ou ')}`}. Use um número inteiro, ou ${walkover} para quem faltou.`,
    'drawn-match': (text) => `${text} não tem vencedor. Corrija os jogos.`,
    'open-quote': () => 'há aspas sem fechar, por isso esta linha ficou de fora.',
  };
}

const problems: Catalog<Problems> = {
  en,
  'pt-BR': portuguese('dupla', 'rodada', 'arquivo', 'WO'),
  'pt-PT': portuguese('equipa', 'jornada', 'ficheiro', 'FC'),
};

/** Without its line. */
export function describeSheetProblem(
  { code, text, other = '', cause, match }: SheetProblem,
  language: Language,
): string {
  const detail = cause && match ? describeRefusal(cause, { match }, language) : excerpt(other);
  return problems[language][code](excerpt(text), detail, match?.kind ?? 'games');
}
