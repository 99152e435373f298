// All that the public link is sent: the board, each pair's next match, and the results that wait for an answer. It is
// sent whole on joining and then as patches, and neither grows with the rounds played.
import * as v from 'valibot';
import { valueOf } from '../../core/result.ts';
import { readShape } from '../../core/versioned.ts';
import { boardOf, type Board, type BoardRound } from '../../events/tournament/board.ts';
import type { Placing } from '../../events/tournament/final-ranking.ts';
import { PAIR_COUNT, type Prize, type Tournament } from '../../events/tournament/model.ts';
import { prizesSchema, regulationSchema, settingsSchema } from '../../events/tournament/regulation-file.ts';
import { STEPS } from '../../events/tournament/regulation.ts';
import { outcomeSchema, pairSchema } from '../../events/tournament/schemas.ts';
import type { Standing } from '../../events/tournament/standings.ts';
import { pairingSchema, reportSchema, reportsOf, upcomingOf, type Pairing, type Report } from './pairings.ts';
import type { Claim } from './protocol.ts';

export interface Feed {
  /** Its tables do not say what parts a pair from its neighbours, which is asked for. */
  readonly board: Board;
  readonly prizes: readonly Prize[];
  /** How many have been drawn. */
  readonly rounds: number;
  readonly upcoming: readonly Pairing[];
  readonly reports: readonly Report[];
  /** Goes up whenever an organiser's device has something to fetch. */
  readonly revision: number;
}

const REASONS = [null, 'level', ...STEPS] as const;
const [RADIX, PLACE_WIDTH] = [36, 4];

const figure = v.number();
const pairs = v.array(pairSchema);
const totals = v.object({
  played: figure,
  points: figure,
  won: figure,
  drawn: figure,
  lost: figure,
  sets: figure,
  setsLost: figure,
  scored: figure,
  conceded: figure,
  best: figure,
});
const gap = v.optional(v.object({ step: v.picklist(STEPS), pair: pairSchema, own: figure, other: figure }));
export const standingSchema = v.object({
  ...totals.entries,
  pair: pairSchema,
  rank: figure,
  decidedBy: v.nullable(v.picklist(['level', ...STEPS])),
  behind: gap,
  ahead: gap,
  isUnmet: v.optional(v.boolean()),
});

const placingSchema: v.GenericSchema<unknown, Placing> = v.object({
  ...standingSchema.entries,
  reach: v.variant('kind', [
    v.object({ kind: v.picklist(['table', 'champion', 'won-third', 'lost-third']) }),
    v.object({ kind: v.literal('out'), matches: figure }),
    v.object({ kind: v.literal('group'), place: figure }),
  ]),
  prizes: v.array(v.string()),
});

export const boardRoundSchema: v.GenericSchema<unknown, BoardRound> = v.object({
  index: figure,
  stage: v.picklist(['league', 'knockout']),
  fixtures: v.array(
    v.object({
      a: v.nullable(pairSchema),
      b: v.nullable(pairSchema),
      outcome: v.optional(outcomeSchema),
      forThird: v.optional(v.boolean()),
    }),
  ),
  startsAt: v.optional(v.string()),
  rematches: v.array(figure),
});

const packedSchema = v.object({
  board: v.object({
    name: v.string(),
    names: v.array(v.string()),
    regulation: regulationSchema,
    settings: settingsSchema,
    withdrawn: pairs,
    penalties: v.array(v.object({ pair: pairSchema, points: figure, scored: figure, reason: v.string() })),
    qualified: pairs,
    round: boardRoundSchema,
    next: v.optional(boardRoundSchema),
    knockout: v.array(boardRoundSchema),
    champions: v.optional(pairs),
    placings: v.optional(v.array(placingSchema)),
  }),
  /** By pair, apart from the order of each table: a result changes two pairs' figures, and may move everybody. */
  totals: v.record(v.string(), totals),
  orders: v.array(v.pipe(v.string(), v.regex(new RegExp(`^([0-9a-z]{${PLACE_WIDTH}})*$`)))),
  prizes: prizesSchema,
  rounds: figure,
  upcoming: v.record(v.string(), pairingSchema),
  reports: v.record(v.string(), reportSchema),
  revision: figure,
});

function formatPlace({ pair, rank, decidedBy }: Standing): string {
  const digits = (REASONS.indexOf(decidedBy) * PAIR_COUNT.max + rank - 1) * PAIR_COUNT.max + pair;
  return digits.toString(RADIX).padStart(PLACE_WIDTH, '0');
}

function parsePlace(text: string): Pick<Standing, 'pair' | 'rank' | 'decidedBy'> {
  const digits = Number.parseInt(text, RADIX);
  const above = Math.floor(digits / PAIR_COUNT.max);
  return {
    pair: digits % PAIR_COUNT.max,
    rank: (above % PAIR_COUNT.max) + 1,
    decidedBy: REASONS[Math.floor(above / PAIR_COUNT.max)] ?? null,
  };
}

/** Neither a phone's question nor a result that is yet to be confirmed changes the board. */
const boards = new WeakMap<Tournament, Board>();

export function sharedBoardOf(tournament: Tournament): Board {
  const board = boards.get(tournament) ?? boardOf(tournament);
  boards.set(tournament, board);
  return board;
}

export function pack(tournament: Tournament, claims: readonly Claim[], revision: number): object {
  const { tables, ...board } = sharedBoardOf(tournament);
  const reports = reportsOf(tournament, claims);
  return {
    board,
    totals: Object.fromEntries(tables.flat().map((row) => [row.pair, v.parse(totals, row)])),
    orders: tables.map((table) => table.map(formatPlace).join('')),
    prizes: tournament.prizes,
    rounds: tournament.rounds.length,
    upcoming: upcomingOf(tournament, board.round.index, reports),
    reports,
    revision,
  };
}

/** Undefined for what makes no sense. */
export function unpack(packed: unknown): Feed | undefined {
  const feed = valueOf(readShape(packedSchema, packed));
  if (feed === undefined) return undefined;
  const tables = feed.orders.map((order) =>
    (order.match(new RegExp(`.{${PLACE_WIDTH}}`, 'g')) ?? []).map(parsePlace).flatMap((place) => {
      const figures = feed.totals[place.pair];
      return figures ? [{ ...place, ...figures }] : [];
    }),
  );
  return {
    board: { ...feed.board, tables },
    prizes: feed.prizes,
    rounds: feed.rounds,
    upcoming: Object.values(feed.upcoming).toSorted((one, other) => one.round - other.round),
    reports: Object.values(feed.reports),
    revision: feed.revision,
  };
}
