import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { clubTableMessages } from '../../../messages/online/club-tables.ts';
import { describeHoldUp, roomMessages } from '../../../messages/online/rooms.ts';
import { webRoomMessages } from '../../../messages/online/screens.ts';
import { formatLink } from '../../../online/protocol/links.ts';
import { linkTo } from '../../app/router.ts';
import { useWakeLock } from '../../device/wake-lock.ts';
import { inLanguage, language } from '../../storage/settings.ts';
import { Banners } from './banners.tsx';
import { ClubLobby } from './club-lobby.tsx';
import { BackToClub } from './club-table.tsx';
import { GAMES } from './games.ts';
import { Lobby } from './lobby.tsx';
import { Menu } from './menu.tsx';
import { attended, entered, enterRoom, leaveRoom } from './session.ts';
import { visits } from './visits.ts';

interface Props {
  readonly code: string;
  readonly linkBase: string;
}

/** Whoever has no seat here has no reason to stay joined on other screens. */
function leaveUnlessSeated(code: string): void {
  const { view, ending } = attended.value ?? {};
  if (ending || view === undefined || view.you === null) leaveRoom(code);
}

/** `linkBase` is the app's address as friends should get it. */
export function Joined({ code, linkBase }: Props): VNode {
  const [messages, { endings }] = [inLanguage(webRoomMessages), inLanguage(roomMessages)];
  const attendance = attended.value?.code === code ? attended.value : undefined;
  const { view, ending, token } = attendance ?? {};
  const isClubs = visits.get(code).value?.club !== undefined;
  const [showsMenu, setShowsMenu] = useState(false);
  // A phone that dims while its owner waits for a turn soon drops its connection.
  useWakeLock(view !== undefined && view.phase !== 'over' && ending === undefined);
  useEffect(() => {
    if (entered.value?.code !== code) void enterRoom(code);
    return () => leaveUnlessSeated(code);
  }, []);

  if (ending)
    return (
      <div class="page stack">
        <p role="alert">
          {ending === 'no-room' && isClubs ? inLanguage(clubTableMessages).closed : endings[ending]}
        </p>
        {ending !== 'no-room' && (
          <button class="button primary" onClick={() => void enterRoom(code, token)}>
            {ending === 'replaced' ? messages.playHere : messages.tryAgain}
          </button>
        )}
        <BackToClub code={code} view={view} isMain={ending === 'no-room'} />
        {!isClubs && (
          <a class="button" href={linkTo('sala')}>
            {messages.newRoom}
          </a>
        )}
      </div>
    );
  if (attendance === undefined || view === undefined)
    return (
      <p class="page muted" role="status">
        {attendance && describeHoldUp(attendance, language.value)} {messages.joining}
      </p>
    );
  const [link, personalLink] = [
    formatLink({ base: linkBase, code }),
    formatLink({ base: linkBase, code, token }),
  ];
  const room = { ...attendance, link, personalLink };
  const [{ table, match }, game] = [view, GAMES[view.settings.game]];
  return (
    <>
      <Banners room={room} view={view} />
      {table === null &&
        (view.club ? <ClubLobby room={room} view={view} /> : <Lobby room={room} view={view} />)}
      {table && (
        <game.Table key={match} room={room} view={view} table={table} onMenu={() => setShowsMenu(true)} />
      )}
      {showsMenu && <Menu room={room} view={view} onClose={() => setShowsMenu(false)} />}
    </>
  );
}
