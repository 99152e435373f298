// One member: their record against and beside each other member, and their matches.
import type { VNode } from 'preact';
import { fail } from '../../../../core/result.ts';
import { lobbyMessages } from '../../../../messages/club/page/lobby.ts';
import { memoryMessages } from '../../../../messages/club/page/memory.ts';
import { linkTo } from '../../../app/router.ts';
import { inLanguage, language } from '../../../storage/settings.ts';
import { Awaited, useQuery } from '../asking.tsx';
import { Powers } from '../options/people.tsx';
import { Face, nameOf } from '../people.tsx';
import type { ClubProps } from '../session.ts';
import { Matches } from './matches.tsx';
import { describeMember } from './members.tsx';

interface Props extends ClubProps {
  readonly id: number;
}

function Tally({ tally: [won, lost] }: { readonly tally: readonly [number, number] }): VNode {
  if (won + lost === 0) return <td class="muted">·</td>;
  return (
    <td class={won > lost ? 'good' : won < lost ? 'bad' : ''}>
      {won}–{lost}
    </td>
  );
}

function Rivals({ club, id }: Props): VNode {
  const messages = inLanguage(memoryMessages).member;
  const answer = useQuery(club, { type: 'rivals', member: id });
  if (!answer?.ok) return <Awaited answer={answer} />;
  const { member, rivals } = answer.value;
  if (rivals.length === 0) return <p class="muted">{messages.noRivals}</p>;
  return (
    <div class="panel club-list">
      <table class="rivals">
        <caption class="muted small">{messages.tallies(nameOf(member))}</caption>
        <thead>
          <tr class="muted small">
            <th scope="col">{messages.other}</th>
            <th scope="col">{messages.against}</th>
            <th scope="col">{messages.beside}</th>
          </tr>
        </thead>
        <tbody>
          {rivals.map(({ other, against, beside }) => (
            <tr key={other.id}>
              <th scope="row">
                <a class="row club-row" href={linkTo('clube', club.code, 'membros', other.id)}>
                  <Face person={other} />
                  <bdi>{other.name}</bdi>
                </a>
              </th>
              <Tally tally={against} />
              <Tally tally={beside} />
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Member({ club, id }: Props): VNode {
  const messages = inLanguage(memoryMessages).member;
  const roster = useQuery(club, { type: 'members' });
  if (!roster?.ok) return <Awaited answer={roster} />;
  const member = roster.value.members.find((one) => one.id === id);
  if (member === undefined) return <Awaited answer={fail('no-member')} />;
  const since = new Date(member.since).toLocaleDateString(language.value, { dateStyle: 'medium' });
  return (
    <div class="stack club-column">
      <div class="row club-person">
        <Face person={member} />
        <div class="grow">
          <h3>
            <bdi>{member.name}</bdi>
          </h3>
          <p class="muted small">
            {[messages.since(since), describeMember(club, member)].filter(Boolean).join(' · ')}
          </p>
        </div>
      </div>
      {club.you.isFounder && <Powers club={club} member={member} members={roster.value.members} />}
      <section class="stack close">
        <h3>{messages.rivals}</h3>
        <Rivals club={club} id={id} />
      </section>
      <section class="stack close">
        <h3>{inLanguage(lobbyMessages).tabs.partidas}</h3>
        <Matches club={club} member={id} />
      </section>
    </div>
  );
}
