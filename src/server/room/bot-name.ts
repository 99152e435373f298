import type { Seat } from '../../games/sueca/rules/seats.ts';

/** The same in every language, since the people at one table may each read another. */
export function botName(bots: readonly Seat[], seat: Seat): string {
  return bots.length === 1 ? 'Bot' : `Bot ${bots.indexOf(seat) + 1}`;
}
