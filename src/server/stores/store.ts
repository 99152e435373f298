// Where rooms' logs live. Any call rejects when the store fails; what it did by then is unknown, so all can be retried.

/** The right to add to one room's log, until a later claim raises the epoch. */
export interface Tenure {
  readonly code: string;
  readonly epoch: number;
}

export type Claim =
  | { readonly outcome: 'ours'; readonly epoch: number; readonly entries: readonly string[] }
  | { readonly outcome: 'taken'; readonly processId: string }
  | { readonly outcome: 'missing' };

/** The other processes on the same store. */
export interface Peers {
  /** Says where this process listens. After a lapse, others may have taken its rooms. */
  takeLease(address: string, onLapse: () => void): Promise<void>;
  addressOf(processId: string): Promise<string | undefined>;
  /** A note can be taken once, by any process, until its time is up. */
  leaveNote(id: string, note: string, milliseconds: number): Promise<void>;
  takeNote(id: string): Promise<string | undefined>;
}

export interface Store {
  readonly processId: string;
  readonly peers?: Peers;
  /** False if the code is in use. */
  create(code: string, opening: string): Promise<boolean>;
  /** Takes a room for this process, unless another that is alive runs it. */
  claim(code: string): Promise<Claim>;
  /** True once the entry is durable at that place, if by an earlier try too. False if the epoch or place is wrong. */
  append(tenure: Tenure, place: number, entry: string): Promise<boolean>;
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
