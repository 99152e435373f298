// What each language must be able to say of a card. A phrase has no capital and no full stop.
import { SUIT_SIGNS, type Suit } from '../../../games/cards/suits.ts';
import type {
  Deed,
  Doubt,
  Effect,
  Fact,
  Fault,
  Grounded,
  Sequel,
} from '../../../games/sueca/coach/explanation.ts';
import type { AtStake } from '../../../games/sueca/coach/verdict.ts';
import { rankOf, suitOf, type Card } from '../../../games/sueca/rules/cards.ts';
import type { Seat } from '../../../games/sueca/rules/seats.ts';

/** After a mistake, before the card is played, after a hard card was found, or of a card as good as the coach's. */
export type Mood = 'mistake' | 'hint' | 'praise' | 'fair';

/** In two parts, so that clauses with one subject need say it only once. */
export type Clause = readonly [subject: string, predicate: string];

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
  /** Whether that is an opponent. */
  readonly isBehind: boolean;
  /** The last card of a trick leaves its points in no doubt. */
  readonly isLast: boolean;
  /** Whether no card that is still held, in this hand too, or on the table is higher in its suit. */
  readonly isTop: (card: Card) => boolean;
}

/** The facts that get a clause of their own. */
export type SaidFact = Exclude<Fact, { fact: 'out' | 'needs' | 'search' }>;

export interface Phrases {
  /** By the seat's place after the player's own. The player and the opponents go by name, unless it is a pronoun. */
  readonly roles: readonly [self: string, next: string, partner: string, previous: string];
  readonly and: string;
  readonly but: string;
  readonly the: (card: Card) => string;
  /** Stands for the card just named, with its space. */
  readonly it: string;
  readonly out: (cards: readonly Card[]) => Clause;
  /** For a card still out, where what follows needs the partner to hold it. */
  readonly mayHold: (card: Card, setting: Setting) => Clause;
  readonly fact: (fact: SaidFact, setting: Setting) => Clause;
  readonly advice: (mood: Mood, deed: Deed, setting: Setting) => string;
  readonly effect: (effect: Effect, setting: Setting) => Clause;
  readonly fault: (fault: Fault, setting: Setting) => Clause;
  /** Goes before the fault of a card that was not played. */
  readonly whyNot: (card: Card) => string;
  readonly sequel: (sequel: Sequel, setting: Setting) => Clause;
  readonly doubt: (doubt: Doubt, setting: Setting) => string;
  readonly stake: (stake: AtStake, needed: number | undefined, setting: Setting) => string;
}

export function sign(card: Card): string {
  return rankOf(card) + SUIT_SIGNS[suitOf(card)];
}

/** Whether the clause comes just after one that says who holds its card, or may. */
export function isPlaced({ because }: Grounded): boolean {
  return because.some(({ fact }) => fact === 'likely' || fact === 'out');
}

/** A comma keeps a frequency apart from a card or an amount just before it. */
export function followedBy(phrase: string, frequency: string): string {
  if (frequency === '') return phrase;
  return `${phrase}${/[♠♥♦♣]$|\d \p{L}+$/u.test(phrase) ? ',' : ''} ${frequency}`;
}

/** To the nearest 5%. A sample shows no certainty, so the ends are only `almost` reached. */
export function percent(chance: number, almost: string): string {
  const rounded = 5 * Math.round(20 * chance);
  return `${rounded % 100 === 0 ? `${almost} ` : ''}${rounded}%`;
}
