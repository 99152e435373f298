// Everything that can be done to a tournament, as values. Each says what it assumed, so that one made on an older
// copy is either still right or refused.
import type { Entrant, Fees, Money, Penalty, Prize, Round, Schedule, Settings } from './model.ts';
import type { Outcome, OutcomeProblem } from './outcome.ts';
import type { Regulation } from './regulation.ts';

export type Action =
  /** Enters, corrects or clears a result. Both outcomes are from the side of `a`. */
  | {
      readonly kind: 'result';
      readonly round: number;
      readonly a: number;
      readonly b: number;
      readonly outcome?: Outcome | undefined;
      readonly was?: Outcome | undefined;
    }
  /** The rounds from `from` on. They are carried, so that a replay never pairs again. `basis` is `basisOf`. */
  | {
      readonly kind: 'draw';
      readonly from: number;
      readonly rounds: readonly Round[];
      readonly basis: string;
    }
  | { readonly kind: 'withdraw' | 'reinstate'; readonly pair: number }
  /** `pair` is the number that it takes. `addPairActions` also finds it matches. */
  | { readonly kind: 'add-pair'; readonly pair: number; readonly entrant: Entrant; readonly group: number }
  /** An edit is of the same people. Those who replace a pair take over its results and its account. */
  | { readonly kind: 'edit-pair' | 'replace-pair'; readonly pair: number; readonly entrant: Entrant }
  | { readonly kind: 'penalty' | 'lift-penalty'; readonly penalty: Penalty }
  /** Best first. It replaces an earlier play-off of the same pairs. */
  | { readonly kind: 'play-off'; readonly order: readonly number[] }
  | { readonly kind: 'money' | 'remove-money'; readonly money: Money }
  | { readonly kind: 'name'; readonly name: string }
  | { readonly kind: 'regulation'; readonly regulation: Regulation }
  | { readonly kind: 'settings'; readonly settings: Settings }
  | { readonly kind: 'prizes'; readonly prizes: readonly Prize[] }
  | { readonly kind: 'fees'; readonly fees: Fees }
  | { readonly kind: 'schedule'; readonly schedule: Schedule };

/** The organiser's device by its name, or the pair that sent a result. */
export type Author =
  { readonly organiser: string } | { readonly pair: number; readonly confirmedBy?: number | undefined };

export interface Stamp {
  readonly id: string;
  readonly by: Author;
  /** Milliseconds since 1970. */
  readonly at: number;
}

/** Some actions, all or none of which happen, or the undoing of an earlier change. To redo, undo the undoing. */
export type Change = Stamp & ({ readonly actions: readonly Action[] } | { readonly undoes: string });

export type Refusal =
  | OutcomeProblem
  | 'no-such-match'
  | 'result-changed'
  | 'results-missing'
  | 'play-off-needed'
  | 'nothing-to-draw'
  | 'draw-outdated'
  | 'bad-draw'
  | 'no-such-pair'
  | 'pairs-changed'
  | 'no-name'
  | 'name-taken'
  | 'too-many-pairs'
  | 'no-place'
  | 'no-such-entry'
  | 'format-fixed'
  | 'match-fixed'
  | 'no-such-change'
  | 'already-undone'
  | 'built-upon'
  | 'full';
