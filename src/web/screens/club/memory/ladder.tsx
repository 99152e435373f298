import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Ladder } from '../../../../events/club/ladder.ts';
import { clubMessages } from '../../../../messages/club/club.ts';
import { memoryMessages } from '../../../../messages/club/page/memory.ts';
import { tableMessages } from '../../../../messages/sueca/table.ts';
import type { LadderRow } from '../../../../online/club/answers.ts';
import { linkTo } from '../../../app/router.ts';
import { Choice } from '../../../components/fields.tsx';
import { Select } from '../../../components/select.tsx';
import { inLanguage } from '../../../storage/settings.ts';
import { Awaited, useQuery } from '../asking.tsx';
import { Face, nameOf, seasonName } from '../people.tsx';
import type { AttendedClub, ClubProps } from '../session.ts';

const LEADERS = 5;
const KINDS = ['players', 'pairs'] as const;

/** It outlasts a look at a member. */
const kind = signal<Ladder>('players');

function Rung({ club, row }: { readonly club: AttendedClub; readonly row: LadderRow }): VNode {
  const [messages, you] = [inLanguage(memoryMessages).ladder, club.snapshot.view?.you];
  const { rank, members, rating, played, won } = row;
  const name = members.map(nameOf).reduce(inLanguage(tableMessages).and);
  const [only] = you && members.length === 1 ? members : [];
  return (
    <li class={`row rung ${members.some(({ id }) => id === you?.id) ? 'own' : ''}`}>
      <span class={`rung-number ${played > 0 ? `place-${rank}` : 'muted'}`}>{rank}</span>
      <span class="faces">
        {members.map((person) => (
          <Face key={person.id} person={person} />
        ))}
      </span>
      <span class="grow two-lines">
        {only ? <a href={linkTo('clube', club.code, 'membros', only.id)}>{name}</a> : <b>{name}</b>}{' '}
        <span class="muted small">{played > 0 ? messages.record(won, played) : messages.unplayed}</span>
      </span>
      <span class="rating">
        <span class="unseen">{inLanguage(clubMessages).columns.rating}: </span>
        {rating}
      </span>
    </li>
  );
}

/** The top of this season's ladder, once it has one. */
export function Leaders({
  club,
  title,
}: {
  readonly club: AttendedClub;
  readonly title: string;
}): VNode | null {
  const ladder = useQuery(club, { type: 'ladder', of: 'players' });
  const top = ladder?.ok ? ladder.value.rows.slice(0, LEADERS) : [];
  const rows = top.slice(0, top.findLastIndex(({ played }) => played > 0) + 1);
  if (rows.length === 0) return null;
  return (
    <section class="stack close">
      <h3>{title}</h3>
      <ol class="panel ledger club-list">
        {rows.map((row) => (
          <Rung key={row.members[0]?.id} club={club} row={row} />
        ))}
      </ol>
    </section>
  );
}

interface PageProps extends ClubProps {
  readonly of: Ladder;
  readonly season: number;
  readonly from: number;
}

/** One answer's rows, and the way to those below them. */
function Rungs(props: PageProps): VNode {
  const { club, of, season, from } = props;
  const messages = inLanguage(memoryMessages).ladder;
  const ladder = useQuery(club, { type: 'ladder', of, season, from });
  const [showsMore, setShowsMore] = useState(false);
  if (!ladder?.ok) return <Awaited answer={ladder} />;
  const { rows, total } = ladder.value;
  if (total === 0) return <p class="muted centred">{messages.empty}</p>;
  const next = from + rows.length;
  return (
    <>
      <ol class="panel ledger club-list">
        {rows.map((row) => (
          <Rung key={row.members.map(({ id }) => id).join()} club={club} row={row} />
        ))}
      </ol>
      {next < total && showsMore && <Rungs {...props} from={next} />}
      {next < total && !showsMore && (
        <button class="button" onClick={() => setShowsMore(true)}>
          {messages.more}
        </button>
      )}
    </>
  );
}

export function Ladders({ club }: ClubProps): VNode {
  const messages = inLanguage(memoryMessages).ladder;
  const about = useQuery(club, { type: 'about' });
  const [chosen, setChosen] = useState<number>();
  const seasons = about?.ok ? about.value.seasons.toReversed() : [];
  const season = seasons.find(({ number }) => number === (chosen ?? club.board.season.number));
  const number = season?.number ?? club.board.season.number;
  return (
    <div class="stack club-column">
      <Choice
        label={messages.of}
        value={kind.value}
        options={KINDS}
        name={(option) => messages.kinds[option]}
        onChange={(option) => (kind.value = option)}
      />
      {season && (seasons.length > 1 || season.name !== null) && (
        <Select
          label={messages.season}
          value={season}
          options={seasons}
          name={seasonName}
          onChange={(option) => setChosen(option.number)}
        />
      )}
      <Rungs key={`${kind.value} ${number}`} club={club} of={kind.value} season={number} from={0} />
      <p class="muted small">{messages.explain}</p>
    </div>
  );
}
