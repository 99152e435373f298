// The score pad for real cards. It keeps every result entered, even those that a correction puts after the end.
import * as v from 'valibot';
import { at, sum } from '../../core/lists.ts';
import { whole } from '../../core/schemas.ts';
import { versioned } from '../../core/versioned.ts';
import { recordedRulesSchema, resultSchema } from '../../games/sueca/formats/record-schema.ts';
import { TOTAL_POINTS } from '../../games/sueca/rules/cards.ts';
import {
  cardPointsOf,
  isPlayedOut,
  OPENING_SCORE,
  scoreAfter,
  scoreOf,
  type Match,
  type ScoredDeal,
} from '../../games/sueca/rules/match.ts';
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
import type { Outcome } from '../tournament/outcome.ts';
import {
  REVOKE_POINTS,
  revokePrice,
  SETS,
  TRUMP_CARDS,
  type MatchRule,
  type Terms,
} from '../tournament/regulation.ts';
import { enteredSchema, type PadResult } from './entry.ts';

export const MAX_DEALS = 1000;

export interface Pad {
  /** In order of play. */
  readonly names: BySeat<string>;
  /** Of the match, or of each of its sets. */
  readonly rules: Rules;
  /** The sets that win the match, if it has sets. */
  readonly sets?: number | undefined;
  /** A club's own price for a revoke in a match of fixed deals. */
  readonly revokePoints?: number | undefined;
  readonly trump?: Terms['trump'];
  readonly firstDealer: Seat;
  readonly results: readonly PadResult[];
  /** For an event's match: the pairs' names, and the address in the app that takes the result. */
  readonly pairs?: ByPair<string> | undefined;
  readonly sendTo?: readonly string[] | undefined;
}

function matchRuleOf({ rules: { fixedDeals, target }, sets }: Pad): MatchRule {
  if (fixedDeals !== undefined) return { kind: 'deals', deals: fixedDeals };
  return sets === undefined ? { kind: 'games', target } : { kind: 'sets', sets, target };
}

export function termsOf(pad: Pad): Terms {
  const { bandeira, tie, redeal, revokeGames } = pad.rules;
  return {
    match: matchRuleOf(pad),
    revoke: { games: revokeGames, points: pad.revokePoints },
    deal: { bandeira, tie, redeal },
    trump: pad.trump,
  };
}

/** The same deals under a regulation. Where it does not say how a deal is scored, the table's custom stays. */
export function following(pad: Pad, { match, revoke, deal, trump }: Terms): Pad {
  const { fixedDeals: _deals, revokeGames: _games, ...custom } = pad.rules;
  const rules = {
    ...custom,
    ...deal,
    ...(match.kind === 'deals' ? { fixedDeals: match.deals } : { target: match.target }),
    ...(revoke?.games !== undefined && { revokeGames: revoke.games }),
  };
  return {
    ...pad,
    rules,
    sets: match.kind === 'sets' ? match.sets : undefined,
    revokePoints: revoke?.points,
    trump,
  };
}

export function dealerOf({ firstDealer }: Pad, deal: number): Seat {
  return seatAfter(firstDealer, deal);
}

export interface CountedDeal extends ScoredDeal {
  /** From 0. A match without sets is all one. */
  readonly set: number;
  /** Games, or in a match of fixed deals card points. */
  readonly won: ByPair<number>;
}

function countCardPoints(pad: Pad, deals: number): CountedDeal[] {
  const price = revokePrice(termsOf(pad));
  return pad.results.slice(0, deals).map(({ entered: _entered, ...result }, deal) => {
    const points =
      result.revoke === undefined ? result.points : at([TOTAL_POINTS - price, price], result.revoke);
    const counted = result.revoke === undefined ? result : { ...result, points, sweep: false };
    return { dealer: dealerOf(pad, deal), result: counted, set: 0, won: [points, TOTAL_POINTS - points] };
  });
}

/** What each deal won, as far as the end of the match. Games past a set's target stay in that set. */
export function countedDeals(pad: Pad): CountedDeal[] {
  if (pad.rules.fixedDeals !== undefined) return countCardPoints(pad, pad.rules.fixedDeals);
  const counted: CountedDeal[] = [];
  const sets: [number, number] = [0, 0];
  let before = OPENING_SCORE;
  for (const [index, { entered: _entered, ...result }] of pad.results.entries()) {
    if (Math.max(...sets) >= (pad.sets ?? 1)) break;
    const deal = { dealer: dealerOf(pad, index), result };
    const [{ games }, after] = [before, scoreAfter(before, deal, pad.rules)];
    counted.push({ ...deal, set: sum(sets), won: byPair((pair) => after.games[pair] - games[pair]) });
    if (after.winner !== null) sets[after.winner]++;
    before = after.winner === null ? after : OPENING_SCORE;
  }
  return counted;
}

/** The match as Sueca records: one, or one for each set that has begun. */
export function matchesOf(pad: Pad): Match[] {
  const counted = countedDeals(pad);
  return Array.from({ length: (counted.at(-1)?.set ?? 0) + 1 }, (_, own) => ({
    rules: pad.rules,
    players: bySeat((seat) => ({ name: pad.names[seat] })),
    deals: counted.filter(({ set }) => set === own).map(({ dealer, result }) => ({ dealer, result })),
  }));
}

export function setsWon(pad: Pad): ByPair<number> {
  const winners = matchesOf(pad).map((set) => scoreOf(set).winner);
  return byPair((pair) => winners.filter((winner) => winner === pair).length);
}

/** The result as a tournament takes it, with seats 0 and 2 first. Undefined until the match is over. */
export function padOutcome(pad: Pad): Outcome | undefined {
  const matches = matchesOf(pad);
  const first = at(matches, 0);
  if (pad.rules.fixedDeals !== undefined)
    return isPlayedOut(first) ? { score: cardPointsOf(first).points } : undefined;
  const sets = setsWon(pad);
  if (Math.max(...sets) < (pad.sets ?? 1)) return undefined;
  const score = byPair((pair) => sum(matches.map((set) => scoreOf(set).games[pair])));
  return pad.sets === undefined ? { score } : { score, sets };
}

/** The same table's next match. The deal goes on round. */
export function nextPad(pad: Pad): Pad {
  return { ...pad, firstDealer: dealerOf(pad, countedDeals(pad).length), results: [] };
}

const MOST_ADDRESS_PARTS = 16;
const name = v.string();
const enteredResult = v.looseObject({ ...resultSchema.entries, entered: v.exactOptional(enteredSchema) });
export const PAD_FILE = versioned<Pad>({
  name: 'tento-score-pad',
  schema: v.object({
    names: v.tuple([name, name, name, name]),
    rules: recordedRulesSchema,
    sets: v.optional(whole(SETS.min, SETS.max)),
    revokePoints: v.optional(whole(REVOKE_POINTS.min, REVOKE_POINTS.max)),
    trump: v.optional(v.picklist(TRUMP_CARDS)),
    firstDealer: v.picklist(SEATS),
    results: v.pipe(v.array(enteredResult), v.maxLength(MAX_DEALS)),
    pairs: v.optional(v.tuple([name, name])),
    sendTo: v.optional(v.pipe(v.array(v.string()), v.maxLength(MOST_ADDRESS_PARTS))),
  }),
  // Version 2 only adds fields, but a release that dropped them would score the match wrongly.
  upgrades: [v.unknown()],
});
