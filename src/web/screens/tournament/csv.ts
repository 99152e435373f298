import { formatSheet } from '../../../core/csv.ts';
import { standingsOf } from '../../../events/tournament/draw.ts';
import { isMatch, type Outcome, type Tournament } from '../../../events/tournament/model.ts';
import { RESULT_COLUMNS, WALKOVER } from '../../../events/tournament/sheet.ts';
import { tournamentMessages } from '../../../messages/events/tournament.ts';
import { download } from '../../components/files.tsx';
import { inLanguage, language } from '../../storage/settings.ts';
import { roundName } from './kind.ts';
import { groupName } from './views.tsx';

/** Spreadsheets in Portuguese keep the comma for decimals, and expect semicolons. */
function save(name: string, rows: readonly (readonly (string | number)[])[]): void {
  download(name, 'csv', formatSheet(rows, language.value === 'en' ? ',' : ';'));
}

function cellsOf(outcome: Outcome | undefined): (string | number)[] {
  return outcome?.map((games) => games ?? WALKOVER) ?? ['', ''];
}

/** In the columns that `tento sueca torneio tabela` reads. */
export function exportResults(tournament: Tournament): void {
  const { pairs, rounds } = tournament;
  const rows = rounds.flatMap(({ fixtures }, round) =>
    fixtures
      .filter(isMatch)
      .map(({ a, b, outcome }) => [
        pairs[a] ?? '',
        pairs[b] ?? '',
        ...cellsOf(outcome),
        roundName(tournament, round),
      ]),
  );
  save('resultados', [[...RESULT_COLUMNS, 'fase'], ...rows]);
}

const FIGURES = ['points', 'won', 'lost', 'gamesWon', 'gamesLost'] as const;

export function exportStandings(tournament: Tournament): void {
  const { columns, tieBreaks, formats } = inLanguage(tournamentMessages);
  const header = (['rank', 'pair', ...FIGURES, 'decidedBy'] as const).map((column) => columns[column]);
  const rows = standingsOf(tournament).flatMap((table, group) =>
    table.map((standing) => [
      groupName(group),
      standing.rank,
      tournament.pairs[standing.pair] ?? '',
      ...FIGURES.map((figure) => standing[figure]),
      standing.decidedBy ? tieBreaks[standing.decidedBy] : '',
    ]),
  );
  const first = tournament.settings.format === 'groups' ? 0 : 1;
  save(
    'classificacao',
    [[formats.groups, ...header], ...rows].map((row) => row.slice(first)),
  );
}
