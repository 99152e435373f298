// What a room accepts, and what it does when nobody acts. Nothing here changes the room: it names the next entry.
import { fail, ok, type Result } from '../../core/result.ts';
import { ENGINE_VERSION } from '../../games/sueca/bots/levels.ts';
import { SEATS, type Seat } from '../../games/sueca/rules/seats.ts';
import { drawObstacles } from '../../games/sum-race/board.ts';
import { isMove, type Action, type Refusal } from '../../online/protocol/actions.ts';
import { LIMITS } from '../limits.ts';
import type { Chore, Context } from './context.ts';
import type { Event } from './events.ts';
import { decideRace, raceChore } from './race-play.ts';
import { seatOf, type RoomState } from './state.ts';
import { decideSueca, suecaChore } from './sueca-play.ts';
import { inPlay } from './sueca-state.ts';

/** Whoever has sat longest, among those who have not gone. */
export function hostOf({ people }: RoomState, { attended }: Context): Seat | null {
  const since = (seat: Seat): number => people[seat]?.since ?? 0;
  return SEATS.filter((seat) => attended[seat]).toSorted((a, b) => since(a) - since(b))[0] ?? null;
}

/** Sueca is played in silence. */
export function isSilent({ game }: RoomState): boolean {
  return game?.kind === 'sueca' && !game.isOver && inPlay(game) !== null;
}

function starting({ settings }: RoomState, { house }: Context): Event {
  return settings.game === 'sueca'
    ? { type: 'sueca-started', engine: ENGINE_VERSION }
    : { type: 'race-started', obstacles: drawObstacles(house.random, settings.length) };
}

function decideSitting(
  state: RoomState,
  holder: string,
  { name, seat: wanted }: Extract<Action, { type: 'sit' }>,
  { attended }: Context,
): Result<Event, Refusal> {
  if (state.game !== null) return fail('not-now');
  const own = seatOf(state, holder);
  const seat =
    wanted ?? own ?? SEATS.find((place) => !state.people[place]) ?? SEATS.find((place) => !attended[place]);
  if (seat === undefined) return fail('table-full');
  if (seat === own && state.people[seat]?.name === name) return fail('stale');
  return seat !== own && attended[seat] ? fail('seat-taken') : ok({ type: 'sat', seat, name, holder });
}

export function decide(
  state: RoomState,
  holder: string,
  action: Exclude<Action, { type: 'react' }>,
  context: Context,
): Result<Event, Refusal> {
  const { game } = state;
  const isPlaying = game !== null && !game.isOver;
  if (state.entries >= LIMITS.entries + (isPlaying ? LIMITS.entriesToFinish : 0)) return fail('room-spent');
  if (action.type === 'sit') return decideSitting(state, holder, action, context);
  const seat = seatOf(state, holder);
  if (seat === null) return fail('not-seated');
  if (isMove(action)) {
    if (!isPlaying) return fail('stale');
    return game.kind === 'sueca' ? decideSueca(game, seat, action) : decideRace(game, seat, action, context);
  }
  if (action.type === 'vote') {
    const isOpen = game !== null && action.motion === (isPlaying ? 'end' : 'rematch');
    const isNew = state.votes.includes(seat) !== action.agrees;
    return isOpen && isNew ? ok({ type: 'voted', seat, agrees: action.agrees }) : fail('stale');
  }
  if (action.type === 'lobby' ? !game?.isOver : game !== null) return fail('not-now');
  if (action.type === 'stand') return ok({ type: 'stood', seat });
  if (seat !== hostOf(state, context)) return fail('not-host');
  return ok(action.type === 'start' ? starting(state, context) : action);
}

export function choreOf(state: RoomState, context: Context): Chore | undefined {
  const { game, votes, settings, match } = state;
  const start = (): Chore => ({
    key: `start ${state.entries}`,
    delay: 0,
    perform: () => starting(state, context),
  });
  if (game === null) {
    const isDue =
      match === 0 && settings.startAt > 0 && context.attended.filter(Boolean).length >= settings.startAt;
    return isDue ? start() : undefined;
  }
  if (votes.length > 0 && SEATS.every((seat) => votes.includes(seat) || !context.attended[seat]))
    return game.isOver ? start() : { key: `end ${match}`, delay: 0, perform: () => ({ type: 'ended' }) };
  if (game.isOver) return undefined;
  return game.kind === 'sueca' ? suecaChore(game, context) : raceChore(game, context);
}
