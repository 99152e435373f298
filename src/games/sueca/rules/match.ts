// A match is its rules and its deals, so saving, undo, replay and review are one mechanism.
import { pick } from '../../../core/draws.ts';
import { sum } from '../../../core/lists.ts';
import type { Random } from '../../../core/random.ts';
import type { Duplicate, Proof } from '../fairness/proof.ts';
import { TOTAL_POINTS, type Card } from './cards.ts';
import {
  dealAfter,
  hasPoorHand,
  isDealOver,
  playCard,
  resultOf,
  shuffleDeal,
  type Deal,
  type FollowedDeal,
  type PublicDeal,
} from './deal.ts';
import { PRESETS, type Rules } from './rules.ts';
import { byPair, seatAfter, SEATS, type ByPair, type BySeat, type Pair, type Seat } from './seats.ts';
import { gamesForDeal, type DealResult } from './worth.ts';

/** What a record held beyond the fields that this version knows. It is written back as it came. */
export interface KeepsExtras {
  readonly extras?: Readonly<Record<string, unknown>>;
}

/** Who sits in a seat. A bot has its level, and the `ENGINE_VERSION` that played. */
export interface Player {
  readonly name: string;
  readonly bot?: { readonly level: number; readonly engine: number };
}

/** A deal played with real cards, of which only the result is known. */
export interface ScoredDeal {
  readonly dealer: Seat;
  readonly result: DealResult;
}

/** A deal played on a screen. */
export interface PlayedDeal extends Deal, KeepsExtras {
  /** How a room shuffled it. The library's `parseRecord` gives it in `extras`. */
  readonly proof?: Proof;
  /** The places in the play of the cards that a bot played for a person. Likewise in `extras`. */
  readonly botPlayed?: readonly number[];
  /** The person who, against bots, could ask for a redeal and did not. Likewise in `extras`. */
  readonly kept?: Seat;
}

/** One of a match's deals. `hasCards` tells the two kinds apart. */
export type MatchDeal = PlayedDeal | (ScoredDeal & KeepsExtras);

/** The deal cut short when a room's match was ended, even if not yet dealt. Its hands follow from its proof. */
export interface AbandonedDeal extends Pick<PublicDeal, 'dealer' | 'play'> {
  readonly proof: Proof;
}

/** A match so far. It is immutable: each move returns a new one. */
export interface Match extends KeepsExtras {
  readonly rules: Rules;
  readonly players?: BySeat<Player>;
  readonly deals: readonly MatchDeal[];
  /** Among several people, the seat whose copy this is. The library's `parseRecord` gives it in `extras`. */
  readonly viewer?: Seat;
  /** Likewise in `extras`. */
  readonly abandoned?: AbandonedDeal;
  /** A room's match that was ended early, with no deal to abandon. Likewise in `extras`. */
  readonly ended?: true;
  /** For a round of a duplicate event: what the event committed to. Likewise in `extras`. */
  readonly duplicate?: Duplicate;
  /** When it began, in ISO 8601. Likewise in `extras`. */
  readonly started?: string;
  /** The seed with which the bots last played. Likewise in `extras`. */
  readonly botSeed?: string;
  /** For a deal that a friend sent: who, the points that they took, and the link. Likewise in `extras`. */
  readonly challenge?: { readonly sender: string; readonly points: number; readonly link: string };
}

/** The games of each pair, and the winner once one has reached the target. */
export interface Score {
  readonly games: ByPair<number>;
  /** The tied deals in a row just before, which may raise the next one. */
  readonly ties: number;
  readonly winner: Pair | null;
}

export const OPENING_SCORE: Score = { games: [0, 0], ties: 0, winner: null };

/** A match with no deal yet. `dealNext` starts it. */
export function newMatch(rules: Rules = PRESETS.portugal, players?: BySeat<Player>): Match {
  return { rules, ...(players && { players }), deals: [] };
}

/** Whether a deal has its hands and its play, and not only a result from real cards. */
export function hasCards(deal: MatchDeal): deal is PlayedDeal {
  return 'hands' in deal;
}

export function outcomeOf(deal: MatchDeal): DealResult | undefined {
  return hasCards(deal) ? resultOf(deal) : deal.result;
}

export function scoreAfter(score: Score, deal: MatchDeal, rules: Rules): Score {
  const result = outcomeOf(deal);
  if (result === undefined) return score;
  const won = gamesForDeal(result, rules, score.ties);
  const games = byPair((pair) => score.games[pair] + won[pair]);
  const winner = ([0, 1] as const).find((pair) => games[pair] >= rules.target) ?? null;
  return { games, ties: won[0] + won[1] === 0 ? score.ties + 1 : 0, winner };
}

/** How many deals were played out, and the card points that each pair took in them. */
export function cardPointsOf({ deals }: Pick<Match, 'deals'>): { played: number; points: ByPair<number> } {
  const taken = deals.flatMap((deal) => outcomeOf(deal)?.points ?? []);
  return { played: taken.length, points: [sum(taken), taken.length * TOTAL_POINTS - sum(taken)] };
}

/** The score after the match's finished deals. A match of `fixedDeals` is won on card points, or drawn. */
export function scoreOf({ rules, deals }: Match): Score {
  const score = deals.reduce((before, deal) => scoreAfter(before, deal, rules), OPENING_SCORE);
  if (rules.fixedDeals === undefined) return score;
  const { played, points } = cardPointsOf({ deals });
  const isDecided = played >= rules.fixedDeals && points[0] !== points[1];
  return { ...score, winner: isDecided ? (points[0] > points[1] ? 0 : 1) : null };
}

/** Whether it was won or drawn. */
export function isPlayedOut(match: Match): boolean {
  const { fixedDeals } = match.rules;
  return fixedDeals === undefined ? scoreOf(match).winner !== null : cardPointsOf(match).played >= fixedDeals;
}

export function wasEndedEarly({ abandoned, ended }: Match): boolean {
  return abandoned !== undefined || ended === true;
}

export function beforeLastDeal(match: Match): Match {
  return { ...match, deals: match.deals.slice(0, -1) };
}

/** The deal passes to the next seat, except that a redeal stays with its dealer. */
export function dealerAfter({ dealer, redeal }: Pick<FollowedDeal, 'dealer' | 'redeal'>): Seat {
  return typeof redeal === 'number' ? dealer : seatAfter(dealer);
}

/** The last deal, unless it is over. */
export function dealInProgress({ deals }: Match): Deal | undefined {
  const last = deals.at(-1);
  return last !== undefined && hasCards(last) && !isDealOver(last) ? last : undefined;
}

/** Shuffles the next deal. The first dealer is drawn unless one is named. */
export function dealNext(match: Match, random: Random, firstDealer?: Seat): Match {
  if (dealInProgress(match) !== undefined) throw new RangeError('a deal is in progress');
  if (isPlayedOut(match)) throw new RangeError('the match is over');
  const last = match.deals.at(-1);
  return {
    ...match,
    deals: [
      ...match.deals,
      shuffleDeal(random, last ? dealerAfter(last) : (firstDealer ?? pick(random, SEATS))),
    ],
  };
}

function changeDeal(match: Match, change: (deal: Deal) => PlayedDeal): Match {
  const deal = dealInProgress(match);
  if (deal === undefined) throw new RangeError('no deal is in progress');
  return { ...match, deals: match.deals.with(match.deals.length - 1, change(deal)) };
}

/** The match after the seat on turn plays this card. Throws a `RangeError` if it may not. */
export function playInMatch(match: Match, card: Card): Match {
  return changeDeal(match, (deal) => playCard(deal, card));
}

/** The match just before the seat's latest card, if it has played one. A deal that is over stands. */
export function undoCard(match: Match, seat: Seat): Match | undefined {
  const deal = dealInProgress(match);
  if (deal === undefined) return undefined;
  const index = deal.play.findLastIndex((card) => deal.hands[seat].includes(card));
  return index === -1 ? undefined : changeDeal(match, () => dealAfter(deal, index));
}

export function keepHand(match: Match, seat: Seat): Match {
  return changeDeal(match, (deal) => ({ ...deal, kept: seat }));
}

/** Whether the rules allow a redeal, no card is down yet, and the seat's hand is poor enough. */
export function mayAskRedeal(deal: Deal, seat: Seat, rules: Rules): boolean {
  return rules.redeal && deal.play.length === 0 && hasPoorHand(deal, seat);
}

/** Throws in the deal in progress, for `dealNext` to deal again. Throws a `RangeError` unless `mayAskRedeal`. */
export function askRedeal(match: Match, seat: Seat): Match {
  return changeDeal(match, (deal) => {
    if (!mayAskRedeal(deal, seat, match.rules)) throw new RangeError(`seat ${seat} may not ask for a redeal`);
    return { ...deal, redeal: seat };
  });
}
