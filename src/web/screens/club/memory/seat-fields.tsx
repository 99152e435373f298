// Who sat where at a real table.
import type { VNode } from 'preact';
import {
  bySeat,
  SEATS,
  seatAfter,
  type BySeat,
  type Pair,
  type Seat,
} from '../../../../games/sueca/rules/seats.ts';
import { clubMessages } from '../../../../messages/club/club.ts';
import { memoryMessages } from '../../../../messages/club/page/memory.ts';
import type { Person } from '../../../../online/club/answers.ts';
import { Problem } from '../../../components/fields.tsx';
import { Select } from '../../../components/select.tsx';
import { inLanguage } from '../../../storage/settings.ts';
import { nameOf } from '../people.tsx';
import { byName } from './members.tsx';

/** A member's number, or null for a guest. */
export type Sitters = BySeat<number | null>;

export function seatedTwice(seats: Sitters): number | undefined {
  return seats.find((id, seat) => id !== null && seats.indexOf(id) !== seat) ?? undefined;
}

interface Props {
  readonly members: readonly Person[];
  readonly seats: Sitters;
  /** As the pad calls them. */
  readonly names?: BySeat<string>;
  readonly onChange: (seats: Sitters) => void;
}

export function SeatFields({ members, seats, names, onChange }: Props): VNode {
  const [messages, { guest }] = [inLanguage(memoryMessages).pad, inLanguage(clubMessages)];
  const options = [null, ...byName(members)];
  const twice = members.find(({ id }) => id === seatedTwice(seats));
  const field = (seat: Seat): VNode => (
    <Select
      label={names?.[seat] ?? messages.player(seat + 1)}
      value={members.find(({ id }) => id === seats[seat]) ?? null}
      options={options}
      name={(person) => person?.name ?? guest}
      onChange={(person) => onChange(bySeat((one) => (one === seat ? (person?.id ?? null) : seats[one])))}
    />
  );
  const side = (pair: Pair): VNode => (
    <fieldset class="panel club-pair">
      <legend>{messages.pair(pair + 1)}</legend>
      <div class="row even">
        {field(pair)}
        {field(seatAfter(pair, 2))}
      </div>
    </fieldset>
  );
  return (
    <>
      {side(0)}
      {side(1)}
      <Problem text={twice && messages.twice(nameOf(twice))} />
      {!twice && (
        <p class="muted small">
          {SEATS.every((seat) => seats[seat] !== null) ? messages.rated : messages.unrated}
        </p>
      )}
    </>
  );
}
