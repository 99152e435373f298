import * as v from 'valibot';
import { MAX_AMOUNT } from '../../core/amount.ts';
import { whole } from '../../core/schemas.ts';
import { versioned } from '../../core/versioned.ts';
import { MAX_CHIP_VALUES } from '../../games/chips/change.ts';
import { pessoaSchema } from '../../games/entry-fee/schema.ts';
import { MAX_PLAYERS } from '../../games/poker/mesa.ts';
import { areValidShares, MINUTES, stillIn, type Night } from './night.ts';

export const MAX_CHIPS = 99_999;

const player = whole(0, MAX_PLAYERS - 1);
const time = whole(0, Number.MAX_SAFE_INTEGER);

const game = v.object({
  seats: v.array(player),
  dealer: player,
  out: v.array(player),
  schedule: v.object({
    smallBlinds: v.pipe(v.array(whole(1, MAX_AMOUNT)), v.minLength(1), v.maxLength(100)),
    levelMs: whole(1000, MAX_AMOUNT),
  }),
  clock: v.object({ elapsed: time, since: v.nullable(time) }),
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

const schema = v.pipe(
  v.object({
    players: v.pipe(v.array(pessoaSchema), v.maxLength(MAX_PLAYERS)),
    chipCase: v.pipe(
      v.array(v.object({ value: whole(1, MAX_CHIPS), count: whole(0, MAX_CHIPS) })),
      v.maxLength(MAX_CHIP_VALUES),
    ),
    minutes: whole(MINUTES.min, MINUTES.max),
    shares: v.pipe(
      v.array(v.number()),
      v.check((shares) => areValidShares(shares, MAX_PLAYERS)),
    ),
    game: v.optional(game),
  }),
  v.forward(
    v.check((night) => isCoherent(night)),
    ['game'],
  ),
);

export const NIGHT_FILE = versioned<Night>({ name: 'tento-poker-night', schema });
