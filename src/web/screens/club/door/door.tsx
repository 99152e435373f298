// What someone sees who is not in: the way to join, or why there is none.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { describeClubProblem } from '../../../../messages/club/club.ts';
import { doorMessages } from '../../../../messages/club/page/door.ts';
import { lobbyMessages } from '../../../../messages/club/page/lobby.ts';
import { webRoomMessages } from '../../../../messages/online/screens.ts';
import type { Answer } from '../../../../online/club/answers.ts';
import type { ClubProblem } from '../../../../online/club/client.ts';
import { linkTo } from '../../../app/router.ts';
import { Form, Problem } from '../../../components/fields.tsx';
import { forgetMembership, keepMembership, membershipsIn } from '../../../storage/clubs.ts';
import { inLanguage, language } from '../../../storage/settings.ts';
import { useNameField } from '../../room/name-field.tsx';
import { Confirmed, useDeeds, useQuery } from '../asking.tsx';
import { Leaders } from '../memory/ladder.tsx';
import { forgetHere, leaveForGood, OtherMemberships } from '../options/membership.tsx';
import { enterClub, type AttendedClub } from '../session.ts';

interface Props {
  readonly attended: AttendedClub;
}

function Join({ attended, about }: Props & { readonly about: Answer<'about'> }): VNode {
  const messages = inLanguage(doorMessages);
  const [nameField, demandName] = useNameField();
  const { act, isBusy, refusal } = useDeeds(attended);

  async function join(): Promise<void> {
    const name = demandName();
    if (name === undefined) return;
    // First, so that no crash can leave a member whose key nobody has.
    void keepMembership(attended, { club: about.name });
    await act({ type: 'join', name });
  }

  return (
    <div class="page stack club">
      <div class="tiled club-sign centred">
        <p>{messages.invited}</p>
        <h2>
          <bdi>{about.name}</bdi>
        </h2>
        <p class="small">{messages.size(about.members, about.matches)}</p>
      </div>
      <Form class="panel stack" onSubmit={() => void join()}>
        <p>{messages.nameOnly}</p>
        {nameField}
        <button class="button primary large" aria-disabled={isBusy}>
          {messages.join}
        </button>
        <Problem text={refusal} />
      </Form>
      {about.members > 0 && (
        <details>
          <summary>{messages.alreadyMember}</summary>
          <p>{messages.howToMove}</p>
        </details>
      )}
      <OtherMemberships club={attended} />
      {about.matches > 0 && <Leaders club={attended} title={inLanguage(lobbyMessages).tabs.tabela} />}
    </div>
  );
}

function Shut({ attended, problem }: Props & { readonly problem: ClubProblem }): VNode {
  const [messages, { code, key, pass }] = [inLanguage(doorMessages), attended];
  const own = membershipsIn(code).find((membership) => membership.key === key);
  const [hadKey] = useState(own !== undefined);
  const isForGood = problem === 'bad-link' || problem === 'removed' || problem === 'no-room';
  // A personal link that opens nothing leaves nothing behind.
  useEffect(() => {
    if (isForGood && problem !== 'removed' && own?.club === null) forgetMembership(own);
  }, []);

  function reason(): string {
    if (problem === 'no-server') return messages.needsServer;
    if (problem !== 'bad-link' || pass !== undefined) return describeClubProblem(problem, language.value);
    return hadKey ? messages.notMember : messages.noInvitation;
  }

  return (
    <div class="page stack club">
      {own?.club && (
        <h2>
          <bdi>{own.club}</bdi>
        </h2>
      )}
      <p role="alert">{reason()}</p>
      {!isForGood && problem !== 'no-server' && (
        <button class="button primary" onClick={() => void enterClub(code, pass)}>
          {problem === 'replaced' ? messages.useHere : inLanguage(webRoomMessages).tryAgain}
        </button>
      )}
      {problem === 'removed' && (
        <Confirmed
          club={attended}
          label={messages.eraseName}
          follows={messages.eraseAfterRemoval}
          onConfirm={(act) => leaveForGood(attended, act)}
        />
      )}
      {isForGood && own && (
        <button class="button" onClick={() => forgetHere(own)}>
          {messages.forget}
        </button>
      )}
      <OtherMemberships club={attended} />
      <a class="button" href={linkTo('clube')}>
        {messages.allClubs}
      </a>
    </div>
  );
}

function Visitor({ attended }: Props): VNode {
  const about = useQuery(attended, { type: 'about' });
  if (about === undefined) return <p class="page muted loading">{inLanguage(doorMessages).opening}</p>;
  return about.ok ? (
    <Join attended={attended} about={about.value} />
  ) : (
    <Shut attended={attended} problem={about.problem} />
  );
}

export function Door({ attended }: Props): VNode {
  const { view, ending, trouble } = attended.snapshot;
  if (ending) return <Shut attended={attended} problem={ending} />;
  if (view?.you === null) return <Visitor attended={attended} />;
  return (
    <p class={`page muted ${trouble ? '' : 'loading'}`} role="status">
      {trouble && describeClubProblem(trouble, language.value)} {inLanguage(doorMessages).opening}
    </p>
  );
}
