// What the kernel asks of its caller. Keys cross in halves, since a u64 would become a BigInt.

/** Called now and then during a long search, with the bounds proved so far. It may throw, to cancel. */
export declare function reportProgress(low: i32, high: i32): void;

/** The finding that any thread of the team has last kept under a key, or 0. */
export declare function recallShared(shelf: i32, a0: i32, a1: i32, b0: i32, b1: i32): f64;
export declare function rememberShared(shelf: i32, a0: i32, a1: i32, b0: i32, b1: i32, finding: f64): void;

/** Marks a move as being searched. False if another thread has done so. */
export declare function claimMove(mark: i32): bool;
export declare function releaseMove(mark: i32): void;
