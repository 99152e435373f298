// A tournament and its changes, as they are read from a file or a wire.
import * as v from 'valibot';
import { MAX_AMOUNT } from '../../core/amount.ts';
import { whole } from '../../core/schemas.ts';
import type { Action, Change } from './actions.ts';
import { MAX_ENTRIES, seatsEachOnce } from './apply.ts';
import { MAX_CHANGES, type Ledger } from './ledger.ts';
import { MAX_ROUNDS, PAIR_COUNT, type Tournament } from './model.ts';
import type { Outcome } from './outcome.ts';
import {
  prizesSchema,
  regulationSchema,
  scoreSchema,
  settingsSchema,
  textSchema,
} from './regulation-file.ts';

export const MOST_PRICES = 10;
const MINUTES_A_DAY = 24 * 60;

function listOf<Item extends v.GenericSchema>(
  item: Item,
  most: number,
  least = 0,
): v.GenericSchema<unknown, v.InferOutput<Item>[]> {
  return v.pipe(v.array(item), v.minLength(least, `${least}…${most}`), v.maxLength(most, `${least}…${most}`));
}

export const pairSchema = whole(0, PAIR_COUNT.max - 1);
const pair = pairSchema;
const roundNumber = whole(0, MAX_ROUNDS);
const cents = whole(0, MAX_AMOUNT);
const side = v.nullable(scoreSchema);
const id = v.pipe(v.string(), v.minLength(1), v.maxLength(64));

export const outcomeSchema: v.GenericSchema<unknown, Outcome> = v.object({
  score: v.strictTuple([side, side]),
  sets: v.optional(v.strictTuple([scoreSchema, scoreSchema])),
  playOff: v.optional(v.picklist([0, 1])),
});

/** A name has no limit of its own, since the first release had none. */
const entrantSchema = v.object({
  name: v.string(),
  players: listOf(v.string(), 2),
  substitute: v.optional(textSchema),
  contact: v.optional(textSchema),
  prices: v.optional(listOf(whole(0, MOST_PRICES - 1), 2)),
});

const pairing = v.object({ a: v.nullable(pair), b: v.nullable(pair), forThird: v.optional(v.boolean()) });
const stage = v.picklist(['league', 'knockout']);
const drawnRound = v.object({ stage, fixtures: listOf(pairing, PAIR_COUNT.max, 1) });
const round = v.object({
  stage,
  fixtures: listOf(v.object({ ...pairing.entries, outcome: v.optional(outcomeSchema) }), PAIR_COUNT.max, 1),
});

export const withdrawalsSchema = listOf(
  v.object({ pair, after: roundNumber, missed: v.optional(v.array(roundNumber)) }),
  PAIR_COUNT.max,
);
export const penaltySchema = v.object({ pair, points: scoreSchema, scored: scoreSchema, reason: textSchema });
export const orderSchema = v.pipe(
  listOf(pair, PAIR_COUNT.max, 2),
  v.check((pairs) => new Set(pairs).size === pairs.length),
);
const money = v.object({ pair, kind: v.picklist(['payment', 'fine']), cents, note: textSchema });

export const feesSchema = v.object({
  per: v.picklist(['pair', 'player']),
  prices: listOf(v.object({ label: textSchema, cents }), MOST_PRICES),
});

export const scheduleSchema = v.object({
  dates: listOf(v.nullable(v.pipe(v.string(), v.isoDateTime())), MAX_ROUNDS),
  minutes: whole(1, MINUTES_A_DAY),
  venue: textSchema,
});

const fields = {
  name: v.string(),
  seed: v.string(),
  pairs: listOf(entrantSchema, PAIR_COUNT.max, PAIR_COUNT.min),
  regulation: regulationSchema,
  settings: settingsSchema,
  groups: listOf(listOf(pair, PAIR_COUNT.max, 1), PAIR_COUNT.max, 1),
  rounds: listOf(round, MAX_ROUNDS, 1),
  withdrawals: withdrawalsSchema,
  penalties: listOf(penaltySchema, MAX_ENTRIES),
  playOffs: listOf(orderSchema, MAX_ENTRIES),
  prizes: prizesSchema,
  fees: feesSchema,
  money: listOf(money, MAX_ENTRIES),
  schedule: scheduleSchema,
};

function seatsItsPairs({ rounds, pairs }: Tournament): boolean {
  return rounds.every((drawn) => seatsEachOnce(drawn, pairs.length));
}

function groupsItsPairs({ groups, pairs }: Tournament): boolean {
  return (
    groups.flat().length === pairs.length &&
    pairs.every((_, one) => groups.some((group) => group.includes(one)))
  );
}

export const tournamentSchema: v.GenericSchema<unknown, Tournament> = v.pipe(
  v.object(fields),
  v.forward(
    v.check((read) => seatsItsPairs(read)),
    ['rounds'],
  ),
  v.forward(
    v.check((read) => groupsItsPairs(read)),
    ['groups'],
  ),
);

export const actionSchema: v.GenericSchema<unknown, Action> = v.variant('kind', [
  v.object({
    kind: v.literal('result'),
    round: roundNumber,
    a: pair,
    b: pair,
    outcome: v.optional(outcomeSchema),
    was: v.optional(outcomeSchema),
  }),
  v.object({ kind: v.literal('draw'), from: roundNumber, rounds: listOf(drawnRound, MAX_ROUNDS), basis: id }),
  v.object({ kind: v.picklist(['withdraw', 'reinstate']), pair }),
  v.object({
    kind: v.literal('add-pair'),
    pair: whole(0, PAIR_COUNT.max),
    entrant: entrantSchema,
    group: pair,
  }),
  v.object({ kind: v.picklist(['edit-pair', 'replace-pair']), pair, entrant: entrantSchema }),
  v.object({ kind: v.picklist(['penalty', 'lift-penalty']), penalty: penaltySchema }),
  v.object({ kind: v.literal('play-off'), order: orderSchema }),
  v.object({ kind: v.picklist(['money', 'remove-money']), money }),
  v.object({ kind: v.literal('name'), name: textSchema }),
  v.object({ kind: v.literal('regulation'), regulation: regulationSchema }),
  v.object({ kind: v.literal('settings'), settings: settingsSchema }),
  v.object({ kind: v.literal('prizes'), prizes: prizesSchema }),
  v.object({ kind: v.literal('fees'), fees: feesSchema }),
  v.object({ kind: v.literal('schedule'), schedule: scheduleSchema }),
]);

export const authorSchema = v.union([
  v.object({ organiser: textSchema }),
  v.object({ pair, confirmedBy: v.optional(pair) }),
]);

/** The latest time that a `Date` holds. */
const END_OF_TIME = 8.64e15;
const stamp = {
  id,
  by: authorSchema,
  at: whole(0, END_OF_TIME),
};

export const changeSchema: v.GenericSchema<unknown, Change> = v.union([
  v.object({ ...stamp, actions: listOf(actionSchema, MAX_ENTRIES) }),
  v.object({ ...stamp, undoes: id }),
]);

export const ledgerSchema: v.GenericSchema<unknown, Ledger> = v.pipe(
  v.object({ ...fields, start: tournamentSchema, changes: listOf(changeSchema, MAX_CHANGES) }),
  v.forward(
    v.check((read) => seatsItsPairs(read)),
    ['rounds'],
  ),
  v.forward(
    v.check((read) => groupsItsPairs(read)),
    ['groups'],
  ),
);
