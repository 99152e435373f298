// What a wall shows of a board, in turn: lists whose rows have a known height, so that they can be cut into pages.
import type { VNode } from 'preact';
import { sum } from '../../../../core/lists.ts';
import type { Board, BoardRound } from '../../../../events/tournament/board.ts';
import { byesOf, isDone, seatRound } from '../../../../events/tournament/model.ts';
import { boardMessages } from '../../../../messages/events/organising/board.ts';
import { tournamentMessages } from '../../../../messages/events/tournament.ts';
import { inLanguage } from '../../../storage/settings.ts';
import { columnsOf, marksOf, qualifiedWord } from '../board/columns.ts';
import { Sides, tagsOf } from '../board/fixtures.tsx';
import { isOneTable, showsTables, type Row } from '../board/standings.tsx';
import { groupName, inLine, roundName, whenOf } from '../board/words.ts';
import type { Shape } from './layout.ts';

export interface List {
  readonly length: number;
  readonly draw: (from: number, to: number) => VNode;
}

export interface Slide {
  readonly title: string;
  /** What a coloured rank means. */
  readonly legend?: string | undefined;
  readonly shape: Shape;
  readonly lists: readonly List[];
}

const GUTTER = 1.5;
const RULER_PIXELS = 100;
const ruler = document.createElement('canvas').getContext('2d');

/** Of the widest, in ems of bold type. */
function widthOf(texts: readonly string[]): number {
  if (ruler === null) return 0;
  ruler.font = `700 ${RULER_PIXELS}px ${getComputedStyle(document.body).fontFamily}`;
  return (1.03 * Math.max(0, ...texts.map((text) => ruler.measureText(text).width))) / RULER_PIXELS;
}

function matchesOf(board: Board, round: BoardRound, title: string): Slide {
  const { table, sitting } = inLanguage(tournamentMessages);
  const seats = seatRound(round, board.settings.tables);
  const tags = seats.map((seated) =>
    inLine(seated.sitting > 1 && sitting(seated.sitting), tagsOf(board, round, seated)),
  );
  const rows = [
    ...seats.map((seated, order) => (
      <li key={seated.index}>
        <span class="seat" role="img" aria-label={table(seated.table)}>
          {seated.table}
        </span>
        <div class="grow">
          {tags[order] && <small class="muted">{tags[order]}</small>}
          <Sides board={board} fixture={seated.match} />
        </div>
      </li>
    )),
    ...byesOf(round).map((pair) => (
      <li key={`bye ${pair}`}>
        <span class="seat none" />
        <div class="grow">
          <Sides board={board} fixture={{ a: pair, b: null }} />
        </div>
      </li>
    )),
  ];
  const score = { games: 2.3, sets: 3.8, deals: 2.8 }[board.regulation.match.kind];
  const width = GUTTER + 2.8 + Math.max(widthOf(board.names) + score, 0.6 * widthOf(tags));
  return {
    title: inLine(title, round.startsAt && whenOf(round.startsAt)),
    shape: { width, head: 0, row: tags.some(Boolean) ? 3.5 : 2.9 },
    lists: [{ length: rows.length, draw: (from, to) => <ul>{rows.slice(from, to)}</ul> }],
  };
}

function tablesOf(board: Board, title: string, tables: readonly (readonly Row[])[]): Slide {
  const all = tables.flat();
  const hasPrizes = all.some(({ prizes }) => prizes?.length);
  const isByTable = isOneTable(all);
  // From the back of a hall, only the first two figures are worth their room.
  const columns = columnsOf(board.regulation)
    .toSorted((a, b) => a.step - b.step)
    .slice(0, isByTable ? (hasPrizes ? 1 : 2) : 0);
  const widths = columns.map(({ cell }) => Math.max(2.6, 0.8 + widthOf(all.map(cell))));
  const noteOf = ({ pair, prizes = [] }: Row): string => inLine(...prizes, ...marksOf(board, pair));
  const names = Math.max(
    ...all.map((row) => widthOf([board.names[row.pair] ?? '']) + 0.8 * widthOf([noteOf(row)])),
  );
  const lists = tables.map((rows, group) => ({
    length: rows.length,
    draw: (from: number, to: number) => (
      <table>
        <thead>
          <tr>
            <th scope="col" class="place">
              <span class="unseen">{inLanguage(tournamentMessages).columns.rank}</span>
            </th>
            <th scope="col">
              {tables.length > 1 ? groupName(group) : inLanguage(tournamentMessages).columns.pair}
            </th>
            {columns.map((column, index) => (
              <th key={column.title} scope="col" style={{ width: `${widths[index]}em` }}>
                <small class="muted">{column.title}</small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(from, to).map((row) => (
            <tr key={row.pair}>
              <td>
                <span class={!row.reach && board.qualified.includes(row.pair) ? 'rank qualified' : 'rank'}>
                  {row.rank}
                </span>
              </td>
              <th scope="row">
                <bdi>{board.names[row.pair]}</bdi>{' '}
                <small class={row.prizes?.length ? 'good' : 'warn'}>{noteOf(row)}</small>
              </th>
              {columns.map(({ title: key, cell, isKey }) => (
                <td key={key}>{isKey ? <b>{cell(row)}</b> : cell(row)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    ),
  }));
  return {
    title,
    legend: board.placings || board.qualified.length === 0 ? undefined : qualifiedWord(board),
    lists,
    shape: { width: GUTTER + 2.9 + Math.max(6, names) + sum(widths), head: 2.2, row: 1.5 },
  };
}

/** No round comes twice. At the end there is only the ranking, and how the last round went. */
export function slidesOf(board: Board): Slide[] {
  const { projector, finalRanking } = inLanguage(boardMessages);
  const { round, next, knockout, placings, tables } = board;
  const present = matchesOf(board, round, roundName(round));
  if (placings) return [tablesOf(board, finalRanking, [placings]), present];
  const earlier = knockout.filter((other) => other.index !== round.index && isDone(other)).toReversed();
  return [
    present,
    ...(next ? [matchesOf(board, next, projector.upNext(roundName(next)))] : []),
    ...earlier.map((other) => matchesOf(board, other, roundName(other))),
    ...(showsTables(board) ? [tablesOf(board, inLanguage(tournamentMessages).views.standings, tables)] : []),
  ];
}
