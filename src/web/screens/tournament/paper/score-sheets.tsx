import type { VNode } from 'preact';
import { times } from '../../../../core/lists.ts';
import type { BoardRound } from '../../../../events/tournament/board.ts';
import { seatRound } from '../../../../events/tournament/model.ts';
import type { MatchRule } from '../../../../events/tournament/regulation.ts';
import { describeMatch } from '../../../../messages/events/matches.ts';
import { deskMessages } from '../../../../messages/events/organising/desk.ts';
import { tournamentMessages } from '../../../../messages/events/tournament.ts';
import { inLanguage, language } from '../../../storage/settings.ts';
import { tagsOf } from '../board/fixtures.tsx';
import { inLine, placeOf, roundName } from '../board/words.ts';
import type { DeskProps } from '../kind.ts';
import { mostOf } from '../typed-outcome.ts';

/** As many as fit a page. */
const MOST_LINES = 27;

/** A line for each deal or set that the match can take, and then its totals. */
function linesOf(match: MatchRule): { parts: string[]; totals: string[] } {
  const [{ columns, deal }, { paper, result }] = [inLanguage(tournamentMessages), inLanguage(deskMessages)];
  const deals = (count: number): string[] => times(count, (index) => `${deal} ${index + 1}`);
  if (match.kind === 'deals') return { parts: deals(match.deals), totals: [paper.total(mostOf(match))] };
  // Two deals more than can be won, for a 60–60.
  if (match.kind === 'games')
    return { parts: deals(Math.min(MOST_LINES, 2 * match.target + 1)), totals: [columns.games] };
  return {
    parts: times(2 * match.sets - 1, (set) => paper.set(set + 1)),
    totals: [result.sets, columns.games],
  };
}

export function ScoreSheets({ board, round }: DeskProps & { readonly round: BoardRound }): VNode {
  const { match } = board.regulation;
  const { parts, totals } = linesOf(match);
  return (
    <div class="paper-sheets score-sheets">
      {seatRound(round, board.settings.tables).map((seated) => {
        const pairs = [seated.match.a, seated.match.b];
        return (
          <table key={seated.index}>
            <caption>
              {inLine(roundName(round), placeOf(seated))}{' '}
              <small>{inLine(tagsOf(board, round, seated), describeMatch(match, language.value))}</small>
            </caption>
            <thead>
              <tr>
                <td />
                {pairs.map((pair) => (
                  <th key={pair} scope="col">
                    <bdi>{board.names[pair]}</bdi>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {[...parts, ...totals, inLanguage(tournamentMessages).signature].map((title) => (
                <tr key={title} class={totals.includes(title) ? 'total' : ''}>
                  <th scope="row">{title}</th>
                  <td />
                  <td />
                </tr>
              ))}
            </tbody>
          </table>
        );
      })}
    </div>
  );
}
