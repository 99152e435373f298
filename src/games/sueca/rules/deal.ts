// A deal is its cards and its play; everything else is worked out from those.
import { shuffled } from '../../../core/draws.ts';
import { at } from '../../../core/lists.ts';
import type { Random } from '../../../core/random.ts';
import { DECK, DECK_SIZE, HAND_SIZE, pointsIn, sortCards, suitOf, type Card } from './cards.ts';
import { afterCard, checkHands, checkPlay, type Position } from './position.ts';
import type { Problem } from './problems.ts';
import { bySeat, seatAfter, type BySeat, type Seat } from './seats.ts';
import { cutIntoTricks, pointsTaken, tricksTaken, type Trick } from './trick.ts';
import type { DealResult } from './worth.ts';

/** What all four seats know of a deal. */
export interface PublicDeal {
  readonly dealer: Seat;
  /** The dealer's shown card, whose suit is trumps. */
  readonly trump: Card;
  readonly play: readonly Card[];
}

/** A deal as anyone may follow it. A room sends null for no redeal. */
export type FollowedDeal = PublicDeal & { readonly redeal?: Seat | null };

/** A deal with all four hands, and the cards played so far, in order. */
export interface Deal extends PublicDeal {
  /** As dealt. */
  readonly hands: BySeat<readonly Card[]>;
  /** The seat that asked for a new deal, in which case no card is played. */
  readonly redeal?: Seat;
}

export function shuffleDeal(random: Random, dealer: Seat): Deal {
  return dealOut(shuffled(random, DECK), dealer);
}

/** Ten cards to each seat in turn, from seat 0. The dealer's first is shown. */
export function dealOut(deck: readonly Card[], dealer: Seat): Deal {
  const hands = bySeat((seat) => sortCards(deck.slice(seat * HAND_SIZE, (seat + 1) * HAND_SIZE)));
  return { dealer, trump: at(deck, dealer * HAND_SIZE), hands, play: [] };
}

export function tricksOf({ dealer, trump, play }: PublicDeal): { done: Trick[]; current: Trick } {
  return cutIntoTricks(seatAfter(dealer), suitOf(trump), play);
}

/** The deal as it stood after its first `count` cards. */
export function dealAfter<AnyDeal extends PublicDeal>(deal: AnyDeal, count: number): AnyDeal {
  return { ...deal, play: deal.play.slice(0, count) };
}

/** What is left of a deal: the cards still held, and the trick in progress. */
export function positionOf(deal: Deal): Position {
  const hands = bySeat((seat) => deal.hands[seat].filter((card) => !deal.play.includes(card)));
  return { hands, trump: suitOf(deal.trump), trick: tricksOf(deal).current };
}

export function isDealOver({ play, redeal }: FollowedDeal): boolean {
  return play.length === DECK_SIZE || typeof redeal === 'number';
}

export function playCard(deal: Deal, card: Card): Deal {
  if (isDealOver(deal)) throw new RangeError('the deal is over');
  afterCard(positionOf(deal), card);
  return { ...deal, play: [...deal.play, card] };
}

/** How the deal ended. Undefined until its last card. */
export function resultOf(deal: PublicDeal): DealResult | undefined {
  if (deal.play.length < DECK_SIZE) return undefined;
  const { done } = tricksOf(deal);
  const [points] = pointsTaken(done, suitOf(deal.trump));
  return { points, sweep: tricksTaken(done, suitOf(deal.trump)).some((tricks) => tricks.length === 0) };
}

/** A hand poor enough for a redeal: under 10 points for the leader, under 5 for the others. */
export function isPoorHand(hand: readonly Card[], seat: Seat, dealer: Seat): boolean {
  return pointsIn(hand) < (seat === seatAfter(dealer) ? 10 : 5);
}

export function hasPoorHand({ hands, dealer }: Deal, seat: Seat): boolean {
  return isPoorHand(hands[seat], seat, dealer);
}

export function checkDeal(deal: Deal): Problem | undefined {
  const problem = checkHands(deal.hands, HAND_SIZE);
  if (problem !== undefined) return problem;
  if (!deal.hands[deal.dealer].includes(deal.trump)) return { code: 'trump-not-held', card: deal.trump };
  const illegal = checkPlay(positionOf(dealAfter(deal, 0)), deal.play);
  return illegal && { ...illegal.problem, index: illegal.index };
}
