// What a table accepts, and what it does when nobody acts. Nothing here changes it: it names the next entries.
import { fail, ok } from '../../../core/result.ts';
import { bySeat, SEATS, type Seat } from '../../../games/sueca/rules/seats.ts';
import type { Action } from '../../../online/protocol/actions.ts';
import { isMove } from '../../../online/protocol/room.ts';
import type { Chore, Context, Decision, Typed } from '../../room/module.ts';
import type { Seating } from './game.ts';
import type { TableEntry, TableState } from './state.ts';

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

function sit(holder: string, name: string, wanted: Seat | undefined, { members }: Context<Seat>): Verdict {
  const seat =
    wanted ??
    members.find((member) => member.holder === holder)?.role ??
    SEATS.find((place) => !members.some(({ role }) => role === place)) ??
    members.find(({ presence }) => presence === 'gone')?.role;
  if (seat === undefined) return fail('table-full');
  const [sitter, joined] = [
    members.find(({ role }) => role === seat),
    { type: 'joined', holder, name, role: seat },
  ];
  if (sitter?.holder === holder) return sitter.name === name ? fail('stale') : ok([joined]);
  if (sitter === undefined) return ok([joined]);
  return sitter.presence === 'gone'
    ? ok([{ type: 'left', holder: sitter.holder }, joined])
    : fail('seat-taken');
}

export function decide(state: TableState, holder: string, action: Action, context: Context<Seat>): Verdict {
  const { game, play, votes } = state;
  const isPlaying = play !== null && !play.isOver;
  if (action.type === 'sit') return play ? fail('not-now') : sit(holder, action.name, action.seat, context);
  const seat = context.members.find((member) => member.holder === holder)?.role;
  if (seat === undefined) return fail('not-seated');
  if (isMove(action)) {
    const entry = isPlaying ? game.decide(play, seat, action, context.house) : fail('stale');
    return entry.ok ? ok([entry.value]) : entry;
  }
  if (action.type === 'react') {
    const aside = { type: 'reaction', seat, reaction: action.reaction };
    return isPlaying && game.isSilent?.(play) ? fail('not-now') : ok({ aside });
  }
  if (action.type === 'vote') {
    const isOpen = play !== null && action.motion === (isPlaying ? 'end' : 'rematch');
    const isNew = votes.includes(seat) !== action.agrees;
    return isOpen && isNew ? ok([{ type: 'voted', seat, agrees: action.agrees }]) : fail('stale');
  }
  if (action.type === 'lobby' ? !play?.isOver : play !== null) return fail('not-now');
  if (action.type === 'stand') return ok([{ type: 'left', holder }]);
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
  if (votes.length > 0 && SEATS.every((seat) => votes.includes(seat) || !seating.attended[seat]))
    return [play.isOver ? start : { key: `end ${match}`, delay: 0, perform: () => ({ type: 'ended' }) }];
  const chore = play.isOver ? undefined : game.next(play, seating);
  return chore ? [chore] : [];
}
