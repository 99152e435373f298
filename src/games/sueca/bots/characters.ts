import type { BySeat } from '../rules/seats.ts';

/** Each seat has its own bot, the same at every table and in every language. Its level is the table's. */
export const BOT_NAMES: BySeat<string> = ['Dalva', 'Bento', 'Amélia', 'Tonico'];
