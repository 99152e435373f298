// One table of standings, for people and for programs.
import type { Language } from '../../../core/language.ts';
import { at } from '../../../core/lists.ts';
import { printable, withoutControls } from '../../../core/text.ts';
import type { Board } from '../../../events/tournament/board.ts';
import type { Placing } from '../../../events/tournament/final-ranking.ts';
import { TIE_BREAK_STEPS, TIE_BREAKS, type Regulation } from '../../../events/tournament/regulation.ts';
import type { Standing } from '../../../events/tournament/standings.ts';
import { explainPlacing } from '../../../messages/events/placings.ts';
import { stepName } from '../../../messages/events/steps.ts';
import { tournamentCommandMessages } from '../../../messages/events/tournament-command.ts';
import { tournamentMessages } from '../../../messages/events/tournament.ts';
import { alignColumns } from '../../io/columns.ts';
import { paint } from '../../io/paint.ts';
import type { Session } from '../../session.ts';

type Row = Standing & Partial<Placing>;

export interface Table {
  readonly event: Pick<Board, 'names' | 'regulation' | 'penalties' | 'withdrawn'>;
  readonly rows: readonly Row[];
  /** Its letter, where there are several. */
  readonly group?: string | undefined;
  /** Whether `decidedBy` has the names of `--tie-breaks`, as it does without a regulation. */
  readonly hasFlagNames?: boolean | undefined;
}

function fieldsOf(row: Row, { event, group, hasFlagNames }: Table): object {
  const { rank, points, won, drawn, lost, scored, conceded, decidedBy, prizes } = row;
  const { kind } = event.regulation.match;
  return {
    group,
    rank,
    pair: at(event.names, row.pair),
    points,
    won,
    ...(kind === 'deals' && { drawn }),
    lost,
    ...(kind === 'sets' && { setsWon: row.sets, setsLost: row.setsLost }),
    gamesWon: scored,
    gamesLost: conceded,
    decidedBy: TIE_BREAKS.find((name) => hasFlagNames && TIE_BREAK_STEPS[name] === decidedBy) ?? decidedBy,
    prizes,
  };
}

type Column = readonly [heading: string, cell: (row: Row) => string | number];

/** Table points are left out where they rank nobody. */
function hasTablePoints({ ranking }: Regulation): boolean {
  return ranking.some((step) => /points|buchholz/.test(step));
}

function columnsOf({ event: { names, regulation }, rows }: Table, language: Language): Column[] {
  const headings = {
    ...tournamentMessages[language].columns,
    ...tournamentCommandMessages[language].columns,
  };
  const { kind } = regulation.match;
  const columns: (Column | false)[] = [
    [headings.rank, ({ rank }) => rank],
    [headings.pair, ({ pair }) => at(names, pair)],
    hasTablePoints(regulation) && [headings.points, ({ points }) => points],
    [headings.won, ({ won }) => won],
    kind === 'deals' && [headings.drawn, ({ drawn }) => drawn],
    [headings.lost, ({ lost }) => lost],
    kind === 'sets' && [headings.sets, ({ sets, setsLost }) => `${sets}–${setsLost}`],
    [
      kind === 'deals' ? headings.cardPoints : headings.games,
      ({ scored, conceded }) => `${scored}–${conceded}`,
    ],
    [
      headings.decidedBy,
      ({ decidedBy }) => (decidedBy === null ? '' : stepName(decidedBy, regulation, language)),
    ],
    rows.some(({ prizes }) => prizes?.length) && [headings.prize, ({ prizes = [] }) => prizes.join(', ')],
  ];
  return columns.filter((column) => column !== false);
}

export function printTable({ printer, language }: Session, table: Table, withReasons = false): void {
  const { event, rows, group } = table;
  const columns = columnsOf(table, language);
  const lines = alignColumns([
    columns.map(([heading]) => heading),
    ...rows.map((row) => columns.map(([, cell]) => printable(String(cell(row))))),
  ]);
  if (group !== undefined) printer.say(paint.bold(tournamentMessages[language].group(group)));
  printer.say(at(lines, 0));
  for (const [index, row] of rows.entries()) {
    const why = withReasons ? explainPlacing(event, row, language).map(withoutControls) : undefined;
    printer.emit({ ...fieldsOf(row, table), why });
    printer.say([at(lines, index + 1), ...(why ?? []).map((reason) => `     ${reason}`)].join('\n'));
  }
}
