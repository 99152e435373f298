// What a timed drill tells `Rounds` about itself.
import type { ComponentChildren, VNode } from 'preact';
import type { Range } from '../../../core/checks.ts';
import type { Attempt } from '../../../training/progress/run.ts';
import type { Paced } from '../../../training/progress/settings.ts';
import type { Drill, Totals } from '../../../training/progress/sittings.ts';

export interface Showing {
  readonly onDone: () => void;
  readonly onVoid: () => void;
}

export interface Calling extends Pick<Attempt, 'calls' | 'shownFor'> {
  /** The player has said what the card at this place is worth, or has let it pass. */
  readonly onCall: (index: number, tag: number | null) => void;
}

export interface Asking extends Pick<Attempt, 'given'> {
  /** Keeps the answers so far. */
  readonly onGiven: (given: readonly number[]) => void;
  readonly onAnswer: (given: readonly number[]) => void;
}

export interface Plan<Round> {
  readonly drill: Drill;
  readonly detail: string;
  readonly rounds: number;
  /** Milliseconds an item, as it now stands. */
  readonly interval: number;
  /** Missing where the pace is fixed. */
  readonly adapts?: { readonly of: Paced; readonly range: Range } | undefined;
  /** The player brings each item, so that nothing is missed by leaving in the middle. */
  readonly isSelfPaced?: boolean;
  /** Always the same round for the same arguments. `voids` counts the rounds so far that did not count. */
  readonly draw: (index: number, voids: number) => Round;
  readonly introduce: (round: Round) => string;
  /** Called inside the tap that starts a round. */
  readonly prepare?: (() => void) | undefined;
  /** Missing where the question is all there is. */
  readonly show: ((round: Round, showing: Showing, calling: Calling) => VNode) | undefined;
  readonly ask: (round: Round, asking: Asking) => VNode;
  readonly mark: (round: Round, given: readonly number[]) => boolean[];
  /** For the record, where it is not `interval`. Both times are in milliseconds. */
  readonly paceOf?: ((round: Round, shownFor: number, askedFor: number) => number) | undefined;
  readonly review: (round: Round, attempt: Attempt) => VNode;
  readonly conclude?: (totals: Totals) => ComponentChildren;
}
