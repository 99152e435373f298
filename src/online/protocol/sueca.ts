// Sueca on the wire.
import * as v from 'valibot';
import { whole } from '../../core/schemas.ts';
import { LEVELS } from '../../games/sueca/bots/levels.ts';
import { digestSchema, serialSchema as serial } from '../../games/sueca/fairness/fair-deal.ts';
import { resultSchema, rulesSchema } from '../../games/sueca/formats/record-schema.ts';
import { cardSchema, playSchema, seatSchema } from '../../games/sueca/formats/schemas.ts';
import { DECK_SIZE, HAND_SIZE } from '../../games/sueca/rules/cards.ts';
import { FIXED_DEALS } from '../../games/sueca/rules/rules.ts';
import { flagSchema, seatsSchema, tableSettings, timeLeftSchema } from './table.ts';

const game = v.literal('sueca');
const index = whole(0, DECK_SIZE - 1);
const card = { type: v.literal('card'), serial, index, card: cardSchema };
const committed = { serial, dealer: seatSchema, commitment: digestSchema };

export const sueca = {
  // A record keeps rules that it does not know; a room could not play by them.
  settings: v.object({
    game,
    rules: v.object(rulesSchema.entries),
    level: v.picklist(LEVELS),
    ...tableSettings,
  }),
  moves: v.variant('type', [
    v.object(card),
    /** Also says that the seat is ready for the deal. */
    v.object({ type: v.literal('randomness'), serial, value: digestSchema }),
    v.object({ type: v.picklist(['keep', 'redeal']), serial }),
  ]),
  table: v.object({
    game,
    /** The latest deal that has cards, which may be over. A spectator's hand is empty. */
    dealt: v.nullable(
      v.object({
        ...committed,
        trump: cardSchema,
        play: playSchema,
        hand: v.pipe(v.array(cardSchema), v.maxLength(HAND_SIZE), v.readonly()),
        redeal: v.nullable(seatSchema),
        /** The first card waits for these seats to keep their hands, however good those are. */
        deciding: seatsSchema,
        /** The places in the play of the cards that a bot played for a person. */
        botPlayed: v.optional(v.pipe(v.array(index), v.readonly())),
        hadLateBot: flagSchema,
      }),
    ),
    /** The next deal, while it waits for these seats' randomness. */
    shuffle: v.nullable(v.object({ ...committed, awaited: seatsSchema })),
    /** In a duplicate, until every table has played its deals. Only the seats are told the `results`. */
    sealed: v.optional(
      v.object({
        played: whole(0, FIXED_DEALS.max),
        results: v.array(v.object({ dealer: seatSchema, result: v.object(resultSchema.entries) })),
      }),
    ),
  }),
};
export type SuecaSettings = v.InferOutput<typeof sueca.settings>;
export type SuecaTable = v.InferOutput<typeof sueca.table>;

/** Whether a bot played the card for a person, and whether the server was too busy to choose it in time. */
export const cardNotes = { byBot: flagSchema, isLate: flagSchema };
export const cardUpdateSchema = v.object({ ...card, ...cardNotes, timeLeft: timeLeftSchema });
