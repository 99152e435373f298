import type { VNode } from 'preact';
import { isolated } from '../../../../core/bidi.ts';
import { at } from '../../../../core/lists.ts';
import { deskMessages } from '../../../../messages/events/organising/desk.ts';
import { tournamentMessages } from '../../../../messages/events/tournament.ts';
import { inLanguage } from '../../../storage/settings.ts';
import { groupOf, inLine, titleOf } from '../board/words.ts';
import type { DeskProps } from '../kind.ts';
import { itineraryOf } from '../pairs/itinerary.ts';
import { byName, peopleOf } from '../pairs/pair-list.tsx';

/** One for each pair to keep: its rounds, with room for the results. */
export function PairSheets({ event, board }: DeskProps): VNode {
  const labels = inLanguage(deskMessages).paper;
  const titles = [inLanguage(tournamentMessages).views.rounds, labels.opponent, labels.where, labels.result];
  return (
    <div class="paper-sheets pair-sheets">
      {byName(event)
        .filter((pair) => !board.withdrawn.includes(pair))
        .map((pair) => (
          <div key={pair} class="stack">
            <table>
              <caption>
                <bdi>{board.names[pair]}</bdi>{' '}
                <small>
                  {inLine(isolated(titleOf(board)), groupOf(board, pair), peopleOf(at(event.pairs, pair)))}
                </small>
              </caption>
              <thead>
                <tr>
                  {titles.map((title) => (
                    <th key={title} scope="col">
                      {title}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {itineraryOf(event, pair).map(({ round, name, when, opponent, place, score }) => (
                  <tr key={round}>
                    <th scope="row">
                      {name} <small>{when}</small>
                    </th>
                    <td>{opponent}</td>
                    <td>{place}</td>
                    <td>{score}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
        ))}
    </div>
  );
}
