import * as v from 'valibot';
import { MAX_AMOUNT } from '../../core/amount.ts';
import { whole } from '../../core/schemas.ts';
import { versioned } from '../../core/versioned.ts';
import { MAX_CHIP_VALUES } from '../../games/chips/change.ts';
import { DEFAULT_RATE } from '../../games/entry-fee/pessoa.ts';
import { pessoaSchema } from '../../games/entry-fee/schema.ts';
import { MAX_PLAYERS } from '../../games/poker/mesa.ts';
import { areValidShares, MINUTES, NEW_NIGHT, stillIn, type Night } from './night.ts';
import { BUY_IN_CENTS, RATE } from './players.ts';

export const MAX_CHIPS = 99_999;

const player = whole(0, MAX_PLAYERS - 1);
const time = whole(0, Number.MAX_SAFE_INTEGER);
const buyInCents = whole(BUY_IN_CENTS.min, BUY_IN_CENTS.max);
const rate = whole(RATE.min, RATE.max);

const game = v.object({
  seats: v.array(player),
  dealer: player,
  out: v.array(player),
  schedule: v.object({
    smallBlinds: v.pipe(v.array(whole(1, MAX_AMOUNT)), v.minLength(1), v.maxLength(100)),
    levelMs: whole(1000, MAX_AMOUNT),
  }),
  clock: v.object({
    elapsed: time,
    since: v.nullable(time),
    interrupted: v.optional(v.record(v.string(), time)),
  }),
  splitStacks: v.optional(v.array(whole(1, MAX_AMOUNT))),
});

function isCoherent({ players, shares, game: played }: Night): boolean {
  if (played === undefined) return true;
  const { seats, out, splitStacks } = played;
  const left = stillIn(played).length;
  const seatsEveryone =
    seats.length === players.length && players.every((_, number) => seats.includes(number));
  return (
    seatsEveryone &&
    areValidShares(shares, players.length) &&
    left > 0 &&
    left + out.length === seats.length &&
    (splitStacks?.length ?? left) === left
  );
}

/** The fields of a night, which may not yet fit together. */
export const nightFields = v.object({
  buyInCents,
  rate,
  players: v.pipe(
    v.array(v.object({ name: v.string(), buyInCents: v.optional(buyInCents), rate: v.optional(rate) })),
    v.maxLength(MAX_PLAYERS),
  ),
  chipCase: v.pipe(
    v.array(v.object({ value: whole(0, MAX_CHIPS), count: whole(0, MAX_CHIPS) })),
    v.maxLength(MAX_CHIP_VALUES),
  ),
  minutes: whole(MINUTES.min, MINUTES.max),
  shares: v.pipe(
    v.array(v.number()),
    v.check((shares) => shares.length === 0 || areValidShares(shares, MAX_PLAYERS)),
  ),
  game: v.optional(game),
});

const schema = v.pipe(
  nightFields,
  v.forward(
    v.check((night) => isCoherent(night)),
    ['game'],
  ),
);

/** Version 1 had a whole amount and a rate for each player, and no terms of its own. */
const withoutTerms = v.pipe(
  v.looseObject({ players: v.array(pessoaSchema) }),
  v.transform(({ players, ...night }) => ({
    ...night,
    buyInCents: players[0] ? 100 * players[0].quantia : NEW_NIGHT.buyInCents,
    rate: DEFAULT_RATE,
    players: players.map(({ nome, quantia, taxa }) => ({
      name: nome,
      buyInCents: 100 * quantia,
      ...(taxa !== DEFAULT_RATE && { rate: taxa }),
    })),
  })),
);

export const NIGHT_FILE = versioned<Night>({ name: 'tento-poker-night', schema, upgrades: [withoutTerms] });
