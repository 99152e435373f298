// The figures that a table of standings shows under a regulation, and the marks beside a pair's name.
import type { Board } from '../../../../events/tournament/board.ts';
import type { Totals } from '../../../../events/tournament/records.ts';
import { measureOf, type Measure, type Regulation } from '../../../../events/tournament/regulation.ts';
import { formatSigned } from '../../../../messages/common/catalog.ts';
import { boardMessages } from '../../../../messages/events/organising/board.ts';
import { tournamentMessages } from '../../../../messages/events/tournament.ts';
import { inLanguage, language } from '../../../storage/settings.ts';

export interface Column {
  readonly title: string;
  readonly cell: (totals: Totals) => string;
  /** Whether it holds the figure that ranks first. */
  readonly isKey: boolean;
  /** How early the ranking turns to it. One that ranks nobody comes after all the others. */
  readonly step: number;
}

export function columnsOf({ match, ranking }: Regulation): Column[] {
  const titles = { ...inLanguage(tournamentMessages).columns, ...inLanguage(boardMessages).columns };
  const measures = ranking.flatMap((step) => (step === 'play-off' ? [] : [measureOf(step)]));
  const isDeals = match.kind === 'deals';
  const column = (title: string, holds: readonly Measure[], cell: Column['cell']): Column => ({
    title,
    cell,
    isKey: holds.some((measure) => measure === measures[0]),
    step: Math.min(
      measures.length,
      ...holds.map((measure) => measures.indexOf(measure)).filter((step) => step >= 0),
    ),
  });
  const columns = [
    (measures.includes('points') || measures.includes('buchholz')) &&
      column(titles.points, ['points'], ({ points }) => String(points)),
    column(isDeals ? titles.recordWithDraws : titles.record, ['wins', 'losses'], ({ won, drawn, lost }) =>
      (isDeals ? [won, drawn, lost] : [won, lost]).join('–'),
    ),
    match.kind === 'sets' &&
      column(titles.sets, ['sets', 'sets-lost'], ({ sets, setsLost }) => `${sets}–${setsLost}`),
    isDeals &&
      measures.includes('difference') &&
      column(titles.difference, ['difference'], ({ scored, conceded }) =>
        formatSigned(scored - conceded, language.value),
      ),
    isDeals
      ? column(titles.cardPoints, ['scored'], ({ scored }) => String(scored))
      : column(titles.games, ['scored', 'conceded', 'difference'], (row) => `${row.scored}–${row.conceded}`),
  ];
  return columns.flatMap((shown) => shown || []).toSorted((a, b) => Number(b.isKey) - Number(a.isKey));
}

/** Until the groups are over, a place in the knockout can still be lost. */
export function qualifiedWord({ knockout }: Board): string {
  const { qualified, qualifying } = inLanguage(boardMessages);
  return knockout.length > 0 ? qualified : qualifying;
}

export function marksOf({ withdrawn, penalties }: Board, pair: number): string[] {
  const messages = inLanguage(boardMessages);
  return [
    withdrawn.includes(pair) && messages.withdrawn,
    penalties.some((penalty) => penalty.pair === pair) && messages.penalised,
  ].flatMap((mark) => mark || []);
}
