// Opening an event, entering it and starting it.
import * as v from 'valibot';
import { times } from '../../../../core/lists.ts';
import { fail, ok } from '../../../../core/result.ts';
import type { Change } from '../../../../events/club-event/changes.ts';
import { isWithdrawn, withdrawal } from '../../../../events/club-event/course.ts';
import { fewestPairs, MOST_PAIRS, phaseOf, type ClubEvent } from '../../../../events/club-event/model.ts';
import { drawPairs } from '../../../../events/club-event/pairs.ts';
import { newTournament } from '../../../../events/tournament/changes.ts';
import { entrySchema, type EventDeed, type EventRequest } from '../../../../online/club/events.ts';
import { CLUB_LIMITS } from '../../../../online/club/limits.ts';
import { newSecret } from '../../../../online/protocol/secrets.ts';
import type { House } from '../../../room/module.ts';
import { memberWith } from '../lookup.ts';
import type { ClubMember, ClubState } from '../state.ts';
import { done, type Verdict } from '../verdict.ts';
import { changing, eventWith, type EventEntry } from './entries.ts';
import { rule, substitute } from './rulings.ts';
import { isUnfinished, wishesIn } from './views.ts';

function open(
  state: ClubState,
  request: Extract<EventRequest, { type: 'open-event' }>,
  now: number,
): Verdict {
  const { key, name, plan } = request;
  const known = state.events.find((event) => event.key === key);
  if (known) return ok({ entries: [], value: { id: known.id } });
  if (state.events.filter(isUnfinished).length >= CLUB_LIMITS.events) return fail('too-many-events');
  const past = state.events.filter((event) => !isUnfinished(event)).slice(0, -CLUB_LIMITS.correctableEvents);
  const id = state.lastEvent + 1;
  const empty = { wishes: [], pairs: [], tables: [], played: [], isCancelled: false };
  const entries: EventEntry[] = [
    ...past.map((event) => ({ type: 'event-filed', id: event.id }) as const),
    { type: 'event-opened', event: { id, key, name, plannedAt: now, plan, ...empty } },
  ];
  return ok({ entries, value: { id } });
}

function enter(state: ClubState, event: ClubEvent, member: number, partner: number | null): Verdict {
  const others = wishesIn(state, event).filter((wish) => wish.member !== member);
  if (others.length >= 2 * MOST_PAIRS) return fail('event-full');
  if (partner === member || (partner !== null && !memberWith(state, partner))) return fail('no-member');
  return done(...changing(event, { kind: 'entered', wish: { member, partner } }));
}

function strike(event: ClubEvent, member: number): Verdict {
  const hasEntered = event.wishes.some((wish) => wish.member === member);
  return hasEntered ? done(...changing(event, { kind: 'left', member })) : done();
}

function quit(state: ClubState, event: ClubEvent, member: number): Verdict {
  const pair = event.pairs.findIndex((partners) => partners.includes(member));
  const partners = event.pairs[pair];
  if (partners === undefined || isWithdrawn(event, pair)) return done();
  if (phaseOf(event) !== 'playing') return fail('event-idle');
  if (!partners.some((other) => other !== null && other !== member && memberWith(state, other)))
    return done(...changing(event, withdrawal(event, pair, true)));
  return substitute(state, event, {
    kind: 'substitute',
    pair,
    place: partners[0] === member ? 0 : 1,
    member: null,
  });
}

/** A duplicate's deals are all drawn here, before anybody sits down. */
function start(state: ClubState, event: ClubEvent, { random }: House): Verdict {
  const [{ plan, name }, pairs] = [event, drawPairs(wishesIn(state, event), random)];
  if (pairs.length < fewestPairs(plan)) return fail('too-few-pairs');
  const started = (course: Pick<ClubEvent, 'tournament' | 'duplicate'>): Verdict =>
    done(...changing(event, { kind: 'started', pairs, ...course } satisfies Change));
  if (plan.kind === 'duplicate') {
    const secrets = times(plan.rounds, newSecret);
    return started({ duplicate: { secrets, rounds: [], revealed: 0, withdrawn: [], sat: [] } });
  }
  const { regulation, prizes = [] } = plan;
  const entrants = pairs.map((_, pair) => ({ name: String(pair + 1), players: [] }));
  // Rooms never run out.
  const settings = { ...plan.settings, tables: 0 };
  return started({
    tournament: newTournament({ name, seed: newSecret(), pairs: entrants, regulation, settings, prizes }),
  });
}

function obey(state: ClubState, event: ClubEvent, member: number, deed: EventDeed, house: House): Verdict {
  const hasStarted = event.pairs.length > 0;
  if (deed.kind === 'cancel')
    return done(...changing(event, { kind: 'cancelled', isCancelled: deed.isCancelled }));
  if (event.isCancelled) return fail('event-idle');
  switch (deed.kind) {
    case 'enter':
      return hasStarted ? fail('event-begun') : enter(state, event, member, deed.partner);
    case 'leave':
      return hasStarted ? quit(state, event, member) : strike(event, member);
    case 'strike':
      return hasStarted ? fail('event-begun') : strike(event, deed.member);
    case 'plan':
      if (hasStarted) return fail('event-begun');
      return done(...changing(event, { kind: 'planned', name: deed.name, plan: deed.plan }));
    case 'start':
      return hasStarted ? done() : start(state, event, house);
    default:
      return hasStarted ? rule(state, event, deed) : fail('event-idle');
  }
}

export function decideEvent(
  state: ClubState,
  member: ClubMember,
  request: EventRequest,
  house: House,
): Verdict {
  const isAnybodys = request.type === 'in-event' && v.is(entrySchema, request.deed);
  if (!isAnybodys && !member.isFounder) return fail('not-founder');
  if (request.type === 'open-event') return open(state, request, house.now());
  const event = eventWith(state, request.id);
  if (event === undefined) return fail(request.id > state.lastEvent ? 'no-event' : 'event-idle');
  return obey(state, event, member.id, request.deed, house);
}
