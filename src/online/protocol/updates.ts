// What a room tells its clients.
import * as v from 'valibot';
import { whole } from '../../core/schemas.ts';
import { HAND_SIZE } from '../../games/sueca/rules/cards.ts';
import { digestSchema, serialSchema } from '../../games/sueca/fairness/fair-deal.ts';
import { bySeatSchema, cardSchema, playSchema, seatSchema } from '../../games/sueca/formats/schemas.ts';
import { CAP_RANGE, NUMBER_RANGE } from '../../games/sum-race/handicap.ts';
import { diceSchema, raceSetupSchema } from '../../games/sum-race/setup.ts';
import { answerSchema, indexSchema, nameSchema, REACTIONS, REFUSALS } from './actions.ts';
import { settingsSchema } from './settings.ts';

const seats = v.pipe(v.array(seatSchema), v.readonly());
/** Milliseconds until the room stops waiting, if it will. */
const timeLeft = v.nullable(whole(0, 86_400_000));

const occupant = v.nullable(
  v.object({
    name: nameSchema,
    /** A person who is `away` past the grace period is `gone`, and a bot stands in. */
    presence: v.picklist(['here', 'away', 'gone', 'bot']),
  }),
);
export type Occupant = NonNullable<v.InferOutput<typeof occupant>>;

const committed = { serial: serialSchema, dealer: seatSchema, commitment: digestSchema };

const suecaSchema = v.object({
  game: v.literal('sueca'),
  /** The latest deal that has cards, which may be over. A spectator's hand is empty. */
  dealt: v.nullable(
    v.object({
      ...committed,
      trump: cardSchema,
      play: playSchema,
      hand: v.pipe(v.array(cardSchema), v.maxLength(HAND_SIZE), v.readonly()),
      redeal: v.nullable(seatSchema),
      /** The first card waits for these seats to keep their hands, however good those are. */
      deciding: seats,
    }),
  ),
  /** The next deal, while it waits for these seats' randomness. */
  shuffle: v.nullable(v.object({ ...committed, awaited: seats })),
});
export type SuecaTable = v.InferOutput<typeof suecaSchema>;

export const numbersSchema = v.pipe(
  v.array(whole(NUMBER_RANGE.min, NUMBER_RANGE.max)),
  v.maxLength(CAP_RANGE.max),
  v.readonly(),
);

const raceSchema = v.object({
  game: v.literal('race'),
  /** Moves on with every showing and every answer. */
  serial: serialSchema,
  setup: raceSetupSchema,
  /** The seat of each racer. */
  lanes: seats,
  dice: diceSchema,
  /** The numbers that are being shown, or have been. */
  numbers: v.nullable(numbersSchema),
  last: v.nullable(v.object({ numbers: numbersSchema, answer: answerSchema })),
});
export type RaceTable = v.InferOutput<typeof raceSchema>;

const viewSchema = v.object({
  type: v.literal('view'),
  settings: settingsSchema,
  seats: bySeatSchema(occupant),
  you: v.nullable(seatSchema),
  host: v.nullable(seatSchema),
  spectators: whole(0, 1000),
  /** The room cannot store moves for now. */
  isPaused: v.boolean(),
  /** How many matches the room has started. */
  match: whole(0, 1_000_000),
  phase: v.picklist(['lobby', 'playing', 'over']),
  /** The seats that want to end the match or, once it is over, to play another. */
  votes: seats,
  timeLeft,
  table: v.nullable(v.variant('game', [suecaSchema, raceSchema])),
});
export type RoomView = v.InferOutput<typeof viewSchema>;

export const updateSchema = v.variant('type', [
  /** Nearly all traffic, so it is sent alone rather than in a whole view. */
  v.object({ type: v.literal('card'), serial: serialSchema, index: indexSchema, card: cardSchema, timeLeft }),
  viewSchema,
  /** A match's finished deals, with their proofs. It comes before any view that has moved past them. */
  v.object({ type: v.literal('record'), match: whole(1, 1_000_000), record: v.string() }),
  v.object({ type: v.literal('reaction'), seat: seatSchema, reaction: v.picklist(REACTIONS) }),
  v.object({ type: v.literal('refused'), reason: v.picklist(REFUSALS) }),
]);
export type Update = v.InferOutput<typeof updateSchema>;
