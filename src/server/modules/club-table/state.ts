// What a club's table remembers beyond an ordinary one, and what its own entries do.
import * as v from 'valibot';
import { seatSchema } from '../../../games/sueca/formats/schemas.ts';
import { scoreOf } from '../../../games/sueca/rules/match.ts';
import { byPair, bySeat, type Seat } from '../../../games/sueca/rules/seats.ts';
import { nameSchema } from '../../../online/protocol/room.ts';
import type { Member, Typed } from '../../room/module.ts';
import { recalled, renamed, revealed, withLatecomers } from '../sueca/changes.ts';
import { present, type SuecaState } from '../sueca/state.ts';
import type { Play } from '../table/game.ts';
import type { Played, TableState } from '../table/state.ts';
import { byPairSchema, count, eventTermsSchema, pairSchema } from './contract.ts';

const personSchema = v.object({ id: count, holder: v.string() });
const flag = v.optional(v.boolean(), false);

const hostingSchema = v.object({
  code: v.string(),
  name: v.string(),
  /** Everybody who has had a seat. */
  people: v.array(personSchema),
  event: v.optional(eventTermsSchema),
  /** The matches that each pair has won. */
  won: v.optional(byPairSchema, [0, 0]),
  /** The members who have been at an event's table before its start. */
  came: v.optional(v.array(count), []),
  /** The pair that did not come in time. */
  absent: v.optional(pairSchema),
  isCalled: flag,
  isClosed: flag,
});
export type Hosting = v.InferOutput<typeof hostingSchema> & {
  /** The log still holds a name that has been erased. */
  readonly mustForget?: true;
};

export const clubEntrySchema = v.variant('type', [
  v.object({ type: v.literal('hosted'), ...hostingSchema.entries }),
  v.object({ type: v.literal('admitted'), ...personSchema.entries }),
  v.object({ type: v.literal('renamed'), holder: v.string(), name: nameSchema, isErased: v.boolean() }),
  v.object({ type: v.literal('came'), ids: v.array(count) }),
  v.object({ type: v.literal('forfeited'), absent: pairSchema }),
  v.object({ type: v.literal('called') }),
  v.object({ type: v.literal('closed') }),
  v.object({ type: v.literal('revealed') }),
  /** All that a rewritten log keeps of its last match. */
  v.object({
    type: v.literal('recalled'),
    match: count,
    serial: count,
    players: v.array(v.object({ holder: v.string(), name: nameSchema, role: seatSchema })),
    record: v.string(),
  }),
]);
export type ClubEntry = v.InferOutput<typeof clubEntrySchema>;

export interface ClubTableState extends TableState {
  /** Missing at an ordinary table. */
  readonly club?: Hosting;
}

function isSueca(play: Play): play is SuecaState {
  return play.settings.game === 'sueca';
}

/** A club's tables play nothing else. */
export function suecaOf({ play }: Pick<TableState, 'play'>): SuecaState | null {
  return play && isSueca(play) ? play : null;
}

export function isClubEntry(entry: Typed): entry is ClubEntry {
  return clubEntrySchema.options.some(({ entries }) => entries.type.literal === entry.type);
}

function rename<Kept extends Played>(played: Kept, holder: string, name: string): Kept {
  const [play, seat] = [suecaOf(played), played.players.find((player) => player.holder === holder)?.role];
  if (play === null || seat === undefined) return played;
  const players = played.players.map((player) => (player.role === seat ? { ...player, name } : player));
  return { ...played, players, play: renamed(play, seat, name) };
}

export function applyClubEntry(state: ClubTableState, entry: ClubEntry): ClubTableState {
  if (entry.type === 'hosted') return { ...state, club: v.parse(hostingSchema, entry) };
  const [club, play] = [present(state.club ?? null), suecaOf(state)];
  switch (entry.type) {
    case 'admitted':
      return { ...state, club: { ...club, people: [...club.people, v.parse(personSchema, entry)] } };
    case 'renamed':
      return {
        ...rename(state, entry.holder, entry.name),
        earlier: state.earlier.map((played) => rename(played, entry.holder, entry.name)),
        club: entry.isErased ? { ...club, mustForget: true } : club,
      };
    case 'came':
      return { ...state, club: { ...club, came: [...club.came, ...entry.ids] } };
    case 'forfeited':
      return { ...state, club: { ...club, absent: entry.absent, isClosed: true } };
    case 'called':
      return { ...state, club: { ...club, isCalled: true } };
    case 'closed':
      return { ...state, votes: [], club: { ...club, isClosed: true } };
    case 'revealed':
      return { ...state, play: revealed(present(play)) };
    case 'recalled': {
      const { match, players, record, serial } = entry;
      const secret = club.event?.duplicate?.secret;
      return { ...state, match, players, play: recalled(state.settings, record, serial, secret) };
    }
  }
}

/** Those who wait for a bot's seat take it with the next shuffle, or with its cards if they came during it. */
export function beforeEntry(
  state: ClubTableState,
  { type }: Typed,
  members: readonly Member<Seat>[],
): ClubTableState {
  const play = type === 'committed' || type === 'dealt' ? suecaOf(state) : null;
  const latecomers = members.filter(({ role }) => play?.bots.includes(role));
  if (play === null || latecomers.length === 0) return state;
  const names = bySeat((seat) => latecomers.find(({ role }) => role === seat)?.name);
  return { ...state, players: [...state.players, ...latecomers], play: withLatecomers(play, names) };
}

export function hasJustEnded(before: TableState, after: TableState): boolean {
  return before.play?.isOver === false && after.play?.isOver === true;
}

export function afterEntry(before: TableState, after: TableState, club: Hosting): ClubTableState {
  const winner = hasJustEnded(before, after) ? scoreOf(present(suecaOf(after)).record).winner : null;
  if (winner === null) return { ...after, club };
  return { ...after, club: { ...club, won: byPair((pair) => club.won[pair] + Number(pair === winner)) } };
}

/** Whether the table will start no other match. */
export function isSpent({ play }: TableState, { event, won, isClosed }: Hosting): boolean {
  if (isClosed || event === undefined) return isClosed;
  return play?.isOver === true && (event.sets === undefined || Math.max(...won) >= event.sets);
}
