// A story is one way in which the better card gains, with the points that it accounts for.
import type { Deed, Effect, Fault, Sequel } from '../explanation.ts';
import type { Theme } from '../themes.ts';
import type { Future, Study } from './study.ts';

export interface Story {
  readonly worth: number;
  readonly fault?: Fault | undefined;
  readonly sequel?: Sequel | undefined;
  /** Each of these three replaces what the better card would otherwise be given. */
  readonly theme?: Theme | undefined;
  readonly deed?: Deed | undefined;
  readonly effect?: Effect | undefined;
  /** Whether a layout shows it, and so can be the example. */
  readonly isShownBy: (good: Future, bad: Future) => boolean;
}

export type Teller = (study: Study) => Story | undefined;
