// Who may do what. A member is whoever connects with their key; no action names who does it.
import * as v from 'valibot';
import { fail, ok, type Result } from '../../../core/result.ts';
import {
  querySchema,
  type ClubAction,
  type ClubRefusal,
  type ClubRequest,
  type Query,
} from '../../../online/club/actions.ts';
import type { ClubUpdate } from '../../../online/club/updates.ts';
import { hashOf } from '../../log.ts';
import type { Decision, ReadFiles } from '../../room/module.ts';
import type { ClubEntry } from './entries.ts';
import { decideEvent } from './events/decide.ts';
import { settled } from './events/settle.ts';
import type { ClubContext } from './lookup.ts';
import { addMatch, voidMatch } from './pad.ts';
import { erase, join, leave, obey, rename } from './people.ts';
import { answer } from './queries.ts';
import { decideSeating } from './seating.ts';
import type { ClubMember, ClubState } from './state.ts';
import { done, type Verdict } from './verdict.ts';

type Deed = Exclude<ClubRequest, Query>;

function isQuery(request: ClubRequest): request is Query {
  return v.is(querySchema, request);
}

/** Why someone may not look in, if they may not. A key that is given as a pass lets its holder read, and no more. */
function barTo(state: ClubState, holder: string, action: ClubAction): ClubRefusal | undefined {
  const { settings, members, removed } = state;
  const holders = [holder, ...(action.pass !== undefined && isQuery(action) ? [hashOf(action.pass)] : [])];
  const isAmong = (people: readonly { holder: string | null }[]): boolean =>
    people.some((person) => holders.some((one) => one === person.holder));
  if (isAmong(removed)) return 'removed';
  const hasLink = action.pass !== undefined && hashOf(action.pass) === hashOf(settings.pass);
  return hasLink || isAmong(members) || isAmong([{ holder: settings.founder }]) ? undefined : 'bad-link';
}

function asMember(state: ClubState, member: ClubMember, deed: Deed, context: ClubContext): Verdict {
  switch (deed.type) {
    case 'join':
      return rename(state, member, deed.name);
    case 'leave':
      return leave(state, member);
    case 'play':
    case 'sit':
    case 'take-over':
    case 'stand':
      return decideSeating(state, member.id, deed, context);
    case 'add-match':
      return addMatch(state, member, deed, context.house.now());
    case 'void':
      return voidMatch(state, member, deed);
    case 'open-event':
    case 'in-event':
      return decideEvent(state, member, deed, context.house);
    default:
      return member.isFounder ? obey(state, deed, context.house.now()) : fail('not-founder');
  }
}

function asStranger(
  state: ClubState,
  holder: string,
  deed: Deed & ClubAction,
  context: ClubContext,
): Verdict {
  if (deed.type === 'leave') {
    // Being removed takes away nobody's right to have their name erased.
    const outcast = state.removed.find((one) => one.holder === holder && one.name !== null);
    return outcast ? done(...erase(state, outcast.id)) : done();
  }
  const bar = barTo(state, holder, deed);
  if (bar) return fail(bar);
  return deed.type === 'join' ? join(state, holder, deed.name, context.house.now()) : fail('not-member');
}

export function decide(
  state: ClubState,
  holder: string,
  action: ClubAction,
  context: ClubContext,
): Decision<number, ClubEntry> {
  const member = state.members.find((one) => one.holder === holder);
  function replyOf(outcome: Result<object, ClubRefusal>): ClubUpdate {
    const content = outcome.ok ? { value: outcome.value } : { problem: outcome.problem };
    return { type: 'answer', ask: action.ask, now: context.house.now(), ...content };
  }

  if (isQuery(action)) {
    const bar = member ? undefined : barTo(state, holder, action);
    const reading = bar ? fail(bar) : answer(state, action, member);
    return ok({
      reply: reading.ok
        ? async (read: ReadFiles) => replyOf(ok(await reading.value(read)))
        : replyOf(reading),
    });
  }
  const verdict = member
    ? asMember(state, member, action, context)
    : asStranger(state, holder, action, context);
  if (!verdict.ok) return ok({ reply: replyOf(verdict) });
  const { entries, value = {} } = verdict.value;
  return ok({ entries: settled(state, entries, context), reply: replyOf(ok(value)) });
}
