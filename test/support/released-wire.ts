// What clients of the first release accept from a table. They leave a room that sends anything else, and skip fields
// that they do not know. It shares no code with the product, and never changes.
import * as v from 'valibot';

const whole = (min, max) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const four = (item) => v.strictTuple([item, item, item, item]);
const words = (text) => v.picklist(text.split(' '));

const [seat, serial, timeLeft] = [whole(0, 3), whole(1, 1_000_000), v.nullable(whole(0, 86_400_000))];
const card = v.pipe(v.string(), v.regex(/^[A7KJQ2-6][SHDC]$/));
const committed = { serial, dealer: seat, commitment: v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/)) };
const [length, skill] = [words('classic short'), words('easy medium hard')];
const handicap = v.object({
  min: whole(1, 99),
  max: whole(1, 99),
  interval: whole(400, 60_000),
  cap: v.nullable(whole(2, 60)),
});
const numbers = v.array(whole(1, 99));
const shared = { clock: whole(0, 600), startAt: whole(0, 4) };

const settings = v.variant('game', [
  v.object({
    game: v.literal('sueca'),
    rules: v.object({
      bandeira: words('tricks points'),
      tie: words('nobody one-more double'),
      target: whole(1, 20),
      redeal: v.boolean(),
    }),
    level: whole(1, 4),
    ...shared,
  }),
  v.object({
    game: v.literal('race'),
    length,
    racers: whole(1, 4),
    skill,
    handicaps: four(handicap),
    ...shared,
  }),
]);

const table = v.variant('game', [
  v.object({
    game: v.literal('sueca'),
    dealt: v.nullable(
      v.object({
        ...committed,
        trump: card,
        play: v.array(card),
        hand: v.array(card),
        redeal: v.nullable(seat),
        deciding: v.array(seat),
      }),
    ),
    shuffle: v.nullable(v.object({ ...committed, awaited: v.array(seat) })),
  }),
  v.object({
    game: v.literal('race'),
    serial,
    setup: v.object({
      length,
      obstacles: v.array(v.number()),
      racers: v.array(v.object({ name: v.string(), handicap, computer: v.optional(skill) })),
    }),
    lanes: v.array(seat),
    dice: v.array(v.nullable(whole(1, 6))),
    numbers: v.nullable(numbers),
    last: v.nullable(v.object({ numbers, answer: v.number() })),
  }),
]);

const name = v.pipe(v.string(), v.nonEmpty(), v.maxLength(40));

export const releasedUpdate = v.variant('type', [
  v.object({ type: v.literal('card'), serial, index: whole(0, 39), card, timeLeft }),
  v.object({
    type: v.literal('view'),
    settings,
    seats: four(v.nullable(v.object({ name, presence: words('here away gone bot') }))),
    you: v.nullable(seat),
    host: v.nullable(seat),
    spectators: whole(0, 1000),
    isPaused: v.boolean(),
    match: whole(0, 1_000_000),
    phase: words('lobby playing over'),
    votes: v.array(seat),
    timeLeft,
    table: v.nullable(table),
  }),
  v.object({ type: v.literal('record'), match: serial, record: v.string() }),
  v.object({
    type: v.literal('reaction'),
    seat,
    reaction: words('well-played sorry lucky wow thanks next-time'),
  }),
  v.object({
    type: v.literal('refused'),
    reason: words(
      'malformed stale out-of-turn illegal not-now not-seated not-host seat-taken table-full paused room-spent',
    ),
  }),
]);
