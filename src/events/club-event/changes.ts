// What can happen to an event. Whatever was drawn is in the change, so that a log replays the same.
import * as v from 'valibot';
import { at } from '../../core/lists.ts';
import { countSchema, gamesSchema, idSchema } from '../club/results.ts';
import { applyActions } from '../tournament/apply.ts';
import { actionSchema, pairSchema } from '../tournament/schemas.ts';
import {
  duplicateTableSchema,
  eventSchema,
  eventTableSchema,
  heldSchema,
  listOf,
  partnersSchema,
  playedSchema,
  slotOf,
  wishSchema,
  type ClubEvent,
  type DuplicateCourse,
  type EventTable,
} from './model.ts';

const code = v.string();

export const changeSchema = v.variant('kind', [
  v.object({ kind: v.literal('planned'), ...v.pick(eventSchema, ['name', 'plan']).entries }),
  v.object({ kind: v.literal('entered'), wish: wishSchema }),
  v.object({ kind: v.literal('left'), member: idSchema }),
  v.object({
    kind: v.literal('started'),
    ...v.pick(eventSchema, ['pairs', 'tournament', 'duplicate']).entries,
  }),
  v.object({ kind: v.literal('substituted'), pair: pairSchema, partners: partnersSchema }),
  v.object({ kind: v.literal('cancelled'), isCancelled: v.boolean() }),

  v.object({ kind: v.literal('seated'), table: eventTableSchema }),
  /** The table stops waiting for those who have not come. */
  v.object({ kind: v.literal('called'), code }),
  v.object({ kind: v.literal('came'), code, members: listOf(idSchema) }),
  v.object({ kind: v.literal('begun'), code }),
  v.object({ kind: v.literal('played'), played: playedSchema }),
  v.object({ kind: v.literal('set'), code, games: gamesSchema }),
  v.object({ kind: v.literal('released'), code }),

  /** Only in a tournament. */
  v.object({ kind: v.literal('amended'), actions: listOf(actionSchema) }),

  /** Only in a duplicate. */
  v.object({ kind: v.literal('drawn'), tables: listOf(duplicateTableSchema) }),
  v.object({ kind: v.literal('scored'), round: countSchema, table: duplicateTableSchema }),
  v.object({ kind: v.literal('held'), code, held: heldSchema }),
  /** The table plays no more, and waits for the reveal. */
  v.object({ kind: v.literal('closed'), code }),
  v.object({ kind: v.literal('revealed') }),
  v.object({ kind: v.literal('withdrew'), pair: pairSchema, isOut: v.boolean() }),
]);
export type Change = v.InferOutput<typeof changeSchema>;

type DuplicateChange = Extract<Change, { kind: 'drawn' | 'scored' | 'revealed' | 'withdrew' }>;

function changeDuplicate(course: DuplicateCourse, change: DuplicateChange): DuplicateCourse {
  const { rounds, withdrawn } = course;
  switch (change.kind) {
    case 'drawn':
      return { ...course, rounds: [...rounds, change.tables] };
    case 'scored': {
      const tables = at(rounds, change.round).map((table) =>
        table.a === change.table.a ? change.table : table,
      );
      return { ...course, rounds: rounds.with(change.round, tables) };
    }
    case 'revealed':
      return { ...course, revealed: rounds.length, sat: [] };
    case 'withdrew': {
      const others = withdrawn.filter((pair) => pair !== change.pair);
      return { ...course, withdrawn: change.isOut ? [...others, change.pair] : others };
    }
  }
}

function withSitters(course: DuplicateCourse, { a, b, seats }: EventTable): DuplicateCourse {
  const sitters = seats.flatMap((member, seat) => {
    const pair = seat % 2 === 0 ? a : b;
    const isNew = !course.sat.some((earlier) => earlier.member === member);
    return member !== null && pair !== null && isNew
      ? { member, slot: slotOf(pair, Math.floor(seat / 2)) }
      : [];
  });
  return { ...course, sat: [...course.sat, ...sitters] };
}

function changeTable(
  event: ClubEvent,
  room: string,
  change: (table: EventTable) => Partial<EventTable>,
): ClubEvent {
  return {
    ...event,
    tables: event.tables.map((one) => (one.code === room ? { ...one, ...change(one) } : one)),
  };
}

/** Throws if the change does not fit. */
export function applyChange(event: ClubEvent, change: Change): ClubEvent {
  const { wishes, pairs, tables, tournament, duplicate } = event;
  switch (change.kind) {
    case 'planned':
    case 'started':
    case 'cancelled': {
      const { kind, ...fields } = change;
      return { ...event, ...fields, wishes: kind === 'started' ? [] : wishes };
    }
    case 'entered':
      return {
        ...event,
        wishes: [...wishes.filter(({ member }) => member !== change.wish.member), change.wish],
      };
    case 'left':
      return { ...event, wishes: wishes.filter(({ member }) => member !== change.member) };
    case 'substituted':
      return { ...event, pairs: pairs.with(change.pair, change.partners) };
    case 'seated':
      return {
        ...event,
        tables: [...tables, change.table],
        duplicate: duplicate && withSitters(duplicate, change.table),
      };
    case 'called':
    case 'closed':
      return event;
    case 'came':
      return changeTable(event, change.code, () => ({ came: change.members }));
    case 'begun':
      return changeTable(event, change.code, () => ({ hasBegun: true }));
    case 'set':
      return changeTable(event, change.code, ({ sets }) => ({ sets: [...sets, change.games] }));
    case 'held':
      return changeTable(event, change.code, () => ({ held: change.held }));
    case 'played':
      return { ...event, played: [...event.played, change.played] };
    case 'released':
      return { ...event, tables: tables.filter((table) => table.code !== change.code) };
    case 'amended': {
      const amended = tournament && applyActions(tournament, change.actions);
      if (!amended?.ok) throw new RangeError('the change does not fit the tournament');
      return { ...event, tournament: amended.value };
    }
    default:
      if (duplicate === undefined) throw new RangeError('the event is no duplicate');
      return { ...event, duplicate: changeDuplicate(duplicate, change) };
  }
}
