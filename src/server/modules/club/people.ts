// Joining and leaving a club, and what its founders may do.
import { fail } from '../../../core/result.ts';
import type { Order } from '../../../online/club/actions.ts';
import { CLUB_LIMITS } from '../../../online/club/limits.ts';
import { distinctName } from '../../../online/protocol/room.ts';
import { newCode } from '../../../online/protocol/secrets.ts';
import type { ClubEntry, Entries } from './entries.ts';
import { currentSeason, memberWith, sittersOf } from './lookup.ts';
import { leaveGathering, leaveTable } from './seating.ts';
import type { ClubMember, ClubState } from './state.ts';
import { done, type Verdict } from './verdict.ts';

function freeName({ members, removed }: ClubState, wanted: string, id: number): string {
  const others = [...members, ...removed].flatMap((other) => (other.id === id ? [] : (other.name ?? [])));
  return distinctName(wanted, others);
}

/** The room knows a member only by number, so that their name is kept in one place. */
function admit(state: ClubState, member: ClubMember, ...more: Entries): Verdict {
  const { holder, id } = member;
  if (state.members.length >= CLUB_LIMITS.members && !member.isFounder) return fail('club-full');
  return done({ type: 'joined', holder, name: String(id), role: id }, { type: 'admitted', member }, ...more);
}

export function join(state: ClubState, holder: string, wanted: string, since: number): Verdict {
  const [{ settings }, id] = [state, state.lastMember + 1];
  const member = {
    id,
    holder,
    name: freeName(state, wanted, id),
    isFounder: holder === settings.founder,
    since,
  };
  return member.isFounder
    ? admit(state, member, { type: 'settings', settings: { ...settings, founder: null } })
    : admit(state, member);
}

export function rename(state: ClubState, member: ClubMember, wanted: string): Verdict {
  const name = freeName(state, wanted, member.id);
  return name === member.name ? done() : done({ type: 'renamed', member: member.id, name });
}

function isLastFounder({ members }: ClubState, { id, isFounder }: ClubMember): boolean {
  return isFounder && !members.some((other) => other.isFounder && other.id !== id);
}

/** A table that nobody else needs goes at once, with the names in its log. The others are told to erase this one. */
export function erase(state: ClubState, id: number): ClubEntry[] {
  const spent = state.tables.filter((table) => {
    const isNeeded = sittersOf(table).some((other) => other !== id);
    return table.seats.includes(id) && table.event === undefined && !isNeeded;
  });
  return [...spent.map(({ code }) => ({ type: 'dropped', code }) as const), { type: 'erased', member: id }];
}

export function leave(state: ClubState, member: ClubMember): Verdict {
  const { settings, members } = state;
  const isLast = isLastFounder(state, member);
  if (isLast && members.length > 1) return fail('last-founder');
  // With nobody to answer for it, the club is closed to newcomers, and left to expire.
  const closing: Entries = isLast ? [{ type: 'settings', settings: { ...settings, pass: newCode() } }] : [];
  return done(
    ...leaveGathering(state, member.id),
    ...erase(state, member.id),
    { type: 'left', holder: member.holder },
    ...closing,
  );
}

function remove(state: ClubState, { id, holder }: ClubMember): Verdict {
  const tables = state.tables.filter((table) => sittersOf(table).includes(id));
  return done(
    ...leaveGathering(state, id),
    ...tables.flatMap((table) => leaveTable(table, id)),
    { type: 'removed', member: id },
    { type: 'left', holder },
  );
}

function nameSeason(
  state: ClubState,
  { number, name }: Extract<Order, { type: 'season' }>,
  now: number,
): Verdict {
  const { seasons } = state.memory;
  const known = seasons[number - 1];
  if (known) return known.name === name ? done() : done({ type: 'season', season: { ...known, name } });
  if (number > seasons.length + 1) return fail('no-season');
  if (number > CLUB_LIMITS.seasons) return fail('too-many-seasons');
  return done({ type: 'season', season: { number, name, since: now } });
}

function undoSeason(state: ClubState, number: number): Verdict {
  const current = currentSeason(state).number;
  if (number > current) return done();
  const hasBegun = number === 1 || number < current || state.memory.recent.at(-1)?.season === number;
  return hasBegun ? fail('season-begun') : done({ type: 'unseasoned' });
}

function judge(state: ClubState, order: Extract<Order, { member: number }>): Verdict {
  const member = memberWith(state, order.member);
  const outcast = state.removed.find(({ id }) => id === order.member);
  switch (order.type) {
    case 'appoint':
      if (member === undefined) return fail('no-member');
      if (member.isFounder === order.isFounder) return done();
      if (isLastFounder(state, member)) return fail('last-founder');
      return done({ type: 'appointed', member: member.id, isFounder: order.isFounder });
    case 'remove':
      if (member === undefined) return outcast ? done() : fail('no-member');
      return isLastFounder(state, member) ? fail('last-founder') : remove(state, member);
    case 'readmit':
      if (!outcast?.name) return member ? done() : fail('no-member');
      return admit(state, { ...outcast, name: outcast.name, isFounder: false });
    case 'erase':
      if (outcast === undefined) return fail('no-member');
      return outcast.name === null ? done() : done(...erase(state, outcast.id));
  }
}

export function obey(state: ClubState, order: Order, now: number): Verdict {
  const { settings } = state;
  switch (order.type) {
    case 'terms':
      return done({ type: 'settings', settings: { ...settings, club: order.name, terms: order.terms } });
    case 'relink':
      return order.next === settings.pass
        ? done()
        : done({ type: 'settings', settings: { ...settings, pass: order.next } });
    case 'season':
      return nameSeason(state, order, now);
    case 'unseason':
      return undoSeason(state, order.number);
    default:
      return judge(state, order);
  }
}
