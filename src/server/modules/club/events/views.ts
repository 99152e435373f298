// What is told of events. Each field is named, so that no secret gets in by being near another.
import { at, times } from '../../../../core/lists.ts';
import { fail, ok, type Result } from '../../../../core/result.ts';
import { isAwaited, phaseOf, type ClubEvent, type EventTable } from '../../../../events/club-event/model.ts';
import { sealRound } from '../../../../games/sueca/fairness/duplicate.ts';
import type { Answer } from '../../../../online/club/answers.ts';
import type {
  EventQuery,
  EventRefusal,
  EventSummary,
  EventTableView,
  EventView,
} from '../../../../online/club/events.ts';
import type { ReadFiles } from '../../../room/module.ts';
import { memberWith, rememberedAs, remembering } from '../lookup.ts';
import { seatTokenOf } from '../seats.ts';
import type { ClubMember, ClubState } from '../state.ts';
import { eventWith } from './entries.ts';
import { readEvents } from './files.ts';

const LISTED = 10;

const phases = remembering(phaseOf);

export function isUnfinished(event: ClubEvent): boolean {
  return phases(event) === 'open' || phases(event) === 'playing';
}

/** Those of members who are still in the club. */
export function wishesIn(state: ClubState, { wishes }: ClubEvent): ClubEvent['wishes'] {
  return wishes.filter(({ member }) => memberWith(state, member));
}

function summaryOf(state: ClubState, event: ClubEvent): EventSummary {
  const { id, name, plannedAt, plan, pairs } = event;
  const entrants = wishesIn(state, event).length + pairs.flat().filter(Boolean).length;
  return { id, name, plannedAt, kind: plan.kind, phase: phases(event), entrants };
}

export function unfinishedEvents(state: ClubState): EventSummary[] {
  return state.events.filter(isUnfinished).map((event) => summaryOf(state, event));
}

/** Even one table's points would tell another who holds the good cards. */
function duplicateView({ plan, duplicate }: ClubEvent): EventView['duplicate'] {
  if (plan.kind !== 'duplicate' || duplicate === undefined) return undefined;
  const { secrets, rounds, revealed, withdrawn } = duplicate;
  const { round: _, ...promise } = sealRound(secrets, plan.deals, 0);
  return {
    promise,
    secrets: secrets.slice(0, revealed),
    rounds: rounds.map((tables, round) =>
      round < revealed ? tables : tables.map(({ a, b, absent }) => ({ a, b, absent })),
    ),
    withdrawn,
  };
}

function tableView(state: ClubState, table: EventTable, asker: ClubMember): EventTableView {
  const { code, round, a, b, seats, isPlayOff, sets, hasBegun, came } = table;
  const { games = [0, 0], gaveUp = [] } = state.tables.find((one) => one.code === code) ?? {};
  const sitters = seats.filter((id) => id !== null).filter((id) => !gaveUp.includes(id));
  const missing = hasBegun ? [] : sitters.filter((id) => !came.includes(id));
  const token = sitters.includes(asker.id) ? seatTokenOf(asker, code) : undefined;
  return { code, round, a, b, seats, isPlayOff, sets, hasBegun, games, missing, gaveUp, token };
}

function viewOf(state: ClubState, event: ClubEvent, asker: ClubMember | undefined): EventView {
  const { id, name, plannedAt, plan, pairs, played, tournament, tables } = event;
  const wishes = wishesIn(state, event);
  const mentioned = [
    ...wishes.flatMap(({ member, partner }) => [member, partner]),
    ...pairs.flat(),
    ...tables.flatMap(({ seats }) => seats),
  ];
  return {
    id,
    name,
    plannedAt,
    plan,
    wishes,
    pairs,
    played,
    phase: phases(event),
    people: [...new Set(mentioned)].filter((one) => one !== null).map((one) => rememberedAs(state, one)),
    // Its seed would foretell a knockout's draws.
    tournament: tournament && { ...tournament, seed: '' },
    duplicate: duplicateView(event),
    tables: asker
      ? tables.filter((table) => isAwaited(event, table)).map((table) => tableView(state, table, asker))
      : [],
    isFiled: eventWith(state, id) === undefined,
  };
}

async function list(read: ReadFiles, state: ClubState, before = Infinity): Promise<Answer<'events'>> {
  const last = Math.min(state.lastEvent, before - 1);
  const events = await readEvents(
    read,
    state,
    times(Math.min(LISTED, last), (back) => last - back),
  );
  return {
    events: events.map((event) => summaryOf(state, event)),
    next: last > LISTED ? last - LISTED + 1 : null,
  };
}

export function answerAboutEvents(
  state: ClubState,
  query: EventQuery,
  asker: ClubMember | undefined,
): Result<(read: ReadFiles) => Promise<object>, EventRefusal> {
  if (query.type === 'events') return ok((read) => list(read, state, query.before));
  if (query.id > state.lastEvent) return fail('no-event');
  return ok(async (read) => viewOf(state, at(await readEvents(read, state, [query.id]), 0), asker));
}
