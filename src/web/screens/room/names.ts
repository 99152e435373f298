import { isolated } from '../../../core/bidi.ts';
import type { Seat } from '../../../games/sueca/rules/seats.ts';
import { namesIn } from '../../../online/client/names.ts';
import type { RoomView } from '../../../online/protocol/updates.ts';

/** Fit to go inside a sentence. */
export function namesAt(view: RoomView, seats: readonly Seat[]): string {
  const names = namesIn(view);
  return seats.map((seat) => isolated(names[seat])).join(', ');
}
