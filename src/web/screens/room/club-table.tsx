// What the page adds at a club's table: its event and the way back.
import type { ComponentType, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { fingerprintOf } from '../../../games/sueca/fairness/duplicate.ts';
import { otherPair, pairOf } from '../../../games/sueca/rules/seats.ts';
import { clubTableMessages } from '../../../messages/online/club-tables.ts';
import type { RoomView } from '../../../online/protocol/updates.ts';
import { linkTo } from '../../app/router.ts';
import { takeFocus } from '../../components/focus.ts';
import { inLanguage } from '../../storage/settings.ts';
import type { RoomProps } from './session.ts';
import { visits } from './visits.ts';

interface BackProps {
  /** The table's. */
  readonly code: string;
  readonly view?: RoomView | undefined;
  readonly isMain?: boolean;
}

/** Nothing, unless this device knows the table's club. */
export function BackToClub({ code, view, isMain }: BackProps): VNode | null {
  const [club, event] = [view?.club?.code ?? visits.get(code).value?.club, view?.club?.event];
  if (club === undefined) return null;
  return (
    <a
      ref={isMain ? takeFocus : undefined}
      class={`button ${isMain ? 'primary' : 'compact'}`}
      href={event ? linkTo('clube', club, 'eventos', event.id) : linkTo('clube', club)}
    >
      {inLanguage(clubTableMessages)[event ? 'backToEvent' : 'backToClub']}
    </a>
  );
}

/** The ways on from a club's table. An event's next table is offered once this one is spent. */
export function Onwards({ room, view }: RoomProps): VNode {
  const club = view.club?.event && view.club.isSpent ? view.club.code : undefined;
  const [loaded, setLoaded] = useState<{ NextTable: ComponentType<{ club: string; code: string }> }>();
  // Without its script, the way back to the event leads there too.
  useEffect(() => void (club && import('../club/events/next-table.tsx').then(setLoaded, () => {})), [club]);
  return (
    <>
      {club && loaded && <loaded.NextTable club={club} code={room.code} />}
      <BackToClub code={room.code} view={view} isMain={view.club?.isSpent === true} />
    </>
  );
}

export function EventNote({ view }: Pick<RoomProps, 'view'>): VNode | null {
  const [words, event] = [inLanguage(clubTableMessages), view.club?.event];
  if (event === undefined) return null;
  const [{ name, round, sets, seal }, us] = [event, pairOf(view.you ?? 0)];
  return (
    <p class="muted small">
      <bdi>{name}</bdi> · {words.round(round)}
      {sets && ` · ${words.sets(sets.won[us], sets.won[otherPair(us)], sets.needed)}`}
      {seal && <span class="seal">{words.seal(fingerprintOf(seal))}</span>}
    </p>
  );
}
