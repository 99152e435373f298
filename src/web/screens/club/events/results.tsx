// What both kinds of event show of their past rounds.
import type { ComponentChildren, VNode } from 'preact';
import { clubEventMessages } from '../../../../messages/club/events.ts';
import { linkTo } from '../../../app/router.ts';
import { inLanguage } from '../../../storage/settings.ts';
import type { EventProps } from './shown.ts';

/** The club's matches that were played at a table: one, or one a set. */
export function Reviews({
  club,
  event,
  round,
  a,
}: EventProps & { readonly round: number; readonly a: number }): VNode {
  const played = event.played.filter((one) => one.round === round && one.a === a);
  return (
    <>
      {played.map(({ match }, place) => (
        <a key={match} class="button compact" href={linkTo('clube', club.code, 'partidas', match)}>
          {inLanguage(clubEventMessages).review(played.length, place + 1)}
        </a>
      ))}
    </>
  );
}

export function Results({ children }: { readonly children: ComponentChildren }): VNode {
  return (
    <details>
      <summary>{inLanguage(clubEventMessages).results}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}
