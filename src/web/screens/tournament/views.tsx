// Pieces that only show: the organiser's screen, the projector and the printed page all use them.
import type { VNode } from 'preact';
import { isolated } from '../../../core/bidi.ts';
import { championsOf, standingsOf } from '../../../events/tournament/draw.ts';
import {
  byesOf,
  nameOf,
  seatRound,
  winnerOf,
  type Fixture,
  type Round,
  type Seated,
  type Tournament,
} from '../../../events/tournament/model.ts';
import { tournamentMessages } from '../../../messages/events/tournament.ts';
import { stepName } from '../../../messages/events/steps.ts';
import { Icon } from '../../components/icon.tsx';
import { inLanguage, language } from '../../storage/settings.ts';
import { roundName } from './kind.ts';

export interface Props {
  readonly tournament: Tournament;
}

export function groupName(index: number): string {
  return inLanguage(tournamentMessages).group(
    index < 26 ? String.fromCharCode(65 + index) : String(index + 1),
  );
}

export function placeOf({ table, sitting }: Seated): string {
  const messages = inLanguage(tournamentMessages);
  return sitting === 1 ? messages.table(table) : `${messages.table(table)}, ${messages.sitting(sitting)}`;
}

/** Two lines: each pair with its games. */
export function Sides({ tournament, fixture }: Props & { readonly fixture: Fixture }): VNode {
  const outcome = fixture.outcome?.score;
  const { walkover } = inLanguage(tournamentMessages);
  const games = outcome?.includes(null) ? outcome.map((own) => (own === null ? walkover : '')) : outcome;
  return (
    <span class="sides">
      {[fixture.a, fixture.b].map((pair, side) => (
        <span key={side} class={pair !== null && pair === winnerOf(fixture) ? 'winner' : ''}>
          <span class="grow">{pair === null ? '—' : nameOf(tournament, pair)}</span>{' '}
          <b>{games?.[side]}</b>{' '}
        </span>
      ))}
    </span>
  );
}

export function Fixtures({
  tournament,
  round,
  onPick,
}: Props & { readonly round: Round; readonly onPick?: (index: number) => void }): VNode {
  const byes = byesOf(round).map((pair) => isolated(nameOf(tournament, pair)));
  const Box = onPick ? 'button' : 'div';
  return (
    <>
      <ul class="fixtures">
        {seatRound(round, tournament.settings.tables).map((seated) => (
          <li key={seated.index}>
            <Box
              class={`panel fixture ${seated.match.outcome ? '' : 'open'}`}
              onClick={onPick && (() => onPick(seated.index))}
            >
              <span class="muted small">{placeOf(seated)}</span>{' '}
              <Sides tournament={tournament} fixture={seated.match} />
            </Box>
          </li>
        ))}
      </ul>
      {byes.length > 0 && <p class="muted">{inLanguage(tournamentMessages).bye(byes.join(', '))}</p>}
    </>
  );
}

export function Standings({ tournament }: Props): VNode {
  const { columns, views } = inLanguage(tournamentMessages);
  const tables = standingsOf(tournament);
  return (
    <div class="standings">
      {tables.map((table, group) => (
        <table key={group}>
          <caption>{tables.length > 1 ? groupName(group) : views.standings}</caption>
          <thead>
            <tr>
              {[columns.rank, columns.pair, columns.points, columns.won, columns.lost, columns.games].map(
                (title) => (
                  <th key={title} scope="col">
                    {title}
                  </th>
                ),
              )}
            </tr>
          </thead>
          <tbody>
            {table.map(({ rank, pair, points, won, lost, scored, conceded, decidedBy }) => (
              <tr key={pair}>
                <td>{rank}</td>
                <th scope="row">
                  {nameOf(tournament, pair)}
                  {decidedBy !== null && won + lost > 0 && (
                    <small>{stepName(decidedBy, tournament.regulation, language.value)}</small>
                  )}
                </th>
                <td>
                  <b>{points}</b>
                </td>
                <td>{won}</td>
                <td>{lost}</td>
                <td>
                  {scored}–{conceded}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </div>
  );
}

export function Bracket({ tournament }: Props): VNode | null {
  const rounds = [...tournament.rounds.entries()].filter(([, { stage }]) => stage === 'knockout');
  if (rounds.length === 0) return null;
  return (
    <section class="bracket" tabIndex={0} aria-label={inLanguage(tournamentMessages).bracket}>
      {rounds.map(([index, { fixtures }]) => (
        <div key={index}>
          <h3>{roundName(tournament, index)}</h3>
          <ol>
            {fixtures.map((fixture, place) => (
              <li key={place} class="panel fixture">
                <Sides tournament={tournament} fixture={fixture} />
              </li>
            ))}
          </ol>
        </div>
      ))}
    </section>
  );
}

export function Champions({ tournament }: Props): VNode | null {
  const messages = inLanguage(tournamentMessages);
  const names = championsOf(tournament)?.map((pair) => isolated(nameOf(tournament, pair)));
  if (names === undefined) return null;
  return (
    <p class="champions row" role="status">
      <Icon name="trophy" />
      {names.length > 0 ? messages.champions(names.join(', ')) : messages.noChampion}
    </p>
  );
}
