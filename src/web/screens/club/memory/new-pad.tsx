// The way from a club to the score pad: a new match among its members, or one that has ended.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { padOutcome, type Pad } from '../../../../events/pad/pad.ts';
import { byPair, bySeat } from '../../../../games/sueca/rules/seats.ts';
import { memoryMessages } from '../../../../messages/club/page/memory.ts';
import { linkTo } from '../../../app/router.ts';
import { Form } from '../../../components/fields.tsx';
import { Icon } from '../../../components/icon.tsx';
import { inLanguage } from '../../../storage/settings.ts';
import { timeOf } from '../../../storage/shelf.ts';
import { blankPad, pads, pairsOf } from '../../pad/shelf.ts';
import { Awaited, useQuery } from '../asking.tsx';
import type { ClubProps } from '../session.ts';
import { describeTime, Scoreline } from './matches.tsx';
import { seatedTwice, SeatFields, type Sitters } from './seat-fields.tsx';

const LATEST_PADS = 10;

export function PadSummary({ id, pad }: { readonly id: string; readonly pad: Pad }): VNode {
  const outcome = padOutcome(pad);
  const sets = byPair((pair) => (outcome?.sets ?? outcome?.score)?.[pair] ?? 0);
  const winner = sets[0] === sets[1] ? null : Number(sets[1] > sets[0]);
  return (
    <span class="grow two-lines">
      <Scoreline pairs={pairsOf(pad)} games={sets} winner={winner} />
      <span class="muted small">{describeTime(timeOf(id))}</span>
    </span>
  );
}

function FinishedPads({ club }: ClubProps): VNode | null {
  useEffect(() => void pads.loadNewest(LATEST_PADS), []);
  const finished = pads
    .ids()
    .slice(0, LATEST_PADS)
    .flatMap((id) => {
      const pad = pads.get(id).value;
      return pad && padOutcome(pad) ? { id, pad } : [];
    });
  if (finished.length === 0) return null;
  return (
    <section class="stack close">
      <h3>{inLanguage(memoryMessages).pad.finished}</h3>
      {finished.map(({ id, pad }) => (
        <a key={id} class="panel row club-row" href={linkTo('clube', club.code, 'marcador', id)}>
          <PadSummary id={id} pad={pad} />
          <Icon name="forward" />
        </a>
      ))}
    </section>
  );
}

export function NewPad({ club }: ClubProps): VNode {
  const messages = inLanguage(memoryMessages).pad;
  const roster = useQuery(club, { type: 'members' });
  const [seats, setSeats] = useState<Sitters>([club.you.id, null, null, null]);
  if (!roster?.ok) return <Awaited answer={roster} />;
  const { members } = roster.value;
  function open(): void {
    if (seatedTwice(seats) !== undefined) return;
    const names = bySeat((seat) => members.find(({ id }) => id === seats[seat])?.name ?? '');
    location.assign(linkTo('marcador', pads.add({ ...blankPad(), rules: club.board.terms.rules, names })));
  }
  return (
    <div class="stack club-column">
      <Form onSubmit={open}>
        <h3>{messages.newPad}</h3>
        <SeatFields members={members} seats={seats} onChange={setSeats} />
        <button class="button primary">{messages.openPad}</button>
        <p class="muted small">{messages.howItGoes}</p>
      </Form>
      <FinishedPads club={club} />
    </div>
  );
}
