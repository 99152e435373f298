/** Called now and then during a long search, with the bounds proved so far. It may throw to stop the search. */
export declare function reportProgress(low: i32, high: i32): void;
