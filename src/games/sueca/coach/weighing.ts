// Whether a card was a mistake, beside the one that the judge would have played. The play-outs accuse, on layouts of
// their own, and exact solving must agree: each has blind spots, but seldom the same ones.
import { hundredths } from '../../../core/decimals.ts';
import { at } from '../../../core/lists.ts';
import { EXACT_FROM, type Lead } from '../engine/contest.ts';
import { imagineBlindly, imagineLayouts, type Move } from '../engine/imagine.ts';
import { prepareSolving } from '../engine/solver.ts';
import { HAND_SIZE, type Card } from '../rules/cards.ts';
import { pointsFor } from '../rules/gains.ts';
import type { View } from '../rules/view.ts';
import { Duel, type Measure } from './duel.ts';
import { distinctMoves, widestGap } from './equals.ts';
import { drawsFor, type Opinion } from './opinion.ts';
import { atStakeIn, matchWorth } from './stakes.ts';
import type { Weighing } from './verdict.ts';

/** A smaller loss, however certain, is not worth a player's attention. A game lost counts as six points. */
const SMALLEST_MISTAKE = 2;
const POINTS_A_GAME = 6;
/** In the first tricks, where solving is too slow to be asked. */
const SMALLEST_UNCONFIRMED = 3.25;
/** A mistake loses at least this much of each by itself. */
const [FEWEST_POINTS, FEWEST_GAMES] = [0.75, 0.01];
/** What `best` must gain with open hands. */
const SMALLEST_OPEN_GAIN = 0.25;

const [LAYOUTS_A_BATCH, READING_EFFORT] = [200, 0.2];
/** By trick. Few cards need so many, and late ones are cheap. */
const MOST_BATCHES = [30, 30, 30, 40, 40, 60, 80, 120, 120];
/** By trick: the layouts of a batch that is solved, and the most batches. */
const SOLVED_A_BATCH = [0, 0, 0, 20, 40, 100, 200, 200, 200];
const MOST_SOLVED_BATCHES = [0, 0, 0, 10, 12, 24, 32, 32, 32];
/** A question is settled once its answer is this many standard errors from the line. */
const SETTLED = 2.8;
const Z_95 = 1.96;

/** A mistake must lose at least `least` by this measure. */
interface Charge {
  readonly measure: Measure;
  readonly least: number;
}

function clearance({ mean, standardError }: Lead, least: number): -1 | 0 | 1 {
  if (Math.abs(mean - least) <= SETTLED * standardError) return 0;
  return mean < least ? -1 : 1;
}

/** Plays batches until one charge clearly fails or all clearly hold, and then says whether they hold. */
function tryCharges(duel: Duel, charges: readonly Charge[], playBatch: () => void, most: number): boolean {
  for (let isSettled = false; !isSettled && duel.batches < most;) {
    playBatch();
    const worst = Math.min(...charges.map(({ measure, least }) => clearance(duel.lead(measure), least)));
    // One batch may have missed a rare layout, and is too little to accuse on.
    isSettled = worst < 0 || (worst > 0 && duel.batches > 1);
  }
  return charges.every(({ measure, least }) => duel.lead(measure).mean >= least);
}

/** On layouts that owe nothing to the policy's reading of the other seats. */
function holdsWithOpenHands({ view, seed }: Opinion, played: Move, better: Move): boolean {
  const trick = HAND_SIZE - view.hand.length;
  const [duel, random] = [new Duel(played, better, HAND_SIZE), drawsFor('open hands', view, seed)];
  const charge: Charge = { measure: (result) => pointsFor(view, result), least: SMALLEST_OPEN_GAIN };
  const playBatch = (): void => duel.play(imagineBlindly(random, at(SOLVED_A_BATCH, trick)));
  return tryCharges(duel, [charge], playBatch, at(MOST_SOLVED_BATCHES, trick));
}

function movesFor(view: View, cards: readonly Card[]): Move[] {
  const moves = distinctMoves(view);
  return cards.map((card) => {
    const move = moves.find((other) => other.cards.includes(card));
    if (move === undefined) throw new RangeError(`${card} cannot be played`);
    return move;
  });
}

/** Any legal card of the opinion's view. */
export function weighCard(opinion: Opinion, card: Card): Weighing {
  const { view, seed, best, equals } = opinion;
  if (equals.includes(card)) return { card, fairLoss: 0, fairError: 0, best, verdict: 'fine' };
  const moves = movesFor(view, [card, best]);
  const [played, better] = [at(moves, 0), at(moves, 1)];
  const trick = HAND_SIZE - view.hand.length;
  const isSolvable = at(SOLVED_A_BATCH, trick) > 0;
  const gap = widestGap(view, card, best);

  const points: Measure = (result) => pointsFor(view, result);
  const games: Measure = (result) => matchWorth(view, result);
  const size: Measure = (result) => points(result) + POINTS_A_GAME * games(result);
  const smallest = isSolvable ? SMALLEST_MISTAKE : SMALLEST_UNCONFIRMED;
  const charges = [
    { measure: size, least: smallest },
    { measure: points, least: FEWEST_POINTS },
    { measure: games, least: FEWEST_GAMES },
  ];
  prepareSolving();
  const [duel, random] = [new Duel(played, better, EXACT_FROM), drawsFor('duel', view, seed)];
  const playBatch = (): void => duel.play(imagineLayouts(random, LAYOUTS_A_BATCH, READING_EFFORT, 'people'));
  const isAccused = tryCharges(duel, charges, playBatch, at(MOST_BATCHES, trick));

  const { mean, standardError } = duel.lead(points);
  const fairLoss = hundredths(Math.min(gap, Math.max(0, mean)));
  const weighed = { card, fairLoss, fairError: hundredths(Z_95 * standardError), best };
  if (fairLoss <= weighed.fairError) return { ...weighed, verdict: 'fine' };
  if (isAccused && (isSolvable ? holdsWithOpenHands(opinion, played, better) : gap >= smallest)) {
    const atStake = atStakeIn(view, duel);
    return { ...weighed, verdict: 'mistake', ...(atStake && { atStake }) };
  }
  const isHarmless = fairLoss >= smallest && duel.lead(games).mean < FEWEST_GAMES;
  return { ...weighed, verdict: 'fine', ...(isHarmless && { isHarmless }) };
}
