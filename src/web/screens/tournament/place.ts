// Where the organiser stands in a tournament, so that a reload, or Back from the print page, returns there.
import * as v from 'valibot';
import { versioned } from '../../../core/versioned.ts';
import { tabValue } from '../../storage/tab-value.ts';

export const VIEWS = ['rounds', 'standings', 'pairs', 'more'] as const;

const schema = v.object({
  id: v.string(),
  view: v.picklist(VIEWS),
  /** Missing until a round is picked: the first with a result to enter is shown. */
  round: v.optional(v.number()),
  /** The result being typed, as in `Typed`. */
  editing: v.optional(
    v.object({
      round: v.number(),
      index: v.number(),
      pairs: v.optional(v.array(v.number())),
      typed: v.array(v.nullable(v.string())),
    }),
  ),
});

type Place = v.InferOutput<typeof schema>;

const place = tabValue<Place>(versioned({ name: 'tournament-place', schema }), { id: '', view: 'rounds' });

export function placeIn(id: string): Place {
  return place.value.id === id ? place.value : { id, view: 'rounds' };
}

export function moveIn(id: string, changes: Partial<Place>): void {
  place.value = { ...placeIn(id), ...changes };
}
