// What a room asks of whatever keeps it. Each call tries until it succeeds, calling `onTrouble` meanwhile.
import type { Effects, Letter, Typed } from './module.ts';

/** Stored whole or not at all. */
export interface Change {
  readonly entries: readonly Typed[];
  /** With these, the entries replace the whole log. */
  readonly settings?: object;
  readonly effects?: readonly Effects[];
  /** The id of the letter that the entries answer. */
  readonly taken?: number | undefined;
  /** Only if it changes, and 0 for the server's usual. */
  readonly keptDays?: number | undefined;
}

export interface Mail {
  readonly id: number;
  readonly letter: Letter;
}

export interface Journal {
  readonly code: string;
  /** False once the room is no longer ours. */
  store(change: Change, onTrouble: () => void): Promise<boolean>;
  /** The oldest letters that have not been taken. */
  readMail(onTrouble: () => void): Promise<Mail[]>;
  readFiles(keys: readonly string[], onTrouble: () => void): Promise<unknown[]>;
  /** The room cannot go on. Its clients come back to one that is rebuilt from the log. */
  abandon(error?: unknown): void;
}
