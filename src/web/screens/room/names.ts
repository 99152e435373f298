import { SEATS, type Seat } from '../../../games/sueca/rules/seats.ts';
import type { RoomView } from '../../../online/protocol/updates.ts';

export function namesAt(view: RoomView, seats: readonly Seat[]): string {
  return seats.map((seat) => view.seats[seat]?.name).join(', ');
}

/** The seats whose people have a say: those who are here, or not long away. */
export function attendedSeats({ seats }: RoomView): Seat[] {
  return SEATS.filter((seat) => seats[seat]?.presence === 'here' || seats[seat]?.presence === 'away');
}
