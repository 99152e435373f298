// The clubs within reach: this device's, those that the server lists, one by its link, or a new one.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isolated } from '../../../../core/bidi.ts';
import { valueOf } from '../../../../core/result.ts';
import { describeClubProblem } from '../../../../messages/club/club.ts';
import { doorMessages } from '../../../../messages/club/page/door.ts';
import { webRoomMessages } from '../../../../messages/online/screens.ts';
import type { Answer } from '../../../../online/club/answers.ts';
import { ClubClient } from '../../../../online/club/client.ts';
import { formatClubLink, parseClubLink } from '../../../../online/club/links.ts';
import { REQUEST_TIMEOUT_MS, type Lobby } from '../../../../online/protocol/requests.ts';
import { linkTo } from '../../../app/router.ts';
import { Form, TextField } from '../../../components/fields.tsx';
import { Icon } from '../../../components/icon.tsx';
import { loadMemberships, ownClubs } from '../../../storage/clubs.ts';
import { inLanguage, language } from '../../../storage/settings.ts';
import { ownBase } from '../../room/visits.ts';
import { farewell } from '../options/membership.tsx';
import { useServer } from '../../room/server.ts';

/** A whole message from a chat, with the link somewhere in it. */
const MAX_PASTED_LENGTH = 2000;

interface RowProps {
  readonly href: string;
  readonly title: string;
  readonly note: string;
}

export function ClubRow({ href, title, note }: RowProps): VNode {
  return (
    <li>
      <a class="panel row club-row" href={href}>
        <span class="tiled club-badge">
          <Icon name="people" />
        </span>
        <span class="grow">
          <b>
            <bdi>{title}</bdi>
          </b>{' '}
          <span class="muted small">{note}</span>
        </span>
        <Icon name="forward" />
      </a>
    </li>
  );
}

/** Nothing for a lobby whose link no longer opens it. */
function ListedLobby({ lobby }: { readonly lobby: Lobby }): VNode | null {
  const [about, setAbout] = useState<Answer<'about'>>();
  useEffect(() => {
    const link = { base: ownBase(), ...lobby };
    const client = new ClubClient({ link, isLooking: true, patience: REQUEST_TIMEOUT_MS });
    void client.ask({ type: 'about' }).then((answer) => (setAbout(valueOf(answer)), client.close()));
    return () => client.close();
  }, []);
  if (about === undefined) return null;
  const note = inLanguage(doorMessages).size(about.members, about.matches);
  return <ClubRow href={linkTo('clube', lobby.code, lobby.pass)} title={about.name} note={note} />;
}

function PasteLink({ publicBase }: { readonly publicBase: string | null | undefined }): VNode {
  const messages = inLanguage(doorMessages).paste;
  const [text, setText] = useState('');
  const [isWrong, setWrong] = useState(false);
  function open(): void {
    const link = text.split(/\s+/).map(parseClubLink).find(Boolean);
    setWrong(link === undefined);
    if (link) location.assign(formatClubLink(link.base === publicBase ? { ...link, base: ownBase() } : link));
  }
  return (
    <Form class="field-and-button" onSubmit={open}>
      <TextField
        label={messages.label}
        value={text}
        maxLength={MAX_PASTED_LENGTH}
        problem={isWrong ? messages.notALink : undefined}
        onChange={(typed) => (setText(typed), setWrong(false))}
      />
      <button class="button">{messages.open}</button>
    </Form>
  );
}

export function Clubs(): VNode | null {
  const messages = inLanguage(doorMessages);
  const server = useServer();
  const [isLoaded, setLoaded] = useState(false);
  useEffect(() => {
    void loadMemberships().then(() => setLoaded(true));
    return () => (farewell.value = false);
  }, []);
  if (!isLoaded) return null;
  const [own, facts] = [ownClubs(), server && valueOf(server)];
  const lobbies = facts?.lobbies.filter(
    (lobby) => !own.some(({ code, name }) => name && code === lobby.code),
  );
  const hasNoServer = server?.ok === false && server.problem === 'no-server';

  return (
    <div class="page stack club">
      {farewell.value && (
        <p class="panel" role="status">
          {messages.erased}
        </p>
      )}
      {own.length === 0 ? (
        <div class="tiled club-sign">
          <h2>{messages.headline}</h2>
          <p>{messages.intro}</p>
        </div>
      ) : (
        <section class="stack">
          <h2>{messages.yours}</h2>
          <ul class="stack close">
            {own.map(({ code, club, name }) => (
              <ClubRow
                key={code}
                href={linkTo('clube', code)}
                title={club ?? messages.unnamed}
                note={name === null ? messages.notJoined : messages.as(isolated(name))}
              />
            ))}
          </ul>
        </section>
      )}
      {lobbies !== undefined && lobbies.length > 0 && (
        <section class="stack club-lobbies">
          <h2>{messages.lobbies}</h2>
          <ul class="stack close">
            {lobbies.map((lobby) => (
              <ListedLobby key={lobby.code} lobby={lobby} />
            ))}
          </ul>
        </section>
      )}
      {server?.ok === false && (
        <p role="status">
          {hasNoServer ? messages.needsServer : describeClubProblem(server.problem, language.value)}
        </p>
      )}
      {hasNoServer ? (
        <>
          <p class="muted">{inLanguage(webRoomMessages).howToServe}</p>
          <p class="panel mono">tento servir --lan</p>
        </>
      ) : (
        <a class={`button ${own.length === 0 ? 'primary large' : ''}`} href={linkTo('clube', 'novo')}>
          <Icon name="plus" />
          {messages.create.title}
        </a>
      )}
      <PasteLink publicBase={facts?.base} />
    </div>
  );
}
