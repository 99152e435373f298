// A club's events, for its screen to mount.
import './events.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { clubEventMessages } from '../../../../messages/club/events.ts';
import { rulingMessages } from '../../../../messages/club/rulings.ts';
import type { ClubClient, ClubSnapshot } from '../../../../online/club/client.ts';
import { newToken } from '../../../../online/protocol/secrets.ts';
import { linkTo } from '../../../app/router.ts';
import { inLanguage } from '../../../storage/settings.ts';
import { OneEvent } from './event.tsx';
import { PlanDialog } from './plan-dialog.tsx';
import { describeEvent, type EventProps } from './shown.ts';
import { Awaited, useAnswer } from './use-answer.tsx';

export interface EventsProps extends Pick<EventProps, 'onTable' | 'onReview'> {
  readonly client: ClubClient;
  readonly snapshot: ClubSnapshot;
  /** The club's. */
  readonly code: string;
  /** Without it, the list. */
  readonly id: number | undefined;
}

/** Ten events, and the way to those before them. */
function Page(props: EventsProps & { readonly before?: number }): VNode {
  const { client, snapshot, code, before } = props;
  const messages = inLanguage(clubEventMessages);
  const answer = useAnswer(client, snapshot, { type: 'events', before });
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
        <a
          key={event.id}
          class={`panel listed ${event.phase}`}
          href={linkTo('clube', code, 'eventos', event.id)}
        >
          <b>
            <bdi>{event.name}</bdi>
          </b>{' '}
          <span class="muted small">
            {describeEvent(event)} · {messages.entrants(event.entrants)}
          </span>
        </a>
      ))}
      {next !== null && showsMore && <Page {...props} before={next} />}
      {next !== null && !showsMore && (
        <button class="button compact" onClick={() => setShowsMore(true)}>
          {messages.earlier}
        </button>
      )}
    </>
  );
}

function List(props: EventsProps): VNode {
  const { client, snapshot, code } = props;
  const { plan: labels } = inLanguage(rulingMessages);
  // One for each opening of the form, so that sending it twice opens one event.
  const [key, setKey] = useState<string>();
  return (
    <>
      {snapshot.view?.you?.isFounder && (
        <button class="button primary" onClick={() => setKey(newToken())}>
          {labels.open}
        </button>
      )}
      <Page {...props} />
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

export function Events(props: EventsProps): VNode {
  const { id } = props;
  return (
    <section class="club-events stack" aria-label={inLanguage(clubEventMessages).title}>
      {id === undefined ? <List {...props} /> : <OneEvent key={id} {...props} id={id} />}
    </section>
  );
}
