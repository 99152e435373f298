// What a club's log holds of its events, and what that does to the club.
import * as v from 'valibot';
import { applyChange, changeSchema, type Change } from '../../../../events/club-event/changes.ts';
import { eventSchema, type ClubEvent } from '../../../../events/club-event/model.ts';
import { idSchema } from '../../../../events/club/results.ts';
import type { ClubState } from '../state.ts';

export const eventEntrySchema = v.variant('type', [
  v.object({ type: v.literal('event-opened'), event: eventSchema }),
  v.object({ type: v.literal('event-changed'), id: idSchema, change: changeSchema }),
  /** It leaves the club's state for a file. */
  v.object({ type: v.literal('event-filed'), id: idSchema }),
]);
export type EventEntry = v.InferOutput<typeof eventEntrySchema>;

export function changing({ id }: ClubEvent, ...changes: Change[]): EventEntry[] {
  return changes.map((change) => ({ type: 'event-changed', id, change }));
}

export function eventWith({ events }: ClubState, id: number | undefined): ClubEvent | undefined {
  return events.find((event) => event.id === id);
}

export function applyEventEntry(state: ClubState, entry: EventEntry): Partial<ClubState> {
  if (entry.type === 'event-opened')
    return { events: [...state.events, entry.event], lastEvent: entry.event.id };
  if (entry.type === 'event-filed') return { events: state.events.filter(({ id }) => id !== entry.id) };
  const { id, change } = entry;
  const events = state.events.map((event) => (event.id === id ? applyChange(event, change) : event));
  if (change.kind !== 'released' && change.kind !== 'closed') return { events };
  // A table that its event has released ages, and is dropped, like any other.
  const event = change.kind === 'closed' ? id : undefined;
  return {
    events,
    tables: state.tables.map((table) =>
      table.code === change.code ? { ...table, event, phase: 'over' } : table,
    ),
  };
}
