import { formatCents } from '../../../core/amount.ts';
import { formatSheet } from '../../../core/csv.ts';
import type { Board } from '../../../events/tournament/board.ts';
import { accountsOf } from '../../../events/tournament/fees.ts';
import { isMatch, nameOf, type Tournament } from '../../../events/tournament/model.ts';
import type { Totals } from '../../../events/tournament/records.ts';
import { cellsOf, resultColumns } from '../../../events/tournament/written.ts';
import { boardMessages } from '../../../messages/events/organising/board.ts';
import { pairMessages } from '../../../messages/events/organising/pairs.ts';
import { stepName } from '../../../messages/events/steps.ts';
import { tournamentMessages } from '../../../messages/events/tournament.ts';
import { download } from '../../components/files.tsx';
import { inLanguage, language } from '../../storage/settings.ts';
import { reasonsFor } from './board/standings.tsx';
import { groupName } from './board/words.ts';
import { nameOfRound } from './history/describe.ts';

type Cells = Parameters<typeof formatSheet>[0];

/** Spreadsheets in Portuguese keep the comma for decimals, and expect semicolons. */
function save(name: string, rows: Cells): void {
  download(name, 'csv', formatSheet(rows, language.value === 'en' ? ',' : ';'));
}

/** In the columns that `tento sueca torneio tabela` reads. */
export function exportResults(tournament: Tournament): void {
  const { match } = tournament.regulation;
  const rows = tournament.rounds.flatMap(({ fixtures }, round) =>
    fixtures
      .filter(isMatch)
      .map(({ a, b, outcome, forThird }) => [
        nameOf(tournament, a),
        nameOf(tournament, b),
        ...cellsOf(outcome, match),
        forThird ? inLanguage(boardMessages).thirdPlace : nameOfRound(tournament, round),
      ]),
  );
  save('resultados', [[...resultColumns(match), 'fase'], ...rows]);
}

/** The titles of the figures that such a match has. */
function figuresOf({ regulation }: Board): (readonly [title: string, figure: keyof Totals])[] {
  const titles = { ...inLanguage(tournamentMessages).columns, ...inLanguage(boardMessages).columns };
  const games = [
    [titles.gamesWon, 'scored'],
    [titles.gamesLost, 'conceded'],
  ] as const;
  const own = {
    games,
    sets: [[titles.setsWon, 'sets'], [titles.setsLost, 'setsLost'], ...games],
    deals: [
      [titles.drawn, 'drawn'],
      [titles.cardPoints, 'scored'],
      [titles.conceded, 'conceded'],
      [titles.best, 'best'],
    ],
  } as const;
  return [
    [titles.points, 'points'],
    [titles.won, 'won'],
    [titles.lost, 'lost'],
    ...own[regulation.match.kind],
  ];
}

export function exportStandings(board: Board): void {
  const { columns, formats } = inLanguage(tournamentMessages);
  const figures = figuresOf(board);
  const header = [
    formats.groups,
    columns.rank,
    columns.pair,
    ...figures.map(([title]) => title),
    columns.decidedBy,
  ];
  const rows = board.tables.flatMap((table, group) =>
    table.map((row) => [
      groupName(group),
      row.rank,
      board.names[row.pair] ?? '',
      ...figures.map(([, figure]) => row[figure]),
      row.decidedBy ? stepName(row.decidedBy, board.regulation, language.value) : '',
    ]),
  );
  const first = board.settings.format === 'groups' ? 0 : 1;
  save(
    'classificacao',
    [header, ...rows].map((row) => row.slice(first)),
  );
}

export function exportRanking(board: Board): void {
  const [{ rank, pair }, { prize, why }] = [
    inLanguage(tournamentMessages).columns,
    inLanguage(boardMessages).columns,
  ];
  const figures = figuresOf(board);
  save('classificacao-final', [
    [rank, pair, prize, ...figures.map(([title]) => title), why],
    ...(board.placings ?? []).map((row) => [
      row.rank,
      board.names[row.pair] ?? '',
      row.prizes.join(', '),
      ...figures.map(([, figure]) => row[figure]),
      reasonsFor(board, row),
    ]),
  ]);
}

export function exportAccounts(tournament: Tournament): void {
  const { fees, contact } = inLanguage(pairMessages);
  const amount = (cents: number): { figure: string } => ({ figure: formatCents(cents, language.value) });
  save('contas', [
    [
      inLanguage(tournamentMessages).columns.pair,
      contact,
      fees.entry,
      fees.fines,
      fees.paid,
      fees.due,
      fees.overpaid,
    ],
    ...accountsOf(tournament).map(({ entry, fines, paid, due }, pair) => [
      nameOf(tournament, pair),
      tournament.pairs[pair]?.contact ?? '',
      ...[entry, fines, paid, Math.max(0, due), Math.max(0, -due)].map(amount),
    ]),
  ]);
}
