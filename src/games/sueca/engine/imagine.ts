// Gives the kernel a seat's view, and nothing else, and has it imagine the unseen hands.
import { at, sum, times } from '../../../core/lists.ts';
import type { Random } from '../../../core/random.ts';
import { suitOf, type Card } from '../cards.ts';
import { seatAfter } from '../seats.ts';
import { choicesOf, playsOf, type View } from '../view.ts';
import { getKernel, toKernel } from './kernel.ts';

/** Other players are read as playing more loosely than the policy, and now and then at random. */
const SHARPNESS = 0.5;
const DOUBT = 0.15;

export interface Move {
  /** The lowest of `cards`, as the kernel numbers it. */
  readonly code: number;
  /** Cards that come to the same thing, lowest first. */
  readonly cards: readonly Card[];
  /** How much the policy likes it: the logarithm of its chance, up to a constant. */
  readonly liking: number;
}

export interface Layout {
  /** Its place in the kernel. */
  readonly index: number;
  readonly weight: number;
}

/** Loads the view, and returns its distinct moves, the policy's favourite first. */
export function loadView(view: View): Move[] {
  const kernel = getKernel();
  const code = (card: Card): number => toKernel(card, suitOf(view.trump));
  kernel.begin(seatAfter(view.dealer), code(view.trump));
  kernel.give(view.dealer, code(view.trump));
  for (const card of view.hand) kernel.give(view.seat, code(card));
  for (const { seat, card } of playsOf(view)) kernel.give(seat, code(card));
  for (const card of view.play) kernel.play(code(card));
  if (kernel.prepareLayouts() === 0) throw new RangeError('no deal fits this view');
  const choices = choicesOf(view).toSorted((a, b) => code(a) - code(b));
  const moves = [...new Set(choices.map((card) => kernel.representative(code(card))))].map((move) => ({
    code: move,
    cards: choices.filter((card) => kernel.representative(code(card)) === move),
    liking: kernel.liking(move),
  }));
  return moves.toSorted((a, b) => b.liking - a.liking);
}

/** Of `candidates` uniform layouts, keeps up to `wanted`, in proportion to how well they explain the play. */
export function imagineLayouts(random: Random, candidates: number, wanted: number): Layout[] {
  const kernel = getKernel();
  kernel.seedRandom(random.between(0, 2 ** 32 - 1), random.between(0, 2 ** 32 - 1));
  const likelihoods = times(Math.min(candidates, kernel.MAX_LAYOUTS.value), (index) =>
    kernel.imagine(index, SHARPNESS, DOUBT),
  );
  const stride = sum(likelihoods) / wanted;
  const layouts: Layout[] = [];
  // Systematic resampling. A layout drawn more than once is played out once and weighs more.
  for (let index = 0, credit = 0.5; index < likelihoods.length; index++) {
    credit += at(likelihoods, index) / stride;
    const weight = Math.floor(credit);
    if (weight > 0) layouts.push({ index, weight });
    credit -= weight;
  }
  return layouts;
}
