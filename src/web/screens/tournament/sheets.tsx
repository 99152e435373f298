import type { VNode } from 'preact';
import { isolated } from '../../../core/bidi.ts';
import { at, times } from '../../../core/lists.ts';
import { nameOf, seatRound } from '../../../events/tournament/model.ts';
import { tournamentMessages } from '../../../messages/events/tournament.ts';
import { Toggle } from '../../components/fields.tsx';
import { inLanguage } from '../../storage/settings.ts';
import { roundName, titleOf } from './kind.ts';
import { Fixtures, placeOf, type Props } from './views.tsx';

const DEALS_A_SHEET = 9;

interface SheetsProps extends Props {
  readonly round: number;
  readonly listsAll: boolean;
  readonly onListsAll: (listsAll: boolean) => void;
}

/** For paper: the round to pin up, then a sheet for each table. */
export function Sheets({ tournament, round, listsAll, onListsAll }: SheetsProps): VNode {
  const messages = inLanguage(tournamentMessages);
  return (
    <div class="page wide stack">
      <div class="row between no-print">
        <Toggle label={messages.allRounds} value={listsAll} onChange={onListsAll} />
        <button class="button primary" onClick={() => print()}>
          {messages.print}
        </button>
      </div>
      {(listsAll ? [...tournament.rounds.keys()] : [round]).map((index) => (
        <section key={index} class="stack">
          <h2>
            {isolated(titleOf(tournament))} · {roundName(tournament, index)}
          </h2>
          <Fixtures tournament={tournament} round={at(tournament.rounds, index)} />
        </section>
      ))}
      <div class="score-sheets">
        {seatRound(at(tournament.rounds, round), tournament.settings.tables).map((seated) => (
          <table key={seated.index}>
            <caption>
              {roundName(tournament, round)} · {placeOf(seated)}
            </caption>
            <thead>
              <tr>
                {[messages.deal, nameOf(tournament, seated.match.a), nameOf(tournament, seated.match.b)].map(
                  (title, column) => (
                    <th key={column} scope="col">
                      {title}
                    </th>
                  ),
                )}
              </tr>
            </thead>
            <tbody>
              {[...times(DEALS_A_SHEET, (deal) => deal + 1), messages.columns.games, messages.signature].map(
                (title) => (
                  <tr key={title}>
                    <th scope="row">{title}</th>
                    <td />
                    <td />
                  </tr>
                ),
              )}
            </tbody>
          </table>
        ))}
      </div>
    </div>
  );
}
