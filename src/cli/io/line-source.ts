import type { Line } from './line-splitter.ts';

/** Where lines come from: a file, a pipe or a keyboard. */
export interface LineSource {
  readonly isKeyboard: boolean;
  /** The lines that have arrived, waiting if there are none; undefined at the end. */
  read(): Promise<Line[] | undefined>;
  /** Whether part of a further line has arrived. */
  holdsText(): boolean;
  close(): void;
}
