// Which deal a day has. The list is cards, so neither a new engine nor a new shuffle changes it.
import { at } from '../../core/lists.ts';
import { parseCard, parseHands, parseSeat } from '../../games/sueca/formats/notation.ts';
import type { Deal } from '../../games/sueca/rules/deal.ts';
import { dayNumber } from './days.ts';
import { DAILY_DEALS } from './deals.ts';

/** The day of the list's first deal. The list repeats after its last, and before its first. */
const FIRST_DAY = dayNumber('2026-12-25');

export function dealOfDay(day: string): Deal {
  const { length } = DAILY_DEALS;
  const line = at(DAILY_DEALS, (((dayNumber(day) - FIRST_DAY) % length) + length) % length);
  const [seat = '', card = '', cards = ''] = line.split(' ');
  const [dealer, trump, hands] = [parseSeat(seat), parseCard(card), parseHands(cards)];
  if (!dealer.ok || !trump.ok || !hands.ok) throw new RangeError(`not a deal: ${line}`);
  return { dealer: dealer.value, trump: trump.value, hands: hands.value, play: [] };
}
