import type { Language } from '../../core/language.ts';
import { excerpt } from '../../core/text.ts';
import type { SheetProblem } from '../../events/tournament/names.ts';
import { counted, type Catalog } from '../common/catalog.ts';
import { inputMessages } from '../common/input.ts';

type Problems = Readonly<Record<SheetProblem['code'], (text: string) => string>>;

const enProblems: Problems = {
  'repeated-pair': (text) =>
    `"${text}" is already in the list, and was entered once. If it is another pair, rename it.`,
  'too-few-pairs': (text) => `a tournament needs 3 pairs or more, one a line, and there are ${text}.`,
  'too-many-pairs': () => 'a tournament takes at most 128 pairs.',
  'no-header': (text) => `no header was found. The columns must be named ${text}.`,
  'no-results': () => 'there is no row under the header.',
  'too-many-problems': (text) =>
    `${text} rows are wrong, so reading stopped. Check that this is the right file.`,
  'missing-pair': () => 'a pair’s name is missing. The row needs two pairs and their games.',
  'same-pair': (text) => `"${text}" plays itself. Correct one of the names.`,
  'bad-games': (text) =>
    `"${text}" is not a number of games. Use a whole number, or WO for a pair that did not come.`,
  'drawn-match': (text) => `${text} has no winner. Correct the games.`,
  'open-quote': () =>
    'a quotation mark is not closed, so this row, and those that it swallows, were left out.',
};

const en = {
  problems: enProblems,
  tooLarge: 'the file is over 10 MB.',
  help: {
    rounds: 'the rounds of a round robin',
    table: 'the standings from a file of results',
    pairsFile: 'a pair a line, or - for standard input',
    resultsFile: 'a CSV of dupla_a,dupla_b,jogos_a,jogos_b, or - for standard input',
    points: 'table points for a win, a loss and a no-show (default 3,0,0)',
    tieBreaks: 'tie-breaks in order (default head-to-head,games-won)',
    usePoints: 'Use two or three whole numbers from 0 to 99, as in 3,1,0.',
  },
  round: (number: number) => `Round ${number}`,
  knockoutRound: (matches: number) =>
    ({ 1: 'Final', 2: 'Semi-finals', 4: 'Quarter-finals' })[matches] ?? `Round of ${2 * matches}`,
  table: (number: number) => `Table ${number}`,
  sitting: (number: number) => `sitting ${number}`,
  group: (letter: string) => `Group ${letter}`,
  bye: (names: string) => `Bye: ${names}`,
  columns: {
    rank: '#',
    pair: 'Pair',
    points: 'Points',
    won: 'Won',
    lost: 'Lost',
    games: 'Games',
    gamesWon: 'Games won',
    gamesLost: 'Games lost',
    decidedBy: 'Tie-break',
  },
  tieBreaks: {
    'head-to-head': 'head to head',
    'games-won': 'games won',
    'games-difference': 'games difference',
    wins: 'most wins',
    'fewest-losses': 'fewest losses',
    buchholz: 'opponents’ points',
    level: 'still level',
  },
  formats: { 'round-robin': 'Round robin', groups: 'Groups', knockout: 'Knockout', swiss: 'Swiss' },
  setup: {
    name: 'Name of the tournament',
    pairs: 'Pairs, one a line',
    count: (count: number) => counted(count, 'pair'),
    fromFile: 'Read from a file',
    shuffle: 'Draw the order of the pairs',
    format: 'Format',
    groupSize: 'Pairs a group, at most',
    advance: 'Go through from each group',
    swissRounds: 'Rounds',
    redraw: 'Draw each knockout round afresh',
    more: 'Points, tie-breaks and tables',
    win: 'Points for a win',
    loss: 'Points for a loss',
    noShow: 'Points for a no-show',
    target: 'Games in a match',
    tables: 'Tables in the room',
    anyTables: 'Enough',
    tieBreaks: 'Tie-breaks, in the order ticked',
    start: 'Start the tournament',
  },
  views: { label: 'Show', rounds: 'Rounds', standings: 'Standings', more: 'More' },
  previousRound: 'Previous round',
  nextRound: 'Next round',
  drawNext: 'Draw the next round',
  open: (count: number) => `${counted(count, 'result')} to enter`,
  champions: (names: string) => `Champions: ${names}`,
  noChampion: 'The final was not played.',
  absent: 'Did not come',
  walkover: 'WO',
  clearResult: 'Clear the result',
  needsWinner: 'A match needs a winner.',
  stale: (round: string) =>
    `A later round (${round}) was drawn from this result, and would now be different.`,
  staleLoses: (count: number) => `Drawing again drops ${counted(count, 'result')} of matches that change.`,
  redraw: 'Correct and draw again',
  keepDraw: 'Correct, but keep the draw',
  projector: 'Projector view',
  sheets: 'Print rounds and score sheets',
  print: 'Print',
  allRounds: 'List every round',
  signature: 'Signature',
  deal: 'Deal',
  exportResults: 'Results as CSV',
  exportStandings: 'Standings as CSV',
  withdrawals: 'Withdrawals',
  withdraw: (name: string) => `${name} has withdrawn`,
  withdrawNote: 'A pair that withdraws keeps its results, and loses its open matches by walkover.',
  bracket: 'Bracket',
};

interface Words {
  readonly pair: string;
  readonly round: string;
  readonly file: string;
  readonly byDefault: string;
  readonly stages: readonly [string, string, string];
  readonly knockout: string;
  readonly sheet: string;
}

function portuguese({ pair, round, file, byDefault, stages, knockout, sheet }: Words): typeof en {
  const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
  return {
    problems: {
      'repeated-pair': (text) =>
        `"${text}" já está na lista e entrou só uma vez. Se for outra ${pair}, mude o nome.`,
      'too-few-pairs': (text) => `um torneio precisa de 3 ${pair}s ou mais, uma por linha, e há ${text}.`,
      'too-many-pairs': () => `um torneio tem no máximo 128 ${pair}s.`,
      'no-header': (text) => `falta o cabeçalho. As colunas devem ter os nomes ${text}.`,
      'no-results': () => 'não há nenhuma linha depois do cabeçalho.',
      'too-many-problems': (text) =>
        `há ${text} linhas erradas, e a leitura parou. Verifique se é este o ${file}.`,
      'missing-pair': () =>
        `falta o nome de uma ${pair}. A linha precisa de duas ${pair}s e dos jogos de cada uma.`,
      'same-pair': (text) => `"${text}" aparece dos dois lados. Corrija um dos nomes.`,
      'bad-games': (text) =>
        `"${text}" não é um número de jogos. Use um número inteiro, ou WO para quem faltou.`,
      'drawn-match': (text) => `${text} não tem vencedor. Corrija os jogos.`,
      'open-quote': () => 'há aspas sem fechar, por isso esta linha, e as que ela engole, ficaram de fora.',
    },
    tooLarge: `o ${file} passa de 10 MB.`,
    help: {
      rounds: `as ${round}s de todos contra todos`,
      table: `a classificação, a partir de um ${file} de resultados`,
      pairsFile: `uma ${pair} por linha, ou - para a entrada padrão`,
      resultsFile: 'um CSV de dupla_a,dupla_b,jogos_a,jogos_b, ou - para a entrada padrão',
      points: `pontos por vitória, derrota e falta (${byDefault} 3,0,0)`,
      tieBreaks: `desempates, por ordem (${byDefault} head-to-head,games-won)`,
      usePoints: 'Use dois ou três números inteiros de 0 a 99, como em 3,1,0.',
    },
    round: (number) => `${capital(round)} ${number}`,
    knockoutRound: (matches) =>
      ({ 1: 'Final', 2: stages[0], 4: stages[1], 8: stages[2] })[matches] ?? `Fase de ${2 * matches}`,
    table: (number) => `Mesa ${number}`,
    sitting: (number) => `${number}.º turno`,
    group: (letter) => `Grupo ${letter}`,
    bye: (names) => `Folga: ${names}`,
    columns: {
      rank: '#',
      pair: capital(pair),
      points: 'Pontos',
      won: 'Vit.',
      lost: 'Der.',
      games: 'Jogos',
      gamesWon: 'Jogos ganhos',
      gamesLost: 'Jogos perdidos',
      decidedBy: 'Desempate',
    },
    tieBreaks: {
      'head-to-head': 'confronto direto',
      'games-won': 'jogos ganhos',
      'games-difference': 'saldo de jogos',
      wins: 'mais vitórias',
      'fewest-losses': 'menos derrotas',
      buchholz: 'pontos dos adversários',
      level: 'empate',
    },
    formats: { 'round-robin': 'Todos × todos', groups: 'Grupos', knockout, swiss: 'Suíço' },
    setup: {
      name: 'Nome do torneio',
      pairs: `${capital(pair)}s, uma por linha`,
      count: (count) => counted(count, pair),
      fromFile: `Ler de um ${file}`,
      shuffle: `Sortear a ordem das ${pair}s`,
      format: 'Formato',
      groupSize: `${capital(pair)}s por grupo, no máximo`,
      advance: 'Passam de cada grupo',
      swissRounds: `${capital(round)}s`,
      redraw: 'Novo sorteio a cada eliminatória',
      more: 'Pontos, desempates e mesas',
      win: 'Pontos por vitória',
      loss: 'Pontos por derrota',
      noShow: 'Pontos por falta',
      target: 'Jogos por partida',
      tables: 'Mesas na sala',
      anyTables: 'Suficientes',
      tieBreaks: 'Desempates, pela ordem marcada',
      start: 'Começar o torneio',
    },
    views: { label: 'Mostrar', rounds: `${capital(round)}s`, standings: 'Classificação', more: 'Mais' },
    previousRound: `${capital(round)} anterior`,
    nextRound: `${capital(round)} seguinte`,
    drawNext: `Sortear a próxima ${round}`,
    open: (count) => `${count === 1 ? 'Falta' : 'Faltam'} ${counted(count, 'resultado')}`,
    champions: (names) => `Campeões: ${names}`,
    noChampion: 'A final não foi jogada.',
    absent: 'Faltou',
    walkover: 'WO',
    clearResult: 'Apagar o resultado',
    needsWinner: 'A partida precisa de um vencedor.',
    stale: (name) => `O sorteio seguinte (${name}) dependeu deste resultado, e agora seria outro.`,
    staleLoses: (count) => `Sortear de novo apaga ${counted(count, 'resultado')} de partidas que mudam.`,
    redraw: 'Corrigir e sortear de novo',
    keepDraw: 'Corrigir e manter o sorteio',
    projector: 'Painel para projetar',
    sheets: `Imprimir ${round}s e ${sheet}`,
    print: 'Imprimir',
    allRounds: `Listar todas as ${round}s`,
    signature: 'Assinatura',
    deal: 'Mão',
    exportResults: 'Resultados em CSV',
    exportStandings: 'Classificação em CSV',
    withdrawals: 'Desistências',
    withdraw: (name) => `${name} desistiu`,
    withdrawNote: 'Quem desiste mantém os resultados e perde por WO as partidas em aberto.',
    bracket: 'Eliminatórias',
  };
}

export const tournamentMessages: Catalog<typeof en> = {
  en,
  'pt-BR': portuguese({
    pair: 'dupla',
    round: 'rodada',
    file: 'arquivo',
    byDefault: 'padrão:',
    stages: ['Semifinais', 'Quartas de final', 'Oitavas de final'],
    knockout: 'Mata-mata',
    sheet: 'súmulas',
  }),
  'pt-PT': portuguese({
    pair: 'equipa',
    round: 'jornada',
    file: 'ficheiro',
    byDefault: 'por omissão,',
    stages: ['Meias-finais', 'Quartos de final', 'Oitavos de final'],
    knockout: 'Taça',
    sheet: 'fichas de jogo',
  }),
};

export function describeSheetProblem({ code, line, text }: SheetProblem, language: Language): string {
  const cause = tournamentMessages[language].problems[code](excerpt(text));
  return line === undefined ? cause : inputMessages[language].atLine(line, cause);
}
