// Past events are kept beside the log, so that a club opens as fast after years of them.
import { versioned } from '../../../../core/versioned.ts';
import { eventSchema, listOf, type ClubEvent } from '../../../../events/club-event/model.ts';
import type { ReadFiles } from '../../../room/module.ts';
import { fileOf, listIn } from '../files.ts';
import type { ClubState } from '../state.ts';
import { eventWith } from './entries.ts';

const EVENT = versioned<readonly ClubEvent[]>({ name: 'tento-club-event', schema: listOf(eventSchema) });

const keyOf = (id: number): string => `event/${id}`;

export function fileEvent(event: ClubEvent): Record<string, object> {
  return { [keyOf(event.id)]: fileOf(EVENT, [event]) };
}

export async function readEvents(
  read: ReadFiles,
  state: ClubState,
  ids: readonly number[],
): Promise<ClubEvent[]> {
  const filed = ids.filter((id) => eventWith(state, id) === undefined);
  const files = filed.length === 0 ? [] : await read(filed.map(keyOf));
  return ids.flatMap((id) => eventWith(state, id) ?? listIn(EVENT, files[filed.indexOf(id)]));
}
