// Where rooms' logs live. Any call rejects when the store fails; what it did by then is unknown, so all can be retried.

/** The right to add to one room's log, until a later claim raises the epoch. */
export interface Tenure {
  readonly code: string;
  readonly epoch: number;
}

export interface NewRoom {
  readonly code: string;
  readonly lines: readonly string[];
  /** The oldest client that may join. */
  readonly client: number;
}

/** Stored whole or not at all. */
export interface Write {
  readonly lines: readonly string[];
  /** The lines take the place of the whole log. Places go on counting from where they were. */
  readonly replaces?: true | undefined;
  /** A key without a text is removed. */
  readonly files?: readonly (readonly [key: string, text?: string])[] | undefined;
  readonly rooms?: readonly NewRoom[] | undefined;
  readonly letters?: readonly { readonly to: string; readonly text: string }[] | undefined;
  /** The id of the letter that the lines answer, which is thereby taken. */
  readonly taken?: number | undefined;
  /** For how many days the room is kept unused from now on: 0 for the usual time, or `FOR_EVER`. */
  readonly keptDays?: number | undefined;
  /** The codes of rooms to delete. */
  readonly drops?: readonly string[] | undefined;
}

export const FOR_EVER = 1_000_000;
export const DAY_MS = 86_400_000;

export interface Ours {
  readonly outcome: 'ours';
  readonly client: number;
  readonly epoch: number;
  readonly lines: readonly string[];
  /** Where the next line goes. */
  readonly place: number;
  readonly hasLetters: boolean;
}

export type Claim =
  | Ours
  | { readonly outcome: 'taken'; readonly client: number; readonly processId: string }
  | { readonly outcome: 'missing' };

export type StoredLetter = readonly [id: number, text: string];

/** How many letters are fetched at a time. */
export const LETTERS_A_FETCH = 100;

export type Notified = (what: 'letter' | 'dropped', code?: string) => void;

/** The other processes on the same store. */
export interface Peers {
  /** Says where this process listens. After a lapse, others may have taken its rooms. */
  takeLease(address: string, onLapse: () => void): Promise<void>;
  /** Tells what other processes do to this one's rooms. Without a code, any room may have a letter. */
  onNotice(listener: Notified): void;
  addressOf(processId: string): Promise<string | undefined>;
  /** A note can be taken once, by any process, until its time is up. */
  leaveNote(id: string, note: string, milliseconds: number): Promise<void>;
  takeNote(id: string): Promise<string | undefined>;
}

export interface Store {
  readonly processId: string;
  readonly peers?: Peers;
  /** False if the code is in use. */
  create(room: NewRoom): Promise<boolean>;
  /** Takes a room for this process, unless another that is alive runs it. */
  claim(code: string): Promise<Claim>;
  /** True once it is durable at that place, if by an earlier try too. False if the epoch or place is wrong. */
  append(tenure: Tenure, place: number, write: Write): Promise<boolean>;
  readFiles(code: string, keys: readonly string[]): Promise<(string | undefined)[]>;
  /** The oldest that the room has not taken. */
  readLetters(code: string): Promise<StoredLetter[]>;
  release(tenure: Tenure): Promise<void>;
  ping(): Promise<void>;
  close(): Promise<void>;
}

/** A store that cannot be opened, for a reason that has a remedy. */
export class StoreRefusal extends Error {
  readonly reason: 'newer' | 'in-use' | 'no-sqlite' | 'no-channels';

  constructor(reason: StoreRefusal['reason'], options?: ErrorOptions) {
    super(reason, options);
    this.reason = reason;
  }
}

/** `steps[n]` takes a store's layout from version n to the next, and 0 is a new store. Gives those still to run. */
export function upgradesFrom(version: number, steps: readonly string[]): { step: string; to: number }[] {
  if (version > steps.length) throw new StoreRefusal('newer');
  return steps.map((step, from) => ({ step, to: from + 1 })).slice(version);
}
