import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { describeHoldUp, roomMessages } from '../../../messages/online/rooms.ts';
import { webRoomMessages } from '../../../messages/online/screens.ts';
import { linkTo } from '../../app/router.ts';
import { useWakeLock } from '../../device/wake-lock.ts';
import { inLanguage, language } from '../../storage/settings.ts';
import { Banners } from './banners.tsx';
import { GAMES } from './games.ts';
import { Lobby } from './lobby.tsx';
import { Menu } from './menu.tsx';
import { useRoom } from './use-room.ts';
import { forgetEmptyVisit } from './visits.ts';

interface Props {
  readonly code: string;
  readonly linkBase: string;
}

function Attempt({ code, linkBase, onRetry }: Props & { readonly onRetry: () => void }): VNode {
  const [messages, { endings }] = [inLanguage(webRoomMessages), inLanguage(roomMessages)];
  const room = useRoom(code, linkBase);
  const { view, ending } = room;
  const [showsMenu, setShowsMenu] = useState(false);
  // A phone that dims while its owner waits for a turn soon drops its connection.
  useWakeLock(view !== undefined && view.phase !== 'over' && ending === undefined);
  useEffect(() => (ending === 'no-room' ? forgetEmptyVisit(code) : undefined), [ending]);

  if (ending)
    return (
      <div class="page stack">
        <p role="alert">{endings[ending]}</p>
        {ending !== 'no-room' && (
          <button class="button primary" onClick={onRetry}>
            {ending === 'replaced' ? messages.playHere : messages.tryAgain}
          </button>
        )}
        <a class="button" href={linkTo('sala')}>
          {messages.newRoom}
        </a>
      </div>
    );
  if (view === undefined)
    return (
      <p class="page muted" role="status">
        {describeHoldUp(room, language.value)} {messages.joining}
      </p>
    );
  const [{ table, match }, game] = [view, GAMES[view.settings.game]];
  return (
    <>
      <Banners room={room} view={view} />
      {table === null && <Lobby room={room} view={view} />}
      {table && (
        <game.Table key={match} room={room} view={view} table={table} onMenu={() => setShowsMenu(true)} />
      )}
      {showsMenu && <Menu room={room} view={view} onClose={() => setShowsMenu(false)} />}
    </>
  );
}

export function Joined(props: Props): VNode {
  const [attempt, setAttempt] = useState(0);
  return <Attempt key={attempt} {...props} onRetry={() => setAttempt(attempt + 1)} />;
}
