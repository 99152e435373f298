import './events.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { clubEventMessages } from '../../../../messages/club/events.ts';
import { rulingMessages } from '../../../../messages/club/rulings.ts';
import type { EventSummary } from '../../../../online/club/events.ts';
import { newToken } from '../../../../online/protocol/secrets.ts';
import { linkTo } from '../../../app/router.ts';
import { inLanguage } from '../../../storage/settings.ts';
import { Awaited, useQuery } from '../asking.tsx';
import type { ClubProps } from '../session.ts';
import { OneEvent } from './event.tsx';
import { PlanDialog } from './plan-dialog.tsx';
import { describeEvent } from './shown.ts';

function Listed({ club, event }: ClubProps & { readonly event: EventSummary }): VNode {
  return (
    <a class={`panel listed ${event.phase}`} href={linkTo('clube', club.code, 'eventos', event.id)}>
      <b>
        <bdi>{event.name}</bdi>
      </b>{' '}
      <span class="muted small">
        {describeEvent(event)} · {inLanguage(clubEventMessages).entrants(event.entrants)}
      </span>
    </a>
  );
}

/** For the club's front room: those that can be entered or followed now. */
export function CurrentEvents({ club }: ClubProps): VNode | null {
  if (club.board.events.length === 0) return null;
  return (
    <section class="club-events current stack" aria-label={inLanguage(clubEventMessages).title}>
      {club.board.events.map((event) => (
        <Listed key={event.id} club={club} event={event} />
      ))}
    </section>
  );
}

/** Ten events, and the way to those before them. */
function Page({ club, before }: ClubProps & { readonly before?: number }): VNode {
  const messages = inLanguage(clubEventMessages);
  const answer = useQuery(club, { type: 'events', before });
  const [showsMore, setShowsMore] = useState(false);
  if (!answer?.ok) return <Awaited answer={answer} />;
  const { events, next } = answer.value;
  if (events.length === 0)
    return (
      <p class="muted">
        {messages.none} {messages.foundersOpen}
      </p>
    );
  return (
    <>
      {events.map((event) => (
        <Listed key={event.id} club={club} event={event} />
      ))}
      {next !== null && showsMore && <Page club={club} before={next} />}
      {next !== null && !showsMore && (
        <button class="button compact" onClick={() => setShowsMore(true)}>
          {messages.earlier}
        </button>
      )}
    </>
  );
}

function List({ club }: ClubProps): VNode {
  const { client, you, code } = club;
  const { plan: labels } = inLanguage(rulingMessages);
  // One for each opening of the form, so that sending it twice opens one event.
  const [key, setKey] = useState<string>();
  return (
    <>
      {you.isFounder && (
        <button class="button primary" onClick={() => setKey(newToken())}>
          {labels.open}
        </button>
      )}
      <Page club={club} />
      {key !== undefined && (
        <PlanDialog
          onClose={() => setKey(undefined)}
          onSubmit={async (planned) => {
            const opened = await client.ask({ type: 'open-event', key, ...planned });
            if (opened.ok) location.assign(linkTo('clube', code, 'eventos', opened.value.id));
            return opened;
          }}
        />
      )}
    </>
  );
}

/** Without an `id`, the list. */
export function ClubEvents({ club, id }: ClubProps & { readonly id: number | undefined }): VNode {
  return (
    <section class="club-events stack" aria-label={inLanguage(clubEventMessages).title}>
      {id === undefined ? <List club={club} /> : <OneEvent key={id} club={club} id={id} />}
    </section>
  );
}
