// All that one seat may know. It is built from what that seat sees, never by hiding parts of the deal.
import { SUITS, type Suit } from '../../cards/suits.ts';
import { DECK, DECK_SIZE, HAND_SIZE, sortCards, suitOf, type Card } from './cards.ts';
import { isPoorHand, tricksOf, type Deal, type PublicDeal } from './deal.ts';
import {
  beforeLastDeal,
  dealInProgress,
  hasCards,
  OPENING_SCORE,
  scoreOf,
  type Match,
  type Score,
} from './match.ts';
import { firstRepeated } from './position.ts';
import type { Problem } from './problems.ts';
import { PRESETS, type Rules } from './rules.ts';
import { bySeat, SEATS, type BySeat, type Seat } from './seats.ts';
import { playableCards, playsIn, turnIn, type Played } from './trick.ts';

/** All that one seat may know of a deal. It holds no hidden card. */
export interface View extends PublicDeal {
  readonly seat: Seat;
  /** What the seat still holds. */
  readonly hand: readonly Card[];
  readonly rules: Rules;
  /** The match's score before this deal. */
  readonly score: Pick<Score, 'games' | 'ties'>;
}

/** What a deal is played for. */
export type Stakes = Pick<View, 'rules' | 'score'>;

/** The rules, and the score before the match's deal at `index`. */
export function stakesOf(match: Match, index: number): Stakes {
  const { games, ties } = scoreOf({ ...match, deals: match.deals.slice(0, index) });
  return { rules: match.rules, score: { games, ties } };
}

export function turnOf(deal: PublicDeal): Seat {
  return turnIn(tricksOf(deal).current);
}

export function viewOf(
  deal: Deal,
  seat: Seat = turnOf(deal),
  rules: Rules = PRESETS.portugal,
  { games, ties }: View['score'] = OPENING_SCORE,
): View {
  const { dealer, trump, play } = deal;
  const hand = deal.hands[seat].filter((card) => !play.includes(card));
  return { seat, dealer, trump, play, hand, rules, score: { games, ties } };
}

/** The view of the deal in progress; by default, of the seat on turn. */
export function viewInMatch(match: Match, seat?: Seat): View {
  const deal = dealInProgress(match);
  if (deal === undefined) throw new RangeError('no deal is in progress');
  return viewOf(deal, seat, match.rules, scoreOf(match));
}

/** The view of the last deal, which may be over. */
export function viewOfLastDeal(match: Match, seat: Seat): View {
  const deal = match.deals.at(-1);
  if (deal === undefined || !hasCards(deal)) throw new RangeError('the last deal has no cards');
  return viewOf(deal, seat, match.rules, scoreOf(beforeLastDeal(match)));
}

/** The cards that the view's seat may play, when it is on turn. */
export function choicesOf(view: View): readonly Card[] {
  return playableCards(view.hand, tricksOf(view).current);
}

export function mayRedeal({ rules, play, hand, seat, dealer }: View): boolean {
  return rules.redeal && play.length === 0 && isPoorHand(hand, seat, dealer);
}

export function playsOf(deal: PublicDeal): Played[] {
  const { done, current } = tricksOf(deal);
  return playsIn([...done, current]);
}

export function unseenCards({ hand, play }: View): Card[] {
  return DECK.filter((card) => !hand.includes(card) && !play.includes(card));
}

/** The suits that each seat has shown itself to lack. */
export function voidsOf(deal: PublicDeal): BySeat<Suit[]> {
  const failures = playsOf(deal).filter(({ card, led }) => suitOf(card) !== led);
  return bySeat((holder) =>
    SUITS.filter((suit) => failures.some(({ seat, led }) => seat === holder && led === suit)),
  );
}

/** A card played off suit by a seat that is later seen to hold that suit. */
function findRevoke(view: View): Problem | undefined {
  const plays = playsOf(view);
  const stillHeld = [
    ...view.hand.map((card) => ({ seat: view.seat, card })),
    ...(view.play.includes(view.trump) ? [] : [{ seat: view.dealer, card: view.trump }]),
  ];
  const index = plays.findIndex(
    ({ seat, card, led }, turn) =>
      suitOf(card) !== led &&
      [...plays.slice(turn), ...stillHeld].some((later) => later.seat === seat && suitOf(later.card) === led),
  );
  const play = plays[index];
  return play && { code: 'revoke', card: play.card, seat: play.seat, index };
}

/** By Hall's theorem the unseen cards fit unless some group of seats is the only home for too many of them. */
function hasLayout(view: View): boolean {
  const [plays, voids] = [playsOf(view), voidsOf(view)];
  const others = SEATS.filter((seat) => seat !== view.seat);
  const homes = unseenCards(view).map((card) =>
    others.filter(
      (seat) => !voids[seat].includes(suitOf(card)) && (card !== view.trump || seat === view.dealer),
    ),
  );
  const groups = others.reduce<Seat[][]>(
    (found, seat) => [...found, ...found.map((group) => [...group, seat])],
    [[]],
  );
  return groups.every((group) => {
    const room = group.length * HAND_SIZE - plays.filter(({ seat }) => group.includes(seat)).length;
    return homes.filter((home) => home.every((seat) => group.includes(seat))).length <= room;
  });
}

/** Why no real deal could put this seat on turn with this view, if none could. */
export function checkView(view: View): Problem | undefined {
  const { seat, dealer, trump, hand, play } = view;
  const repeated = firstRepeated([...play, ...hand]);
  if (repeated !== undefined) return { code: 'repeated-card', card: repeated };
  if (play.length === DECK_SIZE) return { code: 'deal-over' };
  if (seat !== turnOf(view)) return { code: 'out-of-turn', seat, expected: turnOf(view) };
  const expected = HAND_SIZE - tricksOf(view).done.length;
  if (hand.length !== expected) return { code: 'hand-size', seat, size: hand.length, expected };
  const holder = hand.includes(trump) ? seat : playsOf(view).find(({ card }) => card === trump)?.seat;
  if (holder === undefined ? seat === dealer : holder !== dealer)
    return { code: 'trump-not-held', card: trump };
  return findRevoke(view) ?? (hasLayout(view) ? undefined : { code: 'no-layout' });
}

/** The view with its hand in order. Throws a `RangeError` if it is not one of a seat on turn. */
export function requireView(view: View): View {
  const problem = checkView(view);
  if (problem !== undefined)
    throw new RangeError(`not a view of the seat on turn: ${JSON.stringify(problem)}`);
  return { ...view, hand: sortCards(view.hand) };
}
