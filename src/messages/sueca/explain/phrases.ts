// What each language must be able to say of a card. A phrase has no capital and no full stop.
import { SUIT_SIGNS, type Suit } from '../../../games/cards/suits.ts';
import type { Deed, Effect, Fact, Fault, Sequel, Stake } from '../../../games/sueca/coach/explanation.ts';
import { rankOf, suitOf, type Card } from '../../../games/sueca/rules/cards.ts';
import type { Seat } from '../../../games/sueca/rules/seats.ts';

/** After a mistake, before the card is played, or after a hard card was found. */
export type Mood = 'mistake' | 'hint' | 'praise';

/** What the phrases of one explanation share. */
export interface Setting {
  readonly seat: Seat;
  readonly partner: Seat;
  readonly dealer: Seat;
  readonly trump: Suit;
  readonly better: Card;
  readonly worse: Card;
  readonly name: (seat: Seat) => string;
  /** The number of the trick in progress. */
  readonly trick: number;
  /** Who is winning it so far, and with what. */
  readonly winning: { readonly seat: Seat; readonly card: Card } | undefined;
  /** The last card of a trick leaves its points in no doubt. */
  readonly isLast: boolean;
  /** Whether no card that is still held, in this hand too, is higher in its suit. */
  readonly isTop: (card: Card) => boolean;
}

/** The facts that get a sentence of their own. */
export type SaidFact = Exclude<Fact, { fact: 'out' | 'needs' | 'search' }>;

export interface Phrases {
  /** By the seat's place after the player's own, for one whose name is a pronoun. */
  readonly roles: readonly [next: string, partner: string, previous: string];
  readonly out: (cards: readonly Card[]) => string;
  readonly fact: (fact: SaidFact, setting: Setting) => string;
  readonly advice: (mood: Mood, deed: Deed, setting: Setting) => string;
  readonly effect: (effect: Effect, setting: Setting) => string;
  readonly fault: (fault: Fault, setting: Setting) => string;
  /** Goes before the fault of a card that was not played. */
  readonly contrast: string;
  readonly sequel: (sequel: Sequel, setting: Setting) => string;
  readonly doubt: (doubt: 'spread' | 'close', setting: Setting) => string;
  readonly stake: (stake: Stake, needed: number | undefined, setting: Setting) => string;
}

export function sign(card: Card): string {
  return rankOf(card) + SUIT_SIGNS[suitOf(card)];
}
