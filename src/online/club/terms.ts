// What a club is made with, and the rules that its founders set.
import * as v from 'valibot';
import { digestSchema } from '../../games/sueca/fairness/fair-deal.ts';
import { nameSchema } from '../protocol/room.ts';
import { codeSchema } from '../protocol/secrets.ts';
import { sueca } from '../protocol/sueca.ts';

const { rules, level, clock } = sueca.settings.entries;

export const termsSchema = v.object({
  rules,
  /** Of the bots. */
  level,
  clock,
  /** Who may add a match played with real cards: any of its players, or only a founder. */
  padBy: v.picklist(['players', 'founders']),
});
export type Terms = v.InferOutput<typeof termsSchema>;

export const clubSettingsSchema = v.object({
  /** Its name. */
  club: nameSchema,
  /** The part of its link that can be changed. */
  pass: codeSchema,
  /** The hash of the first founder's key, until they have joined with it. */
  founder: v.nullable(digestSchema),
  terms: termsSchema,
});
export type ClubSettings = v.InferOutput<typeof clubSettingsSchema>;
