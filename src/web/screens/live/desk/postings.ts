// What an organiser's device keeps of each published tournament, under the tournament's own id.
import * as v from 'valibot';
import { versioned } from '../../../../core/versioned.ts';
import { deskSchema, type Desk } from '../../../../online/live/organiser.ts';
import { codeSchema } from '../../../../online/protocol/secrets.ts';
import { Shelf } from '../../../storage/shelf.ts';

const postingSchema = v.object({
  /** The address for links, which need not be this page's own. */
  base: v.string(),
  code: codeSchema,
  /** As it was when it was published, to name it by if the tournament is deleted. */
  title: v.string(),
  desk: deskSchema,
});
export type Posting = v.InferOutput<typeof postingSchema>;

export const postings = new Shelf(versioned({ name: 'live-posting', schema: postingSchema }));

export function changeDesk(id: string, change: (desk: Desk) => Partial<Desk>): void {
  const stored = postings.get(id);
  if (stored.value)
    stored.value = { ...stored.value, desk: { ...stored.value.desk, ...change(stored.value.desk) } };
}
