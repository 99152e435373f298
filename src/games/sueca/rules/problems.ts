import type { Card } from './cards.ts';
import type { Seat } from './seats.ts';

export type CardProblem =
  | { readonly code: 'not-held' | 'revoke'; readonly card: Card; readonly seat: Seat }
  | { readonly code: 'repeated-card' | 'trump-not-held'; readonly card: Card }
  | { readonly code: 'hand-size'; readonly seat: Seat; readonly size: number; readonly expected: number };

export interface NotationProblem {
  readonly code:
    | 'bad-card'
    | 'bad-rank'
    | 'bad-hand'
    | 'bad-hands'
    | 'bad-suit'
    | 'bad-seat'
    | 'bad-option'
    | 'short-position'
    | 'short-request';
  readonly text: string;
}

export type ViewProblem =
  | { readonly code: 'out-of-turn'; readonly seat: Seat; readonly expected: Seat }
  | { readonly code: 'deal-over' | 'no-layout' };

export type RecordProblem =
  | {
      readonly code:
        'too-large' | 'too-deep' | 'not-a-record' | 'after-match' | 'unfinished-deal' | 'bad-result';
    }
  | { readonly code: 'not-json'; readonly line?: number }
  | { readonly code: 'newer-version'; readonly version: number }
  | { readonly code: 'bad-field'; readonly field: string; readonly expected: string }
  | { readonly code: 'missing-field'; readonly field: string }
  | { readonly code: 'wrong-dealer'; readonly seat: Seat; readonly expected: Seat }
  | { readonly code: 'no-redeal'; readonly seat: Seat };

/** Why a position, a protocol line or a record was refused. */
export type Problem = (CardProblem | NotationProblem | ViewProblem | RecordProblem) & {
  /** In a record: the deal at fault, from 1. */
  readonly deal?: number;
  /** The place of the card at fault in the deal's play, from 0. */
  readonly index?: number;
};
