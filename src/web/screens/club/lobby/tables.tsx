// A table at a glance: one pair on each side.
import type { ComponentChildren, VNode } from 'preact';
import { isolated } from '../../../../core/bidi.ts';
import { BOT_NAMES } from '../../../../games/sueca/bots/characters.ts';
import { bySeat, seatAfter, type Pair, type Seat } from '../../../../games/sueca/rules/seats.ts';
import { lobbyMessages } from '../../../../messages/club/page/lobby.ts';
import { pairNames } from '../../../../messages/sueca/names.ts';
import type { Person } from '../../../../online/club/answers.ts';
import type { OpenTable, PlayedTable } from '../../../../online/club/updates.ts';
import { Portrait } from '../../../components/card-table/portrait.tsx';
import { inLanguage, language } from '../../../storage/settings.ts';
import { Face } from '../people.tsx';
import type { ClubProps } from '../session.ts';
import { goToTable } from '../tables-way.ts';

interface SidesProps {
  readonly draw: (seat: Seat) => VNode;
  /** Between the pairs. */
  readonly children: ComponentChildren;
}

function Sides({ draw, children }: SidesProps): VNode {
  const side = (pair: Pair): VNode => (
    <ul>
      <li>{draw(pair)}</li>
      <li>{draw(seatAfter(pair, 2))}</li>
    </ul>
  );
  return (
    <div class="club-sides">
      {side(0)}
      <p>{children}</p>
      {side(1)}
    </div>
  );
}

function Sitter({
  club,
  person,
  note,
}: ClubProps & { readonly person: Person; readonly note?: string }): VNode {
  return (
    <span class={`sitter ${person.id === club.you.id ? 'own' : ''}`}>
      <Face person={person} />
      <span>
        <bdi>{person.name}</bdi> {note && <small>{note}</small>}
      </span>
    </span>
  );
}

interface TableProps<Table> extends ClubProps {
  readonly table: Table;
  /** Missing for someone who may not sit. */
  readonly onSit: ((seat: Seat) => void) | undefined;
}

export function OpenSeats({ club, table: { seats }, onSit }: TableProps<OpenTable>): VNode {
  const messages = inLanguage(lobbyMessages);
  function invitation(seat: Seat): string {
    const partner = seats[seatAfter(seat, 2)];
    if (partner && partner.id !== club.you.id) return messages.sitWith(isolated(partner.name));
    const rivals = [seats[seatAfter(seat, 1)], seats[seatAfter(seat, 3)]].flatMap((rival) =>
      rival && rival.id !== club.you.id ? isolated(rival.name) : [],
    );
    return rivals.length > 0 ? messages.sitAgainst(rivals.join(', ')) : messages.sit;
  }
  function draw(seat: Seat): VNode {
    const waiter = seats[seat];
    if (waiter) return <Sitter club={club} person={waiter} note={waiter.isHere ? '' : messages.away} />;
    if (onSit === undefined) return <span class="sitter vacant">{messages.free}</span>;
    return (
      <button class="sitter vacant" aria-label={invitation(seat)} onClick={() => onSit(seat)}>
        {messages.sit}
      </button>
    );
  }
  return (
    <Sides draw={draw}>
      <span aria-hidden="true">×</span>
      <span class="unseen">{messages.versus}</span>
    </Sides>
  );
}

export function PlayedSeats({ club, table, onSit }: TableProps<PlayedTable>): VNode {
  const [messages, { seats, games, isEvent }] = [inLanguage(lobbyMessages), table];
  function draw(seat: Seat): VNode {
    const sitter = seats[seat];
    if (typeof sitter !== 'string') return <Sitter club={club} person={sitter} />;
    const isFree = onSit !== undefined && sitter === 'bot' && !isEvent;
    const bot = (
      <>
        <Portrait seat={seat} name={BOT_NAMES[seat]} isBot />
        <span>{isFree ? messages.takeOver : messages.bot}</span>
      </>
    );
    if (!isFree) return <span class="sitter">{bot}</span>;
    return (
      <button
        class="sitter vacant"
        aria-label={messages.takeOverFrom(BOT_NAMES[seat])}
        onClick={() => onSit(seat)}
      >
        {bot}
      </button>
    );
  }
  return (
    <Sides draw={draw}>
      {games[0]}–{games[1]}
    </Sides>
  );
}

export function Watch({ club, table: { code, seats } }: Omit<TableProps<PlayedTable>, 'onSit'>): VNode {
  const messages = inLanguage(lobbyMessages);
  const names = bySeat((seat) =>
    typeof seats[seat] === 'string' ? messages.bot : isolated(seats[seat].name),
  );
  return (
    <button
      class="button compact"
      aria-label={messages.watchTable(pairNames(names, language.value).join(` ${messages.versus} `))}
      onClick={() => void goToTable(club.code, code)}
    >
      {messages.watch}
    </button>
  );
}
