// Where a player stands in an event, so that a reload, or coming back from the score pad, returns there.
import * as v from 'valibot';
import { versioned } from '../../../core/versioned.ts';
import { tabValue } from '../../storage/tab-value.ts';

export const VIEWS = ['own', 'round', 'standings', 'rules'] as const;

const schema = v.object({
  code: v.string(),
  view: v.picklist(VIEWS),
  /** The result being typed, from the own pair's side. */
  typing: v.optional(
    v.object({
      round: v.number(),
      opponent: v.number(),
      typed: v.pipe(v.array(v.nullable(v.string())), v.readonly()),
    }),
  ),
});
type Place = v.InferOutput<typeof schema>;
export type Typing = NonNullable<Place['typing']>;

const place = tabValue<Place>(versioned({ name: 'live-place', schema }), { code: '', view: 'own' });

export function placeIn(code: string): Place {
  return place.value.code === code ? place.value : { code, view: 'own' };
}

export function moveIn(code: string, changes: Partial<Place>): void {
  place.value = { ...placeIn(code), ...changes };
}
