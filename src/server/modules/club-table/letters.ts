// A table's side of its correspondence with its club.
import * as v from 'valibot';
import { formatRecord } from '../../../games/sueca/formats/record.ts';
import {
  cardPointsOf,
  hasCards,
  isPlayedOut,
  outcomeOf,
  scoreOf,
  type Match,
} from '../../../games/sueca/rules/match.ts';
import { bySeat, SEATS, type Seat } from '../../../games/sueca/rules/seats.ts';
import { distinctName } from '../../../online/protocol/room.ts';
import type { Context, Effects, Letter, Membership, Typed } from '../../room/module.ts';
import type { TableEntry } from '../table/state.ts';
import { tableOrderSchema, type TableOrder, type TableReport } from './contract.ts';
import { hasJustEnded, suecaOf, type ClubEntry, type ClubTableState, type Hosting } from './state.ts';

type Entry = ClubEntry | TableEntry | Membership<Seat>;

function admit(
  { play }: ClubTableState,
  { event, isClosed }: Hosting,
  { seat, id, holder, name }: Extract<TableOrder, { type: 'seat' }>,
  { members }: Context<Seat>,
): Entry[] {
  const isTaken = members.some((member) => member.role === seat || member.holder === holder);
  if (event || isClosed || isTaken || play?.bots.includes(seat) === false) return [];
  const taken = members.map((member) => member.name);
  return [
    { type: 'admitted', id, holder },
    { type: 'joined', holder, name: distinctName(name, taken), role: seat },
  ];
}

function close(state: ClubTableState, { isClosed }: Hosting): Entry[] {
  if (isClosed) return [];
  return state.play?.isOver === false ? [{ type: 'closed' }, { type: 'ended' }] : [{ type: 'closed' }];
}

function obey(state: ClubTableState, club: Hosting, order: TableOrder, context: Context<Seat>): Entry[] {
  if (order.type === 'seat') return admit(state, club, order, context);
  if (order.type === 'start') return club.isCalled ? [] : [{ type: 'called' }];
  if (order.type === 'close') return close(state, club);
  if (order.type === 'reveal')
    return suecaOf(state)?.sealedWith ? [...close(state, club), { type: 'revealed' }] : close(state, club);
  const [{ name }, holder] = [order, club.people.findLast(({ id }) => id === order.id)?.holder];
  if (holder === undefined) return [];
  const role = context.members.find((member) => member.holder === holder)?.role;
  const entries: Entry[] = [];
  const isErased = order.type === 'remove';
  if (role !== undefined)
    entries.push(isErased ? { type: 'left', holder } : { type: 'joined', holder, name: order.name, role });
  if (name !== undefined) entries.push({ type: 'renamed', holder, name, isErased });
  return entries;
}

export function receive(state: ClubTableState, { from, body }: Letter, context: Context<Seat>): Entry[] {
  const order = v.safeParse(tableOrderSchema, body);
  return state.club?.code === from && order.success ? obey(state, state.club, order.output, context) : [];
}

function isFourPeople({ players, deals }: Match, hadLatecomer: boolean): boolean {
  const hasPlayed = (seat: Seat): boolean =>
    deals.some(
      (deal) =>
        hasCards(deal) &&
        deal.play.some((card, index) => deal.hands[seat].includes(card) && !deal.botPlayed?.includes(index)),
    );
  return !hadLatecomer && SEATS.every((seat) => players?.[seat].bot === undefined && hasPlayed(seat));
}

function matchReports(before: ClubTableState, after: ClubTableState, club: Hosting): TableReport[] {
  const [{ match, players }, play] = [after, suecaOf(after)];
  const hasEnded = hasJustEnded(before, after);
  if (play === null || (play.record === before.play?.record && !hasEnded)) return [];
  const { record, isOver } = play;
  const seats = bySeat((seat) => {
    const player = players.find(({ role }) => role === seat);
    return club.people.find(({ holder }) => holder === player?.holder)?.id ?? null;
  });
  const [{ games, winner }, { points, played }] = [scoreOf(record), cardPointsOf(record)];
  const [score, isSealed] = [record.rules.fixedDeals ? points : games, play.sealedWith !== undefined];
  const told = { event: club.event?.id, at: Date.now(), match, seats };
  const reports: TableReport[] = [
    { type: 'progress', ...told, isOver, games: isSealed ? [0, 0] : score, deals: played },
  ];
  if (hasEnded)
    reports.push({
      type: 'finished',
      ...told,
      record: formatRecord(record),
      games: score,
      taken: isPlayedOut(record) ? record.deals.flatMap((deal) => outcomeOf(deal)?.points ?? []) : undefined,
      isSealed,
      winner,
      isFourPeople: isFourPeople(record, play.latecomers !== undefined),
    });
  return reports;
}

function reportsOf(
  before: ClubTableState,
  { type }: Typed,
  after: ClubTableState,
  club: Hosting,
): TableReport[] {
  const { event, came, absent } = club;
  if (type === 'came') return [{ type: 'waiting', event: event?.id, came }];
  if (type === 'forfeited' && absent !== undefined) return [{ type: 'forfeit', event: event?.id, absent }];
  return matchReports(before, after, club);
}

export function report(before: ClubTableState, entry: Typed, after: ClubTableState): Effects | undefined {
  const { club } = after;
  const letters = club ? reportsOf(before, entry, after, club).map((body) => ({ to: club.code, body })) : [];
  return letters.length > 0 ? { letters } : undefined;
}
