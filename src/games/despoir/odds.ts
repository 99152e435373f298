// The voyage at a constant bet is a walk on the multiples of that bet, solved by removing one balance at a
// time (Grassmann, Taksar and Heyman). The method never subtracts, so two million steps lose no digits.
import { requireWhole } from '../../core/checks.ts';
import { at, times } from '../../core/lists.ts';
import {
  BET,
  CARDS,
  legalCards,
  newGame,
  playRound,
  STARTING_BALANCE,
  STARTING_STARS,
  VOYAGE_LIMIT,
  type Game,
} from './game.ts';

/** How a voyage at a constant bet is expected to go. */
export interface Odds {
  /** The probability of reaching the winning balance. */
  readonly escape: number;
  /** The mean length of the voyage. */
  readonly games: number;
}

const ROUNDS = 6;
/** The furthest that one game moves the balance, in bets. */
const MAX_DOWN = STARTING_STARS;
const MAX_UP = ROUNDS;

/** How many of the 729 sequences of opposing cards end on 0, 1, … 9 stars. The card order makes no odds. */
export function finalStarCounts(): number[] {
  const counts = times(MAX_DOWN + MAX_UP + 1, () => 0);
  const visit = (game: Game, sequences: number): void => {
    const [mine] = legalCards(game);
    if (mine === undefined) counts[game.stars] = at(counts, game.stars) + sequences;
    else for (const theirs of CARDS) visit(playRound(game, mine, theirs), sequences / CARDS.length);
  };
  visit(newGame(BET.min), CARDS.length ** ROUNDS);
  return counts;
}

/**
 * Where a walker goes when it next stands on a balance not yet removed. Columns 0 to 9 weigh the lowest such
 * balance and those above it; then come the weight of ruin, and the games played on the way.
 */
type Row = Float64Array;
const WIDTH = MAX_DOWN + MAX_UP + 1;
const RUIN = WIDTH;
const GAMES = WIDTH + 1;

/** Fills in the row of a balance that stands `height` places above the lowest. */
function fillRow(row: Row, height: number, counts: readonly number[]): Row {
  row.fill(0);
  for (let stars = 0; stars < WIDTH; stars++) {
    const column = height + stars - STARTING_STARS;
    const target = column < 0 ? RUIN : column;
    row[target] = (row[target] ?? 0) + (counts[stars] ?? 0);
  }
  row[GAMES] = CARDS.length ** ROUNDS;
  return row;
}

/** The weight with which a row leaves the lowest balance. */
function weightLeaving(row: Row): number {
  let weight = 0;
  for (let column = 1; column <= RUIN; column++) weight += row[column] ?? 0;
  return weight;
}

/** Sends on whatever lands on the lowest balance, and renumbers the columns from the next one. */
function bypass(row: Row, lowest: Row, leaving: number): void {
  const share = (row[0] ?? 0) / leaving;
  for (let column = 1; column < WIDTH; column++) {
    row[column - 1] = (row[column] ?? 0) + share * (lowest[column] ?? 0);
  }
  row[WIDTH - 1] = 0;
  row[RUIN] = (row[RUIN] ?? 0) + share * (lowest[RUIN] ?? 0);
  row[GAMES] = (row[GAMES] ?? 0) + share * (lowest[GAMES] ?? 0);
}

/** The exact odds of betting the same in every game, from the starting balance or a later one. */
export function voyageOdds(bet: number, balance: number = STARTING_BALANCE): Odds {
  requireWhole('bet', bet, BET);
  requireWhole('balance', balance, { min: 1 - VOYAGE_LIMIT, max: VOYAGE_LIMIT - 1 });
  const below = Math.ceil((VOYAGE_LIMIT + balance) / bet) - 1;
  const above = Math.ceil((VOYAGE_LIMIT - balance) / bet) - 1;
  const counts = finalStarCounts();
  // Only the rows that can reach the lowest balance are held, in a ring.
  const rows = times(MAX_DOWN + 1, (height) => fillRow(new Float64Array(GAMES + 1), height, counts));
  const player = new Float64Array(GAMES + 1);
  player[0] = 1;
  for (let removed = 0; removed <= below + above; removed++) {
    const lowest = at(rows, removed % rows.length);
    const leaving = weightLeaving(lowest);
    for (const row of rows) if (row !== lowest) bypass(row, lowest, leaving);
    if (removed >= below) bypass(player, lowest, leaving);
    fillRow(lowest, MAX_DOWN, counts);
  }
  // Every balance still in the player's row is a winning one.
  return {
    escape: player.subarray(0, WIDTH).reduce((total, weight) => total + weight),
    games: at(player, GAMES),
  };
}
