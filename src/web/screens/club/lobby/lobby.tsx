// A club's front room.
import type { VNode } from 'preact';
import { lobbyMessages } from '../../../../messages/club/page/lobby.ts';
import { linkTo } from '../../../app/router.ts';
import { Problem } from '../../../components/fields.tsx';
import { inLanguage } from '../../../storage/settings.ts';
import { useDeeds } from '../asking.tsx';
import { InviteButton } from '../invite.tsx';
import { Leaders } from '../memory/ladder.tsx';
import { Face } from '../people.tsx';
import type { ClubProps } from '../session.ts';
import { OwnMatch, PlayNow, Waiting } from './own-place.tsx';
import { OpenSeats, PlayedSeats, Watch } from './tables.tsx';
import { wait } from './wait.tsx';

/** More would push the tables off a phone's screen. */
const MOST_FACES = 12;

function Here({ club }: ClubProps): VNode {
  const [messages, { counts }] = [inLanguage(lobbyMessages), club.board];
  const here = club.board.here.slice(0, MOST_FACES);
  return (
    <section class="stack close">
      <h3>{messages.here(counts.here)}</h3>
      <ul class="row wrap">
        {here.map((person) => (
          <li key={person.id}>
            <a class="club-chip" href={linkTo('clube', club.code, 'membros', person.id)}>
              <Face person={person} />
              <bdi>{person.name}</bdi>
            </a>
          </li>
        ))}
        {counts.here > here.length && (
          <li>
            <a class="button compact" href={linkTo('clube', club.code, 'membros')}>
              {messages.more(counts.here - here.length)}
            </a>
          </li>
        )}
      </ul>
    </section>
  );
}

function Tables({ club }: ClubProps): VNode {
  const [messages, { board, view }] = [inLanguage(lobbyMessages), club];
  const { act, refusal } = useDeeds(club);
  const open = board.open.filter(({ id }) => id !== view.waiting?.id);
  const isPlaying = view.table?.phase === 'playing';
  const playing = board.playing.filter(({ code }) => !isPlaying || code !== view.table?.code);
  const unlisted = board.counts.open + board.counts.playing - board.open.length - board.playing.length;
  return (
    <>
      <Problem text={refusal} />
      {open.length > 0 && (
        <section class="stack close">
          <h3>{messages.open}</h3>
          {open.map((table) => (
            <div key={table.id} class="baize club-table">
              <OpenSeats
                club={club}
                table={table}
                onSit={
                  isPlaying
                    ? undefined
                    : (seat) => void act({ type: 'sit', table: table.id, seat, wait: wait.value })
                }
              />
            </div>
          ))}
          {!isPlaying && !view.waiting && (
            <button class="button compact" onClick={() => void act({ type: 'sit', wait: wait.value })}>
              {messages.ownTable}
            </button>
          )}
        </section>
      )}
      {playing.length > 0 && (
        <section class="stack close">
          <h3>{messages.playing}</h3>
          {playing.map((table) => (
            <div key={table.code} class="baize club-table stack close">
              <PlayedSeats
                club={club}
                table={table}
                onSit={
                  isPlaying ? undefined : (seat) => void act({ type: 'take-over', code: table.code, seat })
                }
              />
              <Watch club={club} table={table} />
            </div>
          ))}
        </section>
      )}
      {unlisted > 0 && <p class="muted">{messages.moreTables(unlisted)}</p>}
      {board.counts.open + board.counts.playing === 0 && <p class="muted centred">{messages.noTables}</p>}
    </>
  );
}

export function Lobby({ club }: ClubProps): VNode {
  const [messages, { board, view }] = [inLanguage(lobbyMessages), club];
  const { waiting, table } = view;
  return (
    <div class="split club-front">
      <div class="stack">
        {board.counts.members === 1 && (
          <div class="panel stack club-hint">
            <p>{messages.alone}</p>
            <InviteButton club={club} look="gold" label={messages.sendLink} />
          </div>
        )}
        {table && table.phase !== 'over' && !waiting && <OwnMatch club={club} table={table} />}
        {waiting ? (
          <Waiting club={club} table={waiting} />
        ) : (
          table?.phase !== 'playing' && <PlayNow club={club} />
        )}
      </div>
      <Here club={club} />
      <div class="stack">
        <Tables club={club} />
      </div>
      {board.counts.matches > 0 && <Leaders club={club} title={messages.tabs.tabela} />}
    </div>
  );
}
