// Seats and cards, as they appear in what programs store and send.
import * as v from 'valibot';
import { DECK, DECK_SIZE } from '../rules/cards.ts';
import { SEATS, type BySeat } from '../rules/seats.ts';

export const seatSchema = v.picklist(SEATS);
export const cardSchema = v.picklist(DECK);
export const playSchema = v.pipe(v.array(cardSchema), v.maxLength(DECK_SIZE), v.readonly());

export function bySeatSchema<Value>(
  item: v.GenericSchema<unknown, Value>,
): v.GenericSchema<unknown, BySeat<Value>> {
  return v.strictTuple([item, item, item, item]);
}
