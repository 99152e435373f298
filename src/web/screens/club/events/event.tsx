import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isWithdrawn } from '../../../../events/club-event/course.ts';
import type { Plan } from '../../../../events/club-event/model.ts';
import { clubEventMessages } from '../../../../messages/club/events.ts';
import { rulingMessages } from '../../../../messages/club/rulings.ts';
import { describeRegulation } from '../../../../messages/events/regulation.ts';
import { linkTo } from '../../../app/router.ts';
import { inLanguage, language } from '../../../storage/settings.ts';
import { Awaited, useQuery } from '../asking.tsx';
import type { ClubProps } from '../session.ts';
import { Duplicate } from './duplicate.tsx';
import { Entries } from './entries.tsx';
import { Pairs } from './pairs.tsx';
import { PlanDialog } from './plan-dialog.tsx';
import { describeEvent, ownPair, type EventProps } from './shown.ts';
import { OwnTable, Tables } from './tables.tsx';
import { TournamentCourse } from './tournament.tsx';
import { useDeeds } from './use-deeds.tsx';

function rulesOf(plan: Plan): readonly string[] {
  if (plan.kind === 'tournament')
    return describeRegulation(plan, language.value, true).flatMap(({ lines }) => lines);
  const rules = inLanguage(clubEventMessages).duplicate.rules(plan.rounds, plan.deals);
  return plan.grace ? [...rules, `${inLanguage(rulingMessages).plan.grace}: ${plan.grace}.`] : rules;
}

/** What ends the event, for one member or for all. */
function Endings(props: EventProps): VNode {
  const [{ event, act, confirm }, { isFounder }] = [props, props.club.you];
  const [{ entries }, labels] = [inLanguage(clubEventMessages), inLanguage(rulingMessages)];
  const [{ phase, isFiled }, own] = [event, ownPair(props)];
  return (
    <div class="row wrap">
      {phase === 'playing' && own !== undefined && !isWithdrawn(event, own) && (
        <button
          class="button compact"
          onClick={() => confirm(entries.leave, entries.quit, { kind: 'leave' })}
        >
          {entries.leave}
        </button>
      )}
      {isFounder && (phase === 'open' || phase === 'playing') && (
        <button
          class="button compact"
          onClick={() => confirm(labels.cancel, labels.cancels, { kind: 'cancel', isCancelled: true })}
        >
          {labels.cancel}
        </button>
      )}
      {isFounder && phase === 'cancelled' && !isFiled && (
        <button class="button" onClick={() => void act({ kind: 'cancel', isCancelled: false })}>
          {labels.resume}
        </button>
      )}
    </div>
  );
}

export function OneEvent({ club, id }: ClubProps & { readonly id: number }): VNode {
  const { client, code, you } = club;
  const [messages, labels] = [inLanguage(clubEventMessages), inLanguage(rulingMessages)];
  const answer = useQuery(club, { type: 'event', id });
  const roster = useQuery(club, { type: 'members' });
  const { dialog, ...deeds } = useDeeds(client, id);
  const [isEditing, setEditing] = useState(false);
  const back = <a href={linkTo('clube', code, 'eventos')}>{messages.all}</a>;
  if (!answer?.ok)
    return (
      <>
        <Awaited answer={answer} />
        {answer && back}
      </>
    );

  const [event, { isFounder }] = [answer.value, you];
  const { name, plan, phase, isFiled, tournament, duplicate } = event;
  const mayRule = isFounder && !isFiled && phase !== 'cancelled';
  const members = roster?.ok ? roster.value.members : [];
  const props = { club, event, mayRule, members, ...deeds };
  return (
    <>
      <header>
        <h2>
          <bdi>{name}</bdi>
        </h2>
        <p class="muted small">{describeEvent({ ...event, kind: plan.kind })}</p>
      </header>
      {phase === 'open' && <Entries {...props} />}
      {phase === 'playing' && <OwnTable {...props} />}
      {event.tables.length > 0 && <Tables {...props} />}
      {tournament && <TournamentCourse {...props} tournament={tournament} />}
      {duplicate && <Duplicate {...props} duplicate={duplicate} />}
      <details open={phase === 'open'}>
        <summary>{messages.rules}</summary>
        <ul class="rules">
          {rulesOf(plan).map((line, place) => (
            <li key={place}>{line}</li>
          ))}
        </ul>
        {mayRule && phase === 'open' && (
          <button class="button compact" onClick={() => setEditing(true)}>
            {labels.plan.edit}
          </button>
        )}
      </details>
      {mayRule && phase !== 'open' && <Pairs {...props} />}
      <Endings {...props} />
      {back}
      {isEditing && (
        <PlanDialog
          planned={{ name, plan }}
          onClose={() => setEditing(false)}
          onSubmit={(planned) => client.ask({ type: 'in-event', id, deed: { kind: 'plan', ...planned } })}
        />
      )}
      {dialog}
    </>
  );
}
