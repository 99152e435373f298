export const LEVELS = [1, 2, 3, 4] as const;
export type Level = (typeof LEVELS)[number];

/** Raised whenever any bot may choose another card for the same line, level and seed. */
export const ENGINE_VERSION = 2;
