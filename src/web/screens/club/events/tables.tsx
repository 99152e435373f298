// The matches being played, and what a founder can do about one that is stuck.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isolated } from '../../../../core/bidi.ts';
import { mayPlayOn } from '../../../../events/club-event/course.ts';
import { boardRoundOf } from '../../../../events/tournament/board.ts';
import { clubEventMessages } from '../../../../messages/club/events.ts';
import { rulingMessages } from '../../../../messages/club/rulings.ts';
import { tournamentMessages } from '../../../../messages/events/tournament.ts';
import type { EventDeed, EventTableView, EventView } from '../../../../online/club/events.ts';
import { Dialog } from '../../../components/dialog.tsx';
import { inLanguage } from '../../../storage/settings.ts';
import { inLine, roundName } from '../../tournament/board/words.ts';
import { goToTable } from '../tables-way.ts';
import { Annulment } from './annulment.tsx';
import { ResultDialog } from './result-dialog.tsx';
import { ownPair, pairName, peopleNames, personName, type EventProps } from './shown.ts';

function roundOf({ tournament }: EventView, { round, isPlayOff }: EventTableView): string {
  const name = tournament
    ? roundName(boardRoundOf(tournament, round))
    : inLanguage(tournamentMessages).round(round + 1);
  return inLine(name, isPlayOff && inLanguage(clubEventMessages).tables.playOff);
}

export function OwnTable(props: EventProps): VNode | null {
  const { club, event } = props;
  const [labels, own] = [inLanguage(clubEventMessages).tables, ownPair(props)];
  const table = event.tables.find(({ token }) => token !== undefined);
  if (own === undefined || (table === undefined && !mayPlayOn(event, own))) return null;
  return (
    <div class={`panel stack ${table ? 'called' : ''}`}>
      <p role="status">
        {table ? labels.yours(pairName(event, table.a === own ? table.b : table.a)) : labels.wait}
      </p>
      {table && (
        <button class="button primary" onClick={() => void goToTable(club.code, table.code, table.token)}>
          {labels.go}
        </button>
      )}
    </div>
  );
}

interface DecideProps extends EventProps {
  readonly table: EventTableView;
  readonly onClose: () => void;
}

function Decide(props: DecideProps): VNode {
  const { event, table, act, onClose } = props;
  const [labels, { code, a, b, seats, gaveUp, hasBegun }] = [inLanguage(rulingMessages).table, table];
  const [showsResult, setShowsResult] = useState(false);
  const { tournament } = event;
  if (tournament && b !== null && showsResult)
    return <ResultDialog {...props} tournament={tournament} meeting={{ round: table.round, a, b }} />;

  function choice(label: string, deed: EventDeed): VNode {
    return (
      <button key={label} class="button compact" onClick={() => (onClose(), void act(deed))}>
        {label}
      </button>
    );
  }
  const sitters = seats.filter((id) => id !== null).filter((id) => !gaveUp.includes(id));
  return (
    <Dialog title={`${pairName(event, a)} × ${pairName(event, b)}`} onClose={onClose}>
      {!hasBegun && (
        <div class="ruling">
          {choice(labels.call, { kind: 'call', code })}
          <p class="muted small">{labels.calls}</p>
        </div>
      )}
      {hasBegun && sitters.length > 1 && (
        <div class="ruling">
          {sitters.map((member) =>
            choice(labels.unseat(isolated(personName(event, member))), { kind: 'unseat', code, member }),
          )}
          <p class="muted small">{labels.unseats}</p>
        </div>
      )}
      {(tournament !== undefined || !hasBegun) && (
        <div class="ruling">
          {choice(hasBegun ? labels.replay : labels.renew, { kind: 'replay', code })}
          <p class="muted small">{hasBegun ? labels.replays : labels.renews}</p>
        </div>
      )}
      {tournament ? (
        <button class="button compact" onClick={() => setShowsResult(true)}>
          {labels.rule}
        </button>
      ) : (
        <Annulment {...props} round={table.round} drawn={{ a, b }} />
      )}
    </Dialog>
  );
}

function stateOf(event: EventView, { hasBegun, missing, gaveUp, sets }: EventTableView): string {
  const labels = inLanguage(clubEventMessages).tables;
  const waiting = missing.length > 0 ? labels.missing(peopleNames(event, missing)) : labels.starting;
  return inLine(
    hasBegun ? labels.playing : waiting,
    sets.map((games) => games.join('–')).join(', '),
    gaveUp.length > 0 && labels.standIn(peopleNames(event, gaveUp)),
  );
}

export function Tables(props: EventProps): VNode {
  const { club, event, mayRule } = props;
  const labels = inLanguage(clubEventMessages).tables;
  const [picked, setPicked] = useState<string>();
  const decided = event.tables.find(({ code }) => code === picked);
  // The board hears of each deal at once, but lists only so many tables.
  const gamesAt = (table: EventTableView): EventTableView['games'] =>
    (club.board.playing.find(({ code }) => code === table.code) ?? table).games;
  const isOpenToView = ({ hasBegun }: EventTableView): boolean => hasBegun && event.duplicate === undefined;
  return (
    <>
      <h3>{labels.title}</h3>
      <ul class="fixtures">
        {event.tables.map((table) => (
          <li key={table.code} class={`panel fixture ${table.token ? 'own' : ''}`}>
            <span class="muted small">{roundOf(event, table)}</span>{' '}
            <span class="sides">
              {[table.a, table.b].map((pair, side) => (
                <span key={side}>
                  <span class="grow">{pairName(event, pair)}</span>{' '}
                  <b>{isOpenToView(table) && gamesAt(table)[side]}</b>{' '}
                </span>
              ))}
            </span>
            <p class={`small ${table.missing.length > 0 ? 'warn' : 'muted'}`}>{stateOf(event, table)}</p>
            <div class="row wrap">
              {isOpenToView(table) && table.token === undefined && (
                <button class="button compact" onClick={() => void goToTable(club.code, table.code)}>
                  {labels.watch}
                </button>
              )}
              {mayRule && (
                <button class="button compact" onClick={() => setPicked(table.code)}>
                  {inLanguage(rulingMessages).table.manage}
                </button>
              )}
            </div>
          </li>
        ))}
      </ul>
      {decided && <Decide {...props} table={decided} onClose={() => setPicked(undefined)} />}
    </>
  );
}
