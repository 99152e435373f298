import './board.css';
import { Fragment, type ComponentChildren, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Board } from '../../../../events/tournament/board.ts';
import type { Placing } from '../../../../events/tournament/final-ranking.ts';
import type { Standing } from '../../../../events/tournament/standings.ts';
import { boardMessages } from '../../../../messages/events/organising/board.ts';
import { explainPlacing } from '../../../../messages/events/placings.ts';
import { stepName } from '../../../../messages/events/steps.ts';
import { tournamentMessages } from '../../../../messages/events/tournament.ts';
import { Icon } from '../../../components/icon.tsx';
import { inLanguage, language } from '../../../storage/settings.ts';
import { columnsOf, marksOf, qualifiedWord } from './columns.ts';
import type { BoardProps } from './fixtures.tsx';
import { groupName, inLine } from './words.ts';

export type Row = Standing & Partial<Pick<Placing, 'reach' | 'prizes'>>;

export function isOneTable(rows: readonly Row[]): boolean {
  return rows.every(({ reach }) => reach === undefined || reach.kind === 'table');
}

export function reasonsFor(board: Board, row: Row): string {
  return explainPlacing(board, row, language.value).join(' ');
}

interface RankingProps extends BoardProps {
  /** In place of `reasonsFor`, for a board whose rows do not say what parts them. */
  readonly explain?: ((row: Row) => ComponentChildren) | undefined;
  /** On paper nothing can be tapped, so each pair that needed a tie-break or has a penalty is explained. */
  readonly isPrinted?: boolean | undefined;
}

interface TableProps extends RankingProps {
  readonly caption: string;
  readonly rows: readonly Row[];
}

function Table({ board, own, explain, isPrinted, caption, rows }: TableProps): VNode {
  const titles = inLanguage(tournamentMessages).columns;
  const [asked, setAsked] = useState<number>();
  const isByTable = isOneTable(rows);
  // After a knockout, a place comes from how far the pair went, and its figures matter less.
  const columns = columnsOf(board.regulation).slice(0, isByTable ? undefined : 2);

  function lineOf(row: Row): VNode {
    const { pair, rank, played, decidedBy, reach, prizes = [] } = row;
    const isQualified = reach === undefined && board.qualified.includes(pair);
    const note = inLine(
      isByTable && played > 0 && decidedBy && stepName(decidedBy, board.regulation, language.value),
      ...marksOf(board, pair),
    );
    const isExplained = isPrinted ? note !== '' : asked === pair;
    const name = <bdi>{board.names[pair]}</bdi>;
    return (
      <Fragment key={pair}>
        <tr class={`${pair === own ? 'own' : ''} ${isExplained || note !== '' ? 'noted' : ''}`}>
          <td>
            <span class={isQualified ? 'rank qualified' : 'rank'}>{rank}</span>
            {isQualified && <span class="unseen">, {qualifiedWord(board)}</span>}
          </td>
          <th scope="row">
            {isPrinted ? (
              name
            ) : (
              <button aria-expanded={isExplained} onClick={() => setAsked(isExplained ? undefined : pair)}>
                {name}
              </button>
            )}
            {prizes.length > 0 && (
              <small class="prize">
                <Icon name="trophy" />
                <bdi>{prizes.join(', ')}</bdi>
              </small>
            )}
          </th>
          {columns.map(({ title, cell, isKey }) => (
            <td key={title}>{isKey && isByTable ? <b>{cell(row)}</b> : cell(row)}</td>
          ))}
        </tr>
        {(isExplained || note !== '') && (
          <tr class={pair === own ? 'why own' : 'why'}>
            <td />
            <td colSpan={1 + columns.length}>
              {note !== '' && !isPrinted && <small>{note}</small>}
              {isExplained && (explain ? explain(row) : reasonsFor(board, row))}
            </td>
          </tr>
        )}
      </Fragment>
    );
  }

  return (
    <table>
      <caption>{caption}</caption>
      <thead>
        <tr>
          {[titles.rank, titles.pair, ...columns.map(({ title }) => title)].map((title) => (
            <th key={title} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{rows.map(lineOf)}</tbody>
    </table>
  );
}

/** Where one table is the whole event, the final ranking takes its place at the end. */
export function showsTables({ tables, placings, knockout }: Board): boolean {
  return tables.length > 0 && (placings === undefined || knockout.length > 0);
}

export function Standings(props: RankingProps): VNode | null {
  const { board, isPrinted } = props;
  if (!showsTables(board)) return null;
  const { standings } = inLanguage(tournamentMessages).views;
  return (
    <>
      <div class="standings">
        {board.tables.map((rows, group) => (
          <Table
            key={group}
            {...props}
            caption={board.tables.length > 1 ? groupName(group) : standings}
            rows={rows}
          />
        ))}
      </div>
      {board.qualified.length > 0 && (
        <p class="muted small" aria-hidden="true">
          <span class="rank qualified">1</span> {qualifiedWord(board)}
        </p>
      )}
      {!isPrinted && !board.placings && <p class="muted small">{inLanguage(boardMessages).tapForWhy}</p>}
    </>
  );
}

export function FinalRanking(props: RankingProps): VNode | null {
  const { finalRanking, tapForWhy } = inLanguage(boardMessages);
  const { placings } = props.board;
  if (placings === undefined) return null;
  return (
    <>
      <div class="standings final">
        <Table {...props} caption={finalRanking} rows={placings} />
      </div>
      {!props.isPrinted && <p class="muted small">{tapForWhy}</p>}
    </>
  );
}
