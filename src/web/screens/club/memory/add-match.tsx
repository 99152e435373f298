// A finished pad, on its way into the club.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { matchesOf, padOutcome, type Pad } from '../../../../events/pad/pad.ts';
import { likenessOf } from '../../../../events/tournament/names.ts';
import { bySeat } from '../../../../games/sueca/rules/seats.ts';
import { describeClubProblem } from '../../../../messages/club/club.ts';
import { memoryMessages } from '../../../../messages/club/page/memory.ts';
import type { Person } from '../../../../online/club/answers.ts';
import type { ClubProblem } from '../../../../online/club/client.ts';
import { linkTo, replaceWith } from '../../../app/router.ts';
import { Form, Problem } from '../../../components/fields.tsx';
import { inLanguage, language } from '../../../storage/settings.ts';
import { namesOf, pads } from '../../pad/shelf.ts';
import { Awaited, useQuery } from '../asking.tsx';
import type { ClubProps } from '../session.ts';
import { PadSummary } from './new-pad.tsx';
import { seatedTwice, SeatFields, type Sitters } from './seat-fields.tsx';
import { findTwin, sendPad, type Doubt } from './send-pad.ts';

/** The member whom a name on the pad means, unless it could mean several. */
function memberCalled(written: string, members: readonly Person[]): number | null {
  const likeness = likenessOf(written);
  const alike = members.filter(({ name }) => likeness !== '' && likenessOf(name) === likeness);
  const member = members.find(({ name }) => name === written) ?? (alike.length === 1 ? alike[0] : undefined);
  return member?.id ?? null;
}

interface Props extends ClubProps {
  /** The pad's. */
  readonly id: string;
}

function Sending({
  club,
  id,
  pad,
  members,
}: Props & { readonly pad: Pad; readonly members: Person[] }): VNode {
  const messages = inLanguage(memoryMessages).pad;
  const [seats, setSeats] = useState<Sitters>(() => bySeat((seat) => memberCalled(pad.names[seat], members)));
  const [state, setState] = useState<ClubProblem | Doubt | 'sending'>();
  const doubt = typeof state === 'object' ? state : undefined;
  const sets = matchesOf(pad).length;

  async function send(): Promise<void> {
    if (state === 'sending' || seatedTwice(seats) !== undefined) return;
    setState('sending');
    const twin = doubt?.kind === 'twin' ? undefined : await findTwin(club.client, pad, seats);
    if (twin) return setState(twin);
    const sent = await sendPad(club.client, id, pad, seats);
    if (sent.ok) replaceWith('clube', club.code, 'partidas', sent.value);
    else setState(sent.problem);
  }

  return (
    <Form class="stack club-column" onSubmit={() => void send()}>
      <div class="baize club-table row">
        <PadSummary id={id} pad={pad} />
      </div>
      <h3>{messages.whoPlayed}</h3>
      <SeatFields
        members={members}
        seats={seats}
        names={namesOf(pad)}
        onChange={(chosen) => (setSeats(chosen), doubt && setState(undefined))}
      />
      {sets > 1 && <p class="muted small">{messages.sets(sets)}</p>}
      {doubt && (
        <p class="warn" role="alert">
          {messages[doubt.kind]}{' '}
          <a href={linkTo('clube', club.code, 'partidas', doubt.number)}>{messages.see}</a>
        </p>
      )}
      <button class="button primary" aria-disabled={state === 'sending'}>
        {doubt?.kind === 'twin' ? messages.addAnyway : messages.toClub}
      </button>
      <Problem
        text={
          typeof state === 'string' && state !== 'sending' ? describeClubProblem(state, language.value) : ''
        }
      />
    </Form>
  );
}

export function AddMatch({ club, id }: Props): VNode {
  const roster = useQuery(club, { type: 'members' });
  const stored = pads.get(id);
  const pad = stored.value;
  if (!roster?.ok || stored.isLoading) return <Awaited answer={roster} />;
  if (!pad || !padOutcome(pad)) return <p role="alert">{inLanguage(memoryMessages).pad.missing}</p>;
  return <Sending club={club} id={id} pad={pad} members={roster.value.members} />;
}
