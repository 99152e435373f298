export const LEVELS = [1, 2, 3, 4] as const;
/** A bot's strength, from 1, a beginner, to 4, the strongest. */
export type Level = (typeof LEVELS)[number];

/** Raised whenever any bot may choose another card for the same line, level and seed. */
export const ENGINE_VERSION = 3;
