import './board.css';
import type { VNode } from 'preact';
import type { Board, BoardRound } from '../../../../events/tournament/board.ts';
import {
  awaitsPlayOff,
  byesOf,
  isOpen,
  seatRound,
  winnerOf,
  type Fixture,
  type Seated,
} from '../../../../events/tournament/model.ts';
import { isDraw } from '../../../../events/tournament/outcome.ts';
import { boardMessages } from '../../../../messages/events/organising/board.ts';
import { tournamentMessages } from '../../../../messages/events/tournament.ts';
import { Icon } from '../../../components/icon.tsx';
import { inLanguage } from '../../../storage/settings.ts';
import { groupOf, inLine, namesOf, placeOf, roundName, sideScoreOf } from './words.ts';

export interface BoardProps {
  readonly board: Board;
  /** The pair whose phone this is. */
  readonly own?: number | undefined;
}

/** Two lines: each pair with its score. */
export function Sides({ board, fixture }: BoardProps & { readonly fixture: Fixture }): VNode {
  const { resting, wonPlayOff } = inLanguage(boardMessages);
  return (
    <span class="sides">
      {[fixture.a, fixture.b].map((pair, side) => (
        <span key={side} class={pair === null ? 'muted' : pair === winnerOf(fixture) ? 'winner' : ''}>
          <bdi class="grow">{pair === null ? resting : board.names[pair]}</bdi>{' '}
          {fixture.outcome?.playOff === side && <small>{wonPlayOff} </small>}
          <b>{sideScoreOf(fixture.outcome, side)}</b>{' '}
        </span>
      ))}
    </span>
  );
}

/** What sets a match apart, besides its table. */
export function tagsOf(board: Board, round: BoardRound, { match, index }: Seated): string {
  const messages = inLanguage(boardMessages);
  const isLeague = round.stage === 'league';
  return inLine(
    isLeague && groupOf(board, match.a),
    match.forThird && messages.thirdPlace,
    round.rematches.includes(index) && messages.rematch,
    isLeague && match.outcome && isDraw(match.outcome) && messages.draw,
    awaitsPlayOff(match, round.stage) && messages.awaitsPlayOff,
  );
}

function ownClass({ a, b }: Fixture, own: number | undefined): string {
  return a === own || b === own ? 'own' : '';
}

interface FixturesProps extends BoardProps {
  readonly round: BoardRound;
  /** Only these of the round's matches. */
  readonly only?: readonly Seated[] | undefined;
  readonly onPick?: (seated: Seated) => void;
}

export function Fixtures({ board, round, own, only, onPick }: FixturesProps): VNode {
  const byes = byesOf(round);
  const Box = onPick ? 'button' : 'div';
  return (
    <>
      {round.rematches.length > 0 && <p class="warn small">{inLanguage(boardMessages).rematches}</p>}
      <ul class="fixtures">
        {(only ?? seatRound(round, board.settings.tables)).map((seated) => (
          <li key={seated.index}>
            <Box
              class={`panel fixture ${isOpen(seated.match, round.stage) ? 'open' : ''} ${ownClass(seated.match, own)}`}
              onClick={onPick && (() => onPick(seated))}
            >
              <span class="muted small">{inLine(placeOf(seated), tagsOf(board, round, seated))}</span>{' '}
              <Sides board={board} fixture={seated.match} />
            </Box>
          </li>
        ))}
      </ul>
      {byes.length > 0 && <p class="muted">{inLanguage(tournamentMessages).bye(namesOf(board, byes))}</p>}
    </>
  );
}

export function Bracket({ board, own }: BoardProps): VNode | null {
  if (board.knockout.length === 0) return null;
  return (
    <section class="bracket" tabIndex={0} aria-label={inLanguage(tournamentMessages).bracket}>
      {board.knockout.map((round) => (
        <div key={round.index}>
          <h3>{roundName(round)}</h3>
          <ol>
            {round.fixtures.map((fixture, place) => (
              <li key={place} class={`panel fixture ${ownClass(fixture, own)}`}>
                {fixture.forThird && <span class="muted small">{inLanguage(boardMessages).thirdPlace} </span>}
                <Sides board={board} fixture={fixture} />
              </li>
            ))}
          </ol>
        </div>
      ))}
    </section>
  );
}

export function Champions({ board }: BoardProps): VNode | null {
  const messages = inLanguage(tournamentMessages);
  const { champions } = board;
  if (champions === undefined) return null;
  return (
    <p class="champions row" role="status">
      <Icon name="trophy" />
      {champions.length > 0 ? messages.champions(namesOf(board, champions)) : messages.noChampion}
    </p>
  );
}
