/** How long a test waits for any one thing, in milliseconds. Only a guard against hangs, so a busy machine fits in it. */
export const PATIENCE = 60_000;
