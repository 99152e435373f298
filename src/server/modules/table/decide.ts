// What a table accepts, and what it does when nobody acts. Nothing here changes it: it names the next entries.
import { fail, ok } from '../../../core/result.ts';
import { bySeat, SEATS, type Seat } from '../../../games/sueca/rules/seats.ts';
import type { Action } from '../../../online/protocol/actions.ts';
import { distinctName, isMove } from '../../../online/protocol/room.ts';
import type { Chore, Context, Decision, Typed } from '../../room/module.ts';
import type { Seating } from './game.ts';
import type { TableEntry, TableState } from './state.ts';

/** How long a proposal waits for an answer. */
const LAPSE_MS = 60_000;

type Verdict = Decision<Seat, TableEntry | Typed>;

export function seatingOf({ house, members }: Context<Seat>): Seating {
  const attended = bySeat((seat) =>
    members.some(({ role, presence }) => role === seat && presence !== 'gone'),
  );
  return { house, attended };
}

/** Whoever has sat longest, among those who have not gone. */
export function hostOf({ members }: Context<Seat>): Seat | null {
  return members.find(({ presence }) => presence !== 'gone')?.role ?? null;
}

function sit(
  { risen }: TableState,
  holder: string,
  wish: Extract<Action, { type: 'sit' }>,
  { members }: Context<Seat>,
): Verdict {
  const own = members.find((member) => member.holder === holder);
  const empty = SEATS.filter((place) => !members.some(({ role }) => role === place));
  const seat =
    wish.seat ?? own?.role ?? empty[0] ?? members.find(({ presence }) => presence === 'gone')?.role;
  if (seat === undefined) return fail('table-full');
  const sitter = members.find((member) => member.role === seat && member !== own);
  if (sitter && sitter.presence !== 'gone') return fail('seat-taken');
  const others = members.filter((member) => member !== own && member !== sitter);
  const name = distinctName(
    wish.name,
    others.map((other) => other.name),
  );
  if (own?.role === seat && own.name === name) return fail('stale');
  const from = own?.role ?? empty.find((place) => risen[place] === holder) ?? seat;
  return ok([
    ...(sitter ? [{ type: 'left', holder: sitter.holder }] : []),
    { type: 'joined', holder, name, role: seat },
    ...(from === seat ? [] : [{ type: 'moved', from, to: seat }]),
  ]);
}

/** Whether everyone but those who have gone is for it. */
function haveAllPresentVoted(votes: readonly Seat[], { members }: Context<Seat>): boolean {
  return members.every(({ role, presence }) => votes.includes(role) || presence === 'gone');
}

/**
 * Absence is never consent. Ending a match needs everyone. A rematch may leave out those who have gone, but only a vote
 * cast once they have can start it.
 */
function vote(
  { game, settings, play, votes }: TableState,
  seat: Seat,
  { motion, agrees }: Extract<Action, { type: 'vote' }>,
  context: Context<Seat>,
): Verdict {
  if (play === null || motion !== (play.isOver ? 'rematch' : 'end')) return fail('stale');
  if (agrees && play.isOver && haveAllPresentVoted([...votes, seat], context))
    return ok([game.draw(settings, context.house)]);
  if (agrees !== votes.includes(seat)) return ok([{ type: 'voted', seat, agrees }]);
  return agrees || votes.length === 0 ? fail('stale') : ok([{ type: 'dropped', seat }]);
}

/** Whoever finds a finished match deserted may clear the table for a new one. */
function reopen(holder: string, context: Context<Seat>): Verdict {
  const { members } = context;
  if (members.some((member) => member.holder === holder && member.role === hostOf(context)))
    return ok([{ type: 'lobby' }]);
  const others = members.filter((member) => member.holder !== holder);
  if (others.some(({ presence }) => presence === 'here'))
    return fail(others.length < members.length ? 'not-host' : 'not-seated');
  return ok([{ type: 'lobby' }, ...others.map((other) => ({ type: 'left', holder: other.holder }))]);
}

export function decide(state: TableState, holder: string, action: Action, context: Context<Seat>): Verdict {
  const { game, play } = state;
  const isPlaying = play !== null && !play.isOver;
  const seat = context.members.find((member) => member.holder === holder)?.role;
  if (action.type === 'sit' && play === null) return sit(state, holder, action, context);
  // The last to sit may ask again before hearing that they have their seat, and that the match has begun.
  if (action.type === 'sit')
    return fail(seat !== undefined && (action.seat ?? seat) === seat ? 'stale' : 'not-now');
  if (action.type === 'lobby') return play?.isOver ? reopen(holder, context) : fail('not-now');
  if (seat === undefined) return fail('not-seated');
  if (isMove(action)) {
    const entry = isPlaying ? game.decide(play, seat, action, context.house) : fail('stale');
    return entry.ok ? ok([entry.value]) : entry;
  }
  if (action.type === 'react') {
    const aside = { type: 'reaction', seat, reaction: action.reaction };
    return isPlaying && game.isSilent?.(play) ? fail('not-now') : ok({ aside });
  }
  if (action.type === 'vote') return vote(state, seat, action, context);
  if (play !== null) return fail('not-now');
  if (action.type === 'stand')
    return ok([
      { type: 'left', holder },
      { type: 'rose', holder, seat },
    ]);
  if (seat !== hostOf(context)) return fail('not-host');
  return ok([action.type === 'start' ? game.draw(state.settings, context.house) : action]);
}

export function next({ game, play, votes, settings, match }: TableState, context: Context<Seat>): Chore[] {
  const seating = seatingOf(context);
  const start = { key: `start ${match}`, delay: 0, perform: () => game.draw(settings, context.house) };
  if (play === null) {
    const seated = seating.attended.filter(Boolean).length;
    return match === 0 && settings.startAt > 0 && seated >= settings.startAt ? [start] : [];
  }
  if (votes.length > 0 && context.members.every(({ role }) => votes.includes(role)))
    return [play.isOver ? start : { key: `end ${match}`, delay: 0, perform: () => ({ type: 'ended' }) }];
  // A rematch waits for as long as somebody may yet answer, since they may be reviewing a deal.
  const lapses = votes.length > 0 && (!play.isOver || haveAllPresentVoted(votes, context));
  const lapse = {
    key: `lapse ${votes.join()}`,
    delay: LAPSE_MS,
    perform: () => ({ type: 'dropped', seat: null }),
  };
  const chore = play.isOver ? undefined : game.next(play, seating);
  return [...(chore ? [chore] : []), ...(lapses ? [lapse] : [])];
}
