// What a founder may do about other people.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { optionMessages } from '../../../../messages/club/page/options.ts';
import type { ListedMember, Person } from '../../../../online/club/answers.ts';
import { newCode } from '../../../../online/protocol/secrets.ts';
import { replaceWith } from '../../../app/router.ts';
import { Problem, Toggle } from '../../../components/fields.tsx';
import { inLanguage } from '../../../storage/settings.ts';
import { Confirmed, offerToUndo, useDeeds, type Deeds } from '../asking.tsx';
import { nameOf } from '../people.tsx';
import { useIsListed } from '../../room/server.ts';
import type { ClubProps } from '../session.ts';

interface Props extends ClubProps {
  readonly member: ListedMember;
}

function Role({ club, member }: Props): VNode {
  const messages = inLanguage(optionMessages).people;
  const { act, refusal } = useDeeds(club);
  const order = (isFounder: boolean) => ({ type: 'appoint', member: member.id, isFounder }) as const;
  if (!member.isFounder || member.id === club.you.id)
    return (
      <Confirmed
        club={club}
        look="compact"
        label={member.isFounder ? messages.stepDown : messages.appoint}
        follows={member.isFounder ? messages.steppingDown : messages.appointing(nameOf(member))}
        onConfirm={(confirmed) => confirmed(order(!member.isFounder))}
      />
    );
  async function dismiss(): Promise<void> {
    if (await act(order(false))) offerToUndo(club, messages.dismissed(nameOf(member)), order(true));
  }
  return (
    <>
      <button class="button compact" onClick={() => void dismiss()}>
        {messages.dismiss}
      </button>
      <Problem text={refusal} />
    </>
  );
}

function Removal({ club, member }: Props): VNode {
  const messages = inLanguage(optionMessages).people;
  // Anybody can find a listed club, whatever its link.
  const isListed = useIsListed(club.code);
  const [wantsNewLink, setWantsNewLink] = useState(true);
  const relinks = wantsNewLink && !isListed;
  async function remove(act: Deeds['act']): Promise<boolean> {
    if (!(await act({ type: 'remove', member: member.id }))) return false;
    // Only now, since a member is told the new link.
    if (relinks && !(await act({ type: 'relink', next: newCode() }))) return false;
    offerToUndo(club, messages.removed(nameOf(member)), { type: 'readmit', member: member.id });
    replaceWith('clube', club.code, 'membros');
    return true;
  }
  return (
    <Confirmed
      club={club}
      look="compact grave"
      label={messages.remove}
      follows={messages.removing(nameOf(member))}
      onConfirm={remove}
    >
      {!isListed && <Toggle label={messages.relinkToo} value={relinks} onChange={setWantsNewLink} />}
    </Confirmed>
  );
}

export function Powers({
  club,
  member,
  members,
}: Props & { readonly members: ListedMember[] }): VNode | null {
  const isOwn = member.id === club.you.id;
  if (isOwn && members.filter(({ isFounder }) => isFounder).length === 1) return null;
  return (
    <div class="row wrap">
      <Role club={club} member={member} />
      {!isOwn && <Removal club={club} member={member} />}
    </div>
  );
}

export function Outcasts({ club, people }: ClubProps & { readonly people: readonly Person[] }): VNode {
  const messages = inLanguage(optionMessages).people;
  const { act, refusal } = useDeeds(club);
  return (
    <section class="stack close">
      <h3>{messages.outcasts}</h3>
      <Problem text={refusal} />
      <ul class="panel ledger club-list">
        {people.toReversed().map((person) => (
          <li key={person.id} class="row wrap">
            <bdi class="outcast">{person.name}</bdi>
            <button class="button compact" onClick={() => void act({ type: 'readmit', member: person.id })}>
              {messages.readmit}
            </button>
            <Confirmed
              club={club}
              look="compact grave"
              label={messages.erase}
              follows={messages.erasing(nameOf(person))}
              onConfirm={(confirmed) => confirmed({ type: 'erase', member: person.id })}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
