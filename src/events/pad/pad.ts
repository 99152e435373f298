// The score pad for real cards. It keeps every result entered, even those that a correction puts after the end.
import * as v from 'valibot';
import { versioned } from '../../core/versioned.ts';
import { OPENING_SCORE, scoreAfter, type Match, type Score } from '../../games/sueca/rules/match.ts';
import { resultSchema, rulesSchema } from '../../games/sueca/formats/record-schema.ts';
import type { Rules } from '../../games/sueca/rules/rules.ts';
import {
  byPair,
  bySeat,
  seatAfter,
  SEATS,
  type ByPair,
  type BySeat,
  type Seat,
} from '../../games/sueca/rules/seats.ts';
import { enteredSchema, type PadResult } from './entry.ts';

export const MAX_DEALS = 1000;

export interface Pad {
  /** In order of play. */
  readonly names: BySeat<string>;
  readonly rules: Rules;
  readonly firstDealer: Seat;
  readonly results: readonly PadResult[];
}

export function dealerOf({ firstDealer }: Pad, deal: number): Seat {
  return seatAfter(firstDealer, deal);
}

/** The games that each deal won, as far as the end of the match. */
export function gamesByDeal(pad: Pad): ByPair<number>[] {
  const won: ByPair<number>[] = [];
  let score: Score = OPENING_SCORE;
  for (const [deal, result] of pad.results.entries()) {
    if (score.winner !== null) break;
    const earlier = score.games;
    score = scoreAfter(score, { dealer: dealerOf(pad, deal), result }, pad.rules);
    won.push(byPair((pair) => score.games[pair] - earlier[pair]));
  }
  return won;
}

export function matchOf(pad: Pad): Match {
  const deals = pad.results
    .slice(0, gamesByDeal(pad).length)
    .map(({ entered: _entered, ...result }, deal) => ({ dealer: dealerOf(pad, deal), result }));
  return { rules: pad.rules, players: bySeat((seat) => ({ name: pad.names[seat] })), deals };
}

/** The same table's next match. The deal goes on round. */
export function nextPad(pad: Pad): Pad {
  return { ...pad, firstDealer: dealerOf(pad, gamesByDeal(pad).length), results: [] };
}

const name = v.string();
const enteredResult = v.looseObject({ ...resultSchema.entries, entered: v.exactOptional(enteredSchema) });
export const PAD_FILE = versioned<Pad>({
  name: 'tento-score-pad',
  schema: v.object({
    names: v.tuple([name, name, name, name]),
    rules: rulesSchema,
    firstDealer: v.picklist(SEATS),
    results: v.pipe(v.array(enteredResult), v.maxLength(MAX_DEALS)),
  }),
});
