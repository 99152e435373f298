// Why one card is better than another, as data. `messages/sueca/explain` puts it into words.
import type { Suit } from '../../cards/suits.ts';
import type { Card } from '../rules/cards.ts';
import type { BySeat, Seat } from '../rules/seats.ts';
import type { View } from '../rules/view.ts';
import type { Theme } from './themes.ts';

/** Something that the seat could know. An `index` is a card's place in the deal, from 0. */
export type Fact =
  /** That seat did not follow the suit, at that card. */
  | { readonly fact: 'void'; readonly seat: Seat; readonly suit: Suit; readonly index: number }
  /** Another seat still holds it. */
  | { readonly fact: 'out'; readonly card: Card }
  | { readonly fact: 'gone'; readonly card: Card; readonly index: number }
  /** It is in this hand, and no other seat has a higher one of its suit. */
  | { readonly fact: 'master'; readonly card: Card }
  /** The other three seats hold that many trumps, or that many of another suit. */
  | { readonly fact: 'trumps'; readonly out: number }
  | { readonly fact: 'suit'; readonly suit: Suit; readonly out: number }
  /** The dealer still holds the shown trump. */
  | { readonly fact: 'shown'; readonly card: Card }
  /** The pair is that far from a line of the score, by the tricks finished. */
  | { readonly fact: 'needs'; readonly points: number; readonly for: number }
  /** A reading, not a certainty. */
  | { readonly fact: 'likely'; readonly seat: Seat; readonly card: Card; readonly chance: number }
  /** Nothing but the play-outs, on that many layouts. */
  | { readonly fact: 'search'; readonly layouts: number };

/** Times in 10, over the layouts that fit the view, or `always` where the rules leave no doubt. */
export type Often = number | 'always';

/** What a player would call playing the card. */
export type Deed =
  | 'cash'
  | 'draw'
  | 'drive-out'
  | 'lead'
  | 'trump'
  | 'overtrump'
  | 'go-up'
  | 'win-cheaply'
  | 'load'
  | 'duck'
  | 'discard'
  | 'play';

/** What the better card does in this trick. `points` are the mean of the tricks in question. */
export type Effect =
  | { readonly kind: 'takes'; readonly often: Often; readonly points: number }
  | { readonly kind: 'banks'; readonly often: Often }
  | { readonly kind: 'partner-takes' | 'partner-trumps' | 'draws-two'; readonly often: Often }
  | { readonly kind: 'forces'; readonly seat: Seat; readonly often: Often }
  | { readonly kind: 'brings-out'; readonly card: Card; readonly often: Often }
  | { readonly kind: 'costs-little' };

/** How a card comes to the opponents: trumped, under a higher card of its suit, or anyhow. */
export type Loss = { readonly how: 'trumped' | 'taken' } | { readonly how: 'falls'; readonly to: Card };

/** What follows from the worse card. `instead` is how often the same follows from the better one. */
export type Fault =
  | { readonly kind: 'trumped'; readonly often: Often }
  | { readonly kind: 'beaten'; readonly by: Card | undefined; readonly often: Often }
  | { readonly kind: 'gives' | 'needless' | 'draws-partner'; readonly often: Often }
  | { readonly kind: 'concedes'; readonly often: Often; readonly points: number }
  /** `points` leaves out the card's own. */
  | { readonly kind: 'wins-little'; readonly points: number }
  | { readonly kind: 'wasted' }
  | ({
      readonly kind: 'loses';
      readonly card: Card;
      readonly often: number;
      readonly instead: number;
    } & Loss);

/** What the better card leads to in later tricks. `instead` is how often the worse one does. */
export type Sequel =
  | { readonly kind: 'kept-wins'; readonly often: number; readonly points: number }
  | { readonly kind: 'kept-scores'; readonly often: number }
  | { readonly kind: 'promotes'; readonly card: Card; readonly often: number; readonly instead: number }
  | { readonly kind: 'catches'; readonly card: Card; readonly prey: Card; readonly often: number }
  | {
      readonly kind: 'trumps-later';
      readonly seat: Seat;
      readonly suit: Suit;
      readonly often: number;
      readonly instead: number;
    }
  | {
      readonly kind: 'led-into';
      readonly seat: Seat;
      readonly card: Card;
      readonly often: number;
      readonly points: number;
    };

/** The line of the score that hangs on the choice, and the times in 10 that each card reaches it. */
export interface Stake {
  readonly points: number;
  readonly often: number;
  readonly instead: number;
  readonly decidesMatch: boolean;
}

/** A typical layout that fits the view, and the whole deal on it after each card. The pair takes more in `better`. */
export interface Example {
  readonly hands: BySeat<readonly Card[]>;
  readonly played: readonly Card[];
  readonly better: readonly Card[];
}

/** Why one card is better than another, from the seat's view alone. */
export interface Explanation {
  readonly view: View;
  readonly better: Card;
  /** The card of a mistake; for a hint or for praise, the one that tempts most. */
  readonly worse: Card;
  readonly theme: Theme;
  /** One to three. */
  readonly facts: readonly Fact[];
  readonly deed: Deed;
  readonly effect?: Effect;
  readonly fault?: Fault;
  readonly sequel?: Sequel;
  readonly stake?: Stake;
  /** Given where no reason stands out: the gain is `spread` thin, or the two cards are `close`. */
  readonly doubt?: 'spread' | 'close';
  /** Left out only where the better card gains on no layout. */
  readonly example?: Example;
}
