import * as v from 'valibot';
import { whole } from '../../core/schemas.ts';
import { versioned } from '../../core/versioned.ts';
import { TARGET } from '../../games/sueca/rules/rules.ts';
import {
  FORMATS,
  GAMES,
  isDraw,
  PAIR_COUNT,
  TABLE_POINTS,
  TIE_BREAKS,
  type Round,
  type Tournament,
} from './model.ts';

const points = whole(TABLE_POINTS.min, TABLE_POINTS.max);
const pair = whole(0, PAIR_COUNT.max - 1);
const roundNumber = whole(0, 2 * PAIR_COUNT.max);
const games = v.nullable(whole(GAMES.min, GAMES.max));

export const settingsSchema = v.object({
  format: v.picklist(FORMATS),
  win: points,
  loss: points,
  noShow: points,
  target: whole(TARGET.min, TARGET.max),
  tieBreaks: v.pipe(v.array(v.picklist(TIE_BREAKS)), v.maxLength(TIE_BREAKS.length)),
  tables: whole(0, PAIR_COUNT.max),
  groupSize: whole(PAIR_COUNT.min, PAIR_COUNT.max),
  advance: whole(1, PAIR_COUNT.max),
  swissRounds: whole(1, PAIR_COUNT.max),
  redraw: v.boolean(),
});

const fixture = v.object({
  a: v.nullable(pair),
  b: v.nullable(pair),
  outcome: v.optional(
    v.pipe(
      v.strictTuple([games, games]),
      v.check((outcome) => !isDraw(outcome)),
    ),
  ),
});
const round = v.object({
  stage: v.picklist(['league', 'knockout']),
  fixtures: v.pipe(v.array(fixture), v.minLength(1), v.maxLength(PAIR_COUNT.max)),
});

function seatsEachOnce({ fixtures }: Round, pairs: number): boolean {
  const seated = fixtures.flatMap(({ a, b }) => [a ?? [], b ?? []].flat());
  return new Set(seated).size === seated.length && seated.every((number) => number < pairs);
}

const schema = v.pipe(
  v.object({
    name: v.string(),
    pairs: v.pipe(v.array(v.string()), v.minLength(PAIR_COUNT.min), v.maxLength(PAIR_COUNT.max)),
    settings: settingsSchema,
    seed: v.string(),
    rounds: v.pipe(v.array(round), v.minLength(1), v.maxLength(2 * PAIR_COUNT.max)),
    withdrawals: v.pipe(
      v.array(v.object({ pair, after: roundNumber, missed: v.optional(v.array(roundNumber)) })),
      v.maxLength(PAIR_COUNT.max),
    ),
  }),
  v.forward(
    v.check(({ rounds, pairs }) => rounds.every((drawn) => seatsEachOnce(drawn, pairs.length))),
    ['rounds'],
  ),
);

export const TOURNAMENT_FILE = versioned<Tournament>({ name: 'tento-tournament', schema });
