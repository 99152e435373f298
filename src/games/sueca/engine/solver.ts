// Exact values when all four play perfectly with open hands.
import { pointsIn, type Card } from '../rules/cards.ts';
import { afterCard, checkPosition, handsAtLead, legalCards, type Position } from '../rules/position.ts';
import { pairOf, SEATS } from '../rules/seats.ts';
import { turnIn } from '../rules/trick.ts';
import type { Kernel } from './instance.ts';
import { getKernel, toKernel, withProgress } from './kernel.ts';

/** How far a search has come. */
export interface SolveProgress {
  /** The value being searched lies between these. */
  readonly low: number;
  readonly high: number;
}

/** For `solve` and `solveCards`. */
export interface SolveOptions {
  /** Called several times a second during a long search. Throwing from it cancels the search. */
  readonly onProgress?: (progress: SolveProgress) => void;
  /** A likely value. A good one saves time; none changes the answer. */
  readonly guess?: number;
}

const IMAGINED_MEMO_BITS = 15;

/** The hands of the last search, whose table is worth keeping for earlier or later points of the same deal. */
let remembered: readonly (readonly Card[])[] = [];

function isSameDeal(hands: Position['hands']): boolean {
  return SEATS.every((seat) => {
    const [now, before = []] = [hands[seat], remembered[seat]];
    return (
      before.length > 0 &&
      (now.every((card) => before.includes(card)) || before.every((card) => now.includes(card)))
    );
  });
}

function load(position: Position): Kernel {
  const kernel = getKernel();
  const { trump, trick } = position;
  const hands = handsAtLead(position);
  // Each further trick wants about four times the table.
  kernel.resizeMemo(Math.max(10, 2 * hands[0].length + 1));
  if (!isSameDeal(hands)) kernel.clearMemo();
  remembered = hands;
  kernel.begin(trick.leader, 0);
  for (const seat of SEATS) for (const card of hands[seat]) kernel.give(seat, toKernel(card, trump));
  for (const card of trick.cards) kernel.play(toKernel(card, trump));
  return kernel;
}

/** Before solving many imagined endings, whose table should not be left as small as the last position's. */
export function prepareSolving(): void {
  getKernel().resizeMemo(IMAGINED_MEMO_BITS);
}

/** The points not yet won, the trick in progress included. */
export function stakeOf({ hands, trick }: Position): number {
  return pointsIn([...hands.flat(), ...trick.cards]);
}

function isPlayedOut({ hands, trick }: Position): boolean {
  return trick.cards.length === 0 && hands.every((hand) => hand.length === 0);
}

/** The points that the pair on turn takes from here on, the trick in progress included. */
export function solve(position: Position, { onProgress, guess }: SolveOptions = {}): number {
  if (isPlayedOut(position)) return 0;
  const problem = checkPosition(position);
  if (problem !== undefined) throw new RangeError(`not a position: ${JSON.stringify(problem)}`);
  const kernel = load(position);
  const stake = stakeOf(position);
  return withProgress(
    (low, high) => onProgress?.({ low, high }),
    () => (guess === undefined ? kernel.solveCurrent(stake / 2, stake) : kernel.solveCurrent(guess, 1)),
  );
}

/** What the pair on turn takes if it plays this card, and all play perfectly after it. */
export function solveCard(position: Position, card: Card, { guess, ...options }: SolveOptions = {}): number {
  const next = afterCard(position, card);
  const keepsTurn = pairOf(turnIn(next.trick)) === pairOf(turnIn(position.trick));
  const [stake, nextStake] = [stakeOf(position), stakeOf(next)];
  // A pair that is on turn again has just won the trick.
  const toNext = (value: number): number => (keepsTurn ? value - (stake - nextStake) : nextStake - value);
  const value = solve(next, guess === undefined ? options : { ...options, guess: toNext(guess) });
  return keepsTurn ? value + (stake - nextStake) : nextStake - value;
}

/** The value of every legal card, in the order of the hand. */
export function solveCards(position: Position, options: SolveOptions = {}): Map<Card, number> {
  let guess = solve(position, options);
  return new Map(
    legalCards(position).map((card) => {
      guess = solveCard(position, card, { ...options, guess });
      return [card, guess];
    }),
  );
}

/** The nodes searched by this thread so far: a signature of the search. */
export function nodesSearched(): number {
  return getKernel().nodeCount();
}
