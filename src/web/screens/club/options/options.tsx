import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { describeClubProblem } from '../../../../messages/club/club.ts';
import { doorMessages } from '../../../../messages/club/page/door.ts';
import { lobbyMessages } from '../../../../messages/club/page/lobby.ts';
import { optionMessages } from '../../../../messages/club/page/options.ts';
import { exportClub } from '../../../../online/club/export.ts';
import { MAX_NAME_LENGTH, readName } from '../../../../online/protocol/room.ts';
import { newCode } from '../../../../online/protocol/secrets.ts';
import { linkTo } from '../../../app/router.ts';
import { Problem, TextField } from '../../../components/fields.tsx';
import { download } from '../../../components/files.tsx';
import { inLanguage, language } from '../../../storage/settings.ts';
import { Confirmed, offerToUndo, useDeeds, useQuery, type Deeds } from '../asking.tsx';
import { seasonName } from '../people.tsx';
import { useIsListed } from '../../room/server.ts';
import type { ClubProps } from '../session.ts';
import { Membership } from './membership.tsx';
import { ClubTerms } from './terms.tsx';

function Link({ club }: ClubProps): VNode {
  const messages = inLanguage(optionMessages).link;
  const follows = useIsListed(club.code) ? `${messages.changing} ${messages.unlists}` : messages.changing;
  async function relink(act: Deeds['act']): Promise<boolean> {
    const [old, next] = [club.board.pass, newCode()];
    if (!(await act({ type: 'relink', next }))) return false;
    offerToUndo(club, messages.changed, { type: 'relink', next: old }, ({ pass }) => pass === next);
    return true;
  }
  return (
    <section class="panel stack">
      <h3>{inLanguage(lobbyMessages).link}</h3>
      <p class="muted small">{messages.why}</p>
      <Confirmed club={club} label={messages.change} follows={follows} onConfirm={relink} />
    </section>
  );
}

interface NamingProps extends ClubProps {
  readonly number: number;
  readonly label: string;
  readonly follows?: string;
}

function Naming({ club, number, label, follows }: NamingProps): VNode {
  const { season } = club.board;
  const [typed, setTyped] = useState((number === season.number && season.name) || '');
  return (
    <Confirmed
      club={club}
      label={label}
      {...(follows && { follows })}
      onConfirm={(act) => act({ type: 'season', number, name: readName(typed) ?? null })}
    >
      <TextField
        label={inLanguage(optionMessages).seasons.name}
        value={typed}
        maxLength={MAX_NAME_LENGTH}
        placeholder={seasonName({ number, name: null })}
        onChange={setTyped}
      />
    </Confirmed>
  );
}

function Seasons({ club }: ClubProps): VNode {
  const [messages, { season }] = [inLanguage(optionMessages).seasons, club.board];
  const { act, refusal } = useDeeds(club);
  const latest = useQuery(club, { type: 'matches' });
  const mayGoBack = season.number > 1 && latest?.ok && latest.value.matches[0]?.season !== season.number;
  return (
    <section class="panel stack">
      <h3>{messages.title}</h3>
      <p role="status">{messages.now(seasonName(season))}</p>
      <Naming key={`name ${season.number}`} club={club} number={season.number} label={messages.rename} />
      <Naming
        key={`start ${season.number}`}
        club={club}
        number={season.number + 1}
        label={messages.start}
        follows={messages.starting}
      />
      {mayGoBack && (
        <button class="button" onClick={() => void act({ type: 'unseason', number: season.number })}>
          {messages.undo}
        </button>
      )}
      <Problem text={refusal} />
    </section>
  );
}

function Export({ club }: ClubProps): VNode {
  const messages = inLanguage(optionMessages).export;
  const [{ said, isBusy }, setState] = useState({ said: '', isBusy: false });
  async function run(): Promise<void> {
    if (isBusy) return;
    setState({ said: '', isBusy: true });
    // Blobs, since an old club's file fits in no string.
    const pieces: Blob[] = [];
    const count = await exportClub(club.client, (text, { done, total }) => {
      pieces.push(new Blob([text]));
      setState({ said: messages.progress(done, total), isBusy: true });
    });
    if (count.ok) download('clube', 'json', new Blob(pieces));
    const outcome = count.ok
      ? messages.done(count.value)
      : describeClubProblem(count.problem, language.value);
    setState({ said: outcome, isBusy: false });
  }
  return (
    <section class="panel stack">
      <h3>{messages.title}</h3>
      <p class="muted small">{messages.explain}</p>
      <button class="button" aria-disabled={isBusy} onClick={() => void run()}>
        {messages.start}
      </button>
      <p class="small said-done" role="status" aria-busy={isBusy}>
        {said}
      </p>
    </section>
  );
}

export function Options({ club }: ClubProps): VNode {
  return (
    <div class="split club-options">
      <div class="stack">
        <Membership club={club} />
        <ClubTerms club={club} />
      </div>
      <div class="stack">
        {club.you.isFounder && <Link club={club} />}
        {club.you.isFounder && <Seasons club={club} />}
        <Export club={club} />
        <a class="button" href={linkTo('clube')}>
          {inLanguage(doorMessages).allClubs}
        </a>
      </div>
    </div>
  );
}
