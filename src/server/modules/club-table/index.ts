// Lets a table belong to a club, which then gives out its seats and hears of its matches. Any other stays as it is.
import * as v from 'valibot';
import { formatRecord } from '../../../games/sueca/formats/record.ts';
import { bySeat, pairOf, type Seat } from '../../../games/sueca/rules/seats.ts';
import type { Action } from '../../../online/protocol/actions.ts';
import type { Settings } from '../../../online/protocol/games.ts';
import { isMove } from '../../../online/protocol/room.ts';
import type { RoomView } from '../../../online/protocol/updates.ts';
import { fail } from '../../../core/result.ts';
import type { Chore, Context, Opening, RoomModule, Scene } from '../../room/module.ts';
import type { TableModule } from '../table/index.ts';
import { receive, report } from './letters.ts';
import {
  afterEntry,
  applyClubEntry,
  beforeEntry,
  clubEntrySchema,
  isClubEntry,
  isSpent,
  suecaOf,
  type ClubEntry,
  type ClubTableState,
  type Hosting,
} from './state.ts';

const MINUTE_MS = 60_000;
/** Time to read a set's result, in the bots' beats. */
const BEATS_BETWEEN_SETS = 15;
/** The first client that can follow fixed deals, and check a duplicate. */
const CLIENT_FOR_FIXED_DEALS = 2;

/** A latecomer is only a spectator until the seat is theirs. */
function withoutLatecomers<Known extends Context<Seat>>({ play }: ClubTableState, context: Known): Known {
  return { ...context, members: context.members.filter(({ role }) => !play?.bots.includes(role)) };
}

/** The seats and the rules are the club's to set, and an event's matches are not the players' to end or repeat. */
function isAllowed(action: Action, { event, isClosed }: Hosting): boolean {
  return isMove(action) || action.type === 'react' || (action.type === 'vote' && !event && !isClosed);
}

/** An event's table tells its club who has come, and gives the match to a pair that has waited out the grace. */
function whileWaiting({ event, people, came }: Hosting, { members }: Context<Seat>): Chore<ClubEntry>[] {
  if (event === undefined) return [];
  const hasCome = (holder: string): boolean =>
    people.some((one) => one.holder === holder && came.includes(one.id));
  const ids = people
    .filter(
      ({ holder }) =>
        !hasCome(holder) && members.some((one) => one.holder === holder && one.presence === 'here'),
    )
    .map(({ id }) => id);
  if (ids.length > 0)
    return [{ key: `came ${ids.join()}`, delay: 0, perform: () => ({ type: 'came', ids }) }];
  const late = members.filter(({ holder, presence }) => presence === 'gone' || !hasCome(holder));
  const absent = ([0, 1] as const).find(
    (pair) => late.length > 0 && late.every(({ role }) => pairOf(role) === pair),
  );
  if (!event.grace || absent === undefined || members.every(({ role }) => pairOf(role) === absent)) return [];
  const perform = (): ClubEntry => ({ type: 'forfeited', absent });
  return [{ key: `late ${absent}`, delay: event.grace * MINUTE_MS, isDeadline: true, perform }];
}

/** An event's table waits for everybody, until a founder says not to. Any other waits out the server's grace. */
function startOf(state: ClubTableState, club: Hosting, context: Context<Seat>): Chore[] {
  const { house, members } = context;
  const { game, settings, match } = state;
  const { fixedDeals, duplicate } = club.event ?? {};
  const isAwaited = members.some(({ presence }) =>
    club.event ? presence !== 'here' && !club.isCalled : presence === 'away',
  );
  if (match === 0 && isAwaited) return whileWaiting(club, context);
  const delay = match === 0 ? 0 : house.pace * BEATS_BETWEEN_SETS;
  const start = { ...game.draw(settings, house), fixedDeals, duplicate };
  return [{ key: `start ${match}`, delay, isDeadline: delay > 0, perform: () => start }];
}

function viewOf(
  table: TableModule,
  state: ClubTableState,
  club: Hosting,
  role: Seat | undefined,
  scene: Scene<Seat>,
): RoomView {
  const isLate = role !== undefined && state.play?.bots.includes(role) === true;
  const view = table.view(state, isLate ? undefined : role, withoutLatecomers(state, scene));
  const { code, name, event, won, absent } = club;
  return {
    ...view,
    host: null,
    // Whoever has left the club's table keeps their place in its match.
    seats: bySeat((seat) => {
      const player = state.players.find((other) => other.role === seat);
      return view.seats[seat] ?? (player ? { name: player.name, presence: 'gone' } : null);
    }),
    club: {
      name,
      code: role === undefined ? undefined : code,
      promised: isLate ? role : undefined,
      isSpent: isSpent(state, club),
      event: event && {
        id: event.id,
        name: event.name,
        round: event.round,
        absent,
        seal: event.duplicate?.seal,
        sets: event.sets === undefined ? undefined : { needed: event.sets, won },
      },
    },
  };
}

/** An erased name leaves the log once no match is being played, since a match is nothing but its entries. */
function condense(state: ClubTableState): Opening<Settings, ClubEntry> | undefined {
  const [{ club, settings, match, players }, play] = [state, suecaOf(state)];
  if (club?.mustForget !== true || play?.isOver === false) return undefined;
  const entries: ClubEntry[] = [v.parse(clubEntrySchema, { ...club, type: 'hosted' })];
  if (play === null) return { settings, entries };
  const last = { match, players: [...players], serial: play.serial, record: formatRecord(play.record) };
  return { settings, entries: [...entries, { type: 'recalled', ...last }] };
}

export function openToClubs(table: TableModule): RoomModule<Settings, ClubTableState, Seat, Action> {
  return {
    ...table,
    entries: v.union([table.entries, clubEntrySchema]),
    receive,
    condense,
    effects: report,
    clientNeeded: ({ club }) => (club?.event?.fixedDeals === undefined ? 1 : CLIENT_FOR_FIXED_DEALS),

    decide(state, holder, action, context) {
      if (state.club === undefined) return table.decide(state, holder, action, context);
      if (!isAllowed(action, state.club)) return fail(action.type === 'sit' ? 'table-full' : 'not-now');
      return table.decide(state, holder, action, withoutLatecomers(state, context));
    },

    apply(state, entry, members) {
      if (isClubEntry(entry)) return applyClubEntry(state, entry);
      if (state.club === undefined) return table.apply(state, entry, members);
      return afterEntry(state, table.apply(beforeEntry(state, entry, members), entry, members), state.club);
    },

    next(state, context) {
      const { club, play } = state;
      if (club === undefined) return table.next(state, context);
      if (isSpent(state, club)) return [];
      if (play === null || (play.isOver && club.event)) return startOf(state, club, context);
      const playing = withoutLatecomers(state, context);
      // With nobody left to vote, every vote would be unanimous.
      return table.next(playing.members.length > 0 ? state : { ...state, votes: [] }, playing);
    },

    view: (state, role, scene) =>
      state.club ? viewOf(table, state, state.club, role, scene) : table.view(state, role, scene),
  };
}
