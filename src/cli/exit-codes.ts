export const EXIT = { refused: 1, usage: 2, internal: 70, interrupted: 130 } as const;

/** Wrong usage, already in the user's language. */
export class UsageError extends Error {}
