import { formatSheet } from '../../../core/csv.ts';
import { standingsOf } from '../../../events/tournament/draw.ts';
import { isMatch, nameOf, type Tournament } from '../../../events/tournament/model.ts';
import type { Outcome } from '../../../events/tournament/outcome.ts';
import { RESULT_COLUMNS, WALKOVER } from '../../../events/tournament/sheet.ts';
import { tournamentMessages } from '../../../messages/events/tournament.ts';
import { stepName } from '../../../messages/events/steps.ts';
import { download } from '../../components/files.tsx';
import { inLanguage, language } from '../../storage/settings.ts';
import { roundName } from './kind.ts';
import { groupName } from './views.tsx';

/** Spreadsheets in Portuguese keep the comma for decimals, and expect semicolons. */
function save(name: string, rows: readonly (readonly (string | number)[])[]): void {
  download(name, 'csv', formatSheet(rows, language.value === 'en' ? ',' : ';'));
}

function cellsOf(outcome: Outcome | undefined): (string | number)[] {
  return outcome?.score.map((games) => games ?? WALKOVER) ?? ['', ''];
}

/** In the columns that `tento sueca torneio tabela` reads. */
export function exportResults(tournament: Tournament): void {
  const { rounds } = tournament;
  const rows = rounds.flatMap(({ fixtures }, round) =>
    fixtures
      .filter(isMatch)
      .map(({ a, b, outcome }) => [
        nameOf(tournament, a),
        nameOf(tournament, b),
        ...cellsOf(outcome),
        roundName(tournament, round),
      ]),
  );
  save('resultados', [[...RESULT_COLUMNS, 'fase'], ...rows]);
}

const FIGURES = ['points', 'won', 'lost', 'scored', 'conceded'] as const;

export function exportStandings(tournament: Tournament): void {
  const { columns, formats } = inLanguage(tournamentMessages);
  const header = (
    ['rank', 'pair', 'points', 'won', 'lost', 'gamesWon', 'gamesLost', 'decidedBy'] as const
  ).map((column) => columns[column]);
  const rows = standingsOf(tournament).flatMap((table, group) =>
    table.map((standing) => [
      groupName(group),
      standing.rank,
      nameOf(tournament, standing.pair),
      ...FIGURES.map((figure) => standing[figure]),
      standing.decidedBy ? stepName(standing.decidedBy, tournament.regulation, language.value) : '',
    ]),
  );
  const first = tournament.settings.format === 'groups' ? 0 : 1;
  save(
    'classificacao',
    [[formats.groups, ...header], ...rows].map((row) => row.slice(first)),
  );
}
