// Where rooms' logs live. Any call rejects when the store fails; what it did by then is unknown, so all can be retried.

/** The right to add to one room's log, until a later claim raises the epoch. */
export interface Tenure {
  readonly code: string;
  readonly epoch: number;
}

export type Claim =
  | { readonly outcome: 'ours'; readonly epoch: number; readonly entries: readonly string[] }
  | { readonly outcome: 'taken'; readonly roomId: string }
  | { readonly outcome: 'missing' };

export interface Store {
  /** False if the code is in use. */
  create(code: string, opening: string): Promise<boolean>;
  /** Takes a room for this process, unless another that is alive runs it. `roomId` is how others will find it. */
  claim(code: string, roomId: string): Promise<Claim>;
  /** True once the entry is durable at that place, if by an earlier try too. False if the epoch or place is wrong. */
  append(tenure: Tenure, place: number, entry: string): Promise<boolean>;
  release(tenure: Tenure): Promise<void>;
  /** Where another process listens, as an HTTP address. */
  addressOf(processId: string): Promise<string | undefined>;
  ping(): Promise<void>;
  close(): Promise<void>;
}

export class NewerStoreError extends Error {}
