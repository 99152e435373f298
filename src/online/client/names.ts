// What the people and the bots at a table are called.
import { BOT_NAMES } from '../../games/sueca/bots/characters.ts';
import { bySeat, pairOf, SEATS, type BySeat, type Seat } from '../../games/sueca/rules/seats.ts';
import { distinctName } from '../protocol/room.ts';
import type { Occupant, RoomView } from '../protocol/updates.ts';

export function seatsWith({ seats }: RoomView, ...presences: Occupant['presence'][]): Seat[] {
  return SEATS.filter((seat) => presences.some((presence) => presence === seats[seat]?.presence));
}

/** All different, and blank for an empty seat. Bots, which travel as "Bot 1", give way to people. */
export function namesIn(view: RoomView): BySeat<string> {
  const names = new Map<Seat, string>();
  for (const seat of [...seatsWith(view, 'here', 'away', 'gone'), ...seatsWith(view, 'bot')]) {
    const { name = '', presence } = view.seats[seat] ?? {};
    names.set(seat, distinctName(presence === 'bot' ? BOT_NAMES[seat] : name, [...names.values()]));
  }
  return bySeat((seat) => names.get(seat) ?? '');
}

/** The people who lost an event's match by not coming to it. */
export function absenteesAt({ club, seats }: RoomView): string[] {
  return SEATS.flatMap((seat) => (pairOf(seat) === club?.event?.absent ? (seats[seat]?.name ?? []) : []));
}
