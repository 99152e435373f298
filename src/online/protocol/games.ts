// The games that a table can play, as they travel.
import * as v from 'valibot';
import { race } from './race.ts';
import { sueca } from './sueca.ts';

const GAMES = [sueca, race];
const each = <Part extends keyof (typeof GAMES)[number]>(part: Part): (typeof GAMES)[number][Part][] =>
  GAMES.map((game) => game[part]);

export const GAME_NAMES = GAMES.map(({ settings }) => settings.entries.game.literal);
export const settingsSchema = v.variant('game', each('settings'));
export type Settings = v.InferOutput<typeof settingsSchema>;
export const tableSchema = v.variant('game', each('table'));
export type Table = v.InferOutput<typeof tableSchema>;
export const moveSchemas = each('moves');
