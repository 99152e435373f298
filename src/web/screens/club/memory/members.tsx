import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { likenessOf } from '../../../../events/tournament/names.ts';
import { lobbyMessages } from '../../../../messages/club/page/lobby.ts';
import { memoryMessages } from '../../../../messages/club/page/memory.ts';
import type { ListedMember, Person } from '../../../../online/club/answers.ts';
import { linkTo } from '../../../app/router.ts';
import { TextField } from '../../../components/fields.tsx';
import { Icon } from '../../../components/icon.tsx';
import { inLanguage, language } from '../../../storage/settings.ts';
import { Awaited, useQuery } from '../asking.tsx';
import { Outcasts } from '../options/people.tsx';
import { Face } from '../people.tsx';
import type { Club, ClubProps } from '../session.ts';

/** So many fit a phone's screen without a search. */
const FEW = 12;
const PAGE = 100;

export function byName<Named extends Person>(people: readonly Named[]): Named[] {
  const { compare } = new Intl.Collator(language.value);
  return people.toSorted((one, other) => compare(one.name, other.name));
}

/** "you · founder · here now". */
export function describeMember({ you, board }: Club, { id, isFounder }: ListedMember): string {
  const { founder, here } = inLanguage(memoryMessages).member;
  const isHere = board.here.some((person) => person.id === id);
  return [id === you.id ? inLanguage(lobbyMessages).you : isHere && here, isFounder && founder]
    .filter(Boolean)
    .join(' · ');
}

export function Members({ club }: ClubProps): VNode {
  const { member: messages, ladder } = inLanguage(memoryMessages);
  const roster = useQuery(club, { type: 'members' });
  const [sought, setSought] = useState('');
  const [shown, setShown] = useState(PAGE);
  if (!roster?.ok) return <Awaited answer={roster} />;
  const { members, removed } = roster.value;
  const likeness = likenessOf(sought);
  const found = byName(sought ? members.filter(({ name }) => likenessOf(name).includes(likeness)) : members);
  return (
    <div class="stack club-column">
      {members.length > FEW && <TextField label={messages.search} value={sought} onChange={setSought} />}
      {found.length === 0 ? (
        <p class="muted centred">{messages.nobody}</p>
      ) : (
        <ul class="panel ledger club-list">
          {found.slice(0, shown).map((member) => (
            <li key={member.id}>
              <a class="row club-row" href={linkTo('clube', club.code, 'membros', member.id)}>
                <Face person={member} />
                <span class="grow two-lines">
                  <b>
                    <bdi>{member.name}</bdi>
                  </b>{' '}
                  <span class="muted small">{describeMember(club, member)}</span>
                </span>
                <Icon name="forward" />
              </a>
            </li>
          ))}
        </ul>
      )}
      {found.length > shown && (
        <button class="button" onClick={() => setShown(shown + PAGE)}>
          {ladder.more}
        </button>
      )}
      {club.you.isFounder && removed.length > 0 && <Outcasts club={club} people={removed} />}
    </div>
  );
}
