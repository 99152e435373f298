// Why one card is better than another, as data. `messages/sueca/explain` puts it into words.
import type { Suit } from '../../cards/suits.ts';
import type { Card } from '../rules/cards.ts';
import type { BySeat, Seat } from '../rules/seats.ts';
import type { View } from '../rules/view.ts';
import type { Theme } from './themes.ts';
import type { AtStake } from './verdict.ts';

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
  /** A reading. The chance is 1 only where the other two seats have shown that they lack the suit. */
  | { readonly fact: 'likely'; readonly seat: Seat; readonly card: Card; readonly chance: number }
  /** Nothing but the play-outs, on that many layouts. */
  | { readonly fact: 'search'; readonly layouts: number };

/** Times in 10, over the layouts that fit the view, or `always` where the rules leave no doubt. */
export type Often = number | 'always';

/** Times in 10 after the card in question, and after the other one. */
export interface Odds {
  readonly often: number;
  readonly instead: number;
}

/** A fact is told only as the ground of something that follows from it. */
export interface Grounded {
  readonly because: readonly Fact[];
}

/** What a player would call playing the card. */
export type Deed =
  | 'cash'
  | 'draw'
  | 'lead'
  | 'lead-singleton'
  | 'trump'
  | 'overtrump'
  | 'go-up'
  | 'win-cheaply'
  | 'load'
  | 'duck'
  | 'discard'
  | 'discard-singleton'
  | 'play';

/** What the better card does in this trick. `points` are the mean of the tricks in question. */
export type Effect = Grounded &
  (
    | { readonly kind: 'takes' | 'pair-takes'; readonly often: Often; readonly points: number }
    | { readonly kind: 'banks' | 'partner-takes' | 'partner-trumps'; readonly often: Often }
    | { readonly kind: 'draws-two' | 'draws-last'; readonly often: number }
    | { readonly kind: 'forces'; readonly seat: Seat; readonly often: number }
    | { readonly kind: 'brings-out'; readonly card: Card; readonly heir: Card; readonly often: number }
    | { readonly kind: 'costs-little' }
  );

/**
 * How a card comes to the opponents: trumped, under a higher card of its suit, or anyhow. For a card that no other
 * seat can beat in its suit, anyhow is `trumped-or-discarded`.
 */
export type Loss =
  | { readonly how: 'trumped' | 'trumped-or-discarded' | 'taken' }
  | { readonly how: 'falls'; readonly to: Card };

/** What follows from the worse card. */
export type Fault = Grounded &
  (
    | { readonly kind: 'trumped'; readonly by: Seat | undefined; readonly often: number }
    | { readonly kind: 'beaten'; readonly by: Card | undefined; readonly often: number }
    | { readonly kind: 'gives' | 'needless' | 'draws-partner'; readonly often: Often }
    | { readonly kind: 'concedes'; readonly often: Often; readonly points: number }
    /** `points` leaves out the card's own. */
    | { readonly kind: 'wins-little'; readonly points: number }
    | { readonly kind: 'wasted' | 'no-ruff' }
    | { readonly kind: 'spends-trump'; readonly left: number }
    /** The better card stays in the hand, and is lost later. */
    | { readonly kind: 'strands'; readonly loss: Loss; readonly often: number }
    /** A card of this hand is lost, for want of a guard or otherwise; or one of the partner's is. */
    | ({
        readonly kind: 'bares' | 'loses' | 'partner-loses';
        readonly card: Card;
        readonly loss: Loss;
      } & Odds)
    /** The opponents score a card of their own, which the worse card could have beaten or not. */
    | ({ readonly kind: 'frees' | 'lets-home'; readonly card: Card } & Odds)
    /** The points of the tricks that the opponents win by trumping, after each card. */
    | { readonly kind: 'leaves-trumps'; readonly points: number; readonly instead: number }
  );

/** What else the better card leads to. */
export type Sequel = Grounded &
  (
    | { readonly kind: 'partner-loads'; readonly card: Card; readonly often: number }
    | { readonly kind: 'kept-wins'; readonly often: number; readonly points: number }
    | { readonly kind: 'kept-catches'; readonly prey: Card; readonly often: number }
    | { readonly kind: 'kept-scores'; readonly often: number }
    /** The better card runs a risk, but is often lost after the worse one too. */
    | { readonly kind: 'lost-anyway'; readonly often: number }
    | ({ readonly kind: 'promotes'; readonly card: Card } & Odds)
    | { readonly kind: 'catches'; readonly card: Card; readonly prey: Card; readonly often: number }
    | { readonly kind: 'trumps-prey'; readonly seat: Seat; readonly prey: Card; readonly often: number }
    | ({ readonly kind: 'trumps-later'; readonly seat: Seat; readonly suit: Suit } & Odds)
    /** The points of the tricks that this hand's other cards of the suit win, after each card. */
    | { readonly kind: 'runs'; readonly suit: Suit; readonly points: number; readonly instead: number }
    | {
        readonly kind: 'led-into';
        readonly seat: Seat;
        readonly card: Card;
        readonly often: number;
        readonly points: number;
      }
  );

/** No reason stands out: the one given is `partial`, the gain is `spread` thin, or the two cards are `close`. */
export type Doubt = 'partial' | 'spread' | 'close';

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
  /** One to three: the grounds of `fault`, `effect` and `sequel`, and what the pair needs. */
  readonly facts: readonly Fact[];
  readonly deed: Deed;
  readonly effect?: Effect;
  readonly fault?: Fault;
  readonly sequel?: Sequel;
  readonly stake?: AtStake;
  readonly doubt?: Doubt;
  /** Left out only where the better card gains on no layout. */
  readonly example?: Example;
}
