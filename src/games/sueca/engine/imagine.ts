// Gives the kernel a seat's view, and nothing else, and has it imagine the unseen hands.
import { shuffled } from '../../../core/draws.ts';
import { at, sum, times } from '../../../core/lists.ts';
import type { Random } from '../../../core/random.ts';
import { suitOf, type Card } from '../rules/cards.ts';
import { seatAfter } from '../rules/seats.ts';
import { choicesOf, playsOf, type View } from '../rules/view.ts';
import { getKernel, toKernel } from './kernel.ts';

/** The partner's choices that are weighed at an effort of 1. The opponents' then take about twice as many. */
const READING_WORK = 18_000;
/** Where reading is cheap, more candidates than this for each layout wanted add nothing. */
const CANDIDATES_A_LAYOUT = 3;

export interface Move {
  /** The lowest of `cards`, as the kernel numbers it. */
  readonly code: number;
  /** Cards that come to the same thing, lowest first. */
  readonly cards: readonly Card[];
  /** How much the policy likes it: the logarithm of its chance, up to a constant. */
  readonly liking: number;
}

/** Who the others are taken to be: level 4 expects bots like itself among them, and the coach does not. */
export type Company = 'bots' | 'people';

export interface Layout {
  /** Its place in the kernel. */
  readonly index: number;
  readonly weight: number;
  /** Layouts of one family share the partner's hand, so they are not independent. */
  readonly family: number;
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

/** Systematic resampling: how often each candidate comes up in `draws` draws by likelihood. */
function resample(likelihoods: readonly number[], draws: number): number[] {
  const stride = sum(likelihoods) / draws;
  let credit = 0.5;
  return likelihoods.map((likelihood) => {
    credit += likelihood / stride;
    const count = Math.floor(credit);
    credit -= count;
    return count;
  });
}

function seedKernel(random: Random): void {
  getKernel().seedRandom(random.between(0, 2 ** 32 - 1), random.between(0, 2 ** 32 - 1));
}

/** Layouts that fit the voids and the shown trump, all equally likely, however the others have played. */
export function imagineBlindly(random: Random, wanted: number): Layout[] {
  seedKernel(random);
  return times(wanted, (index) => {
    getKernel().imagineBlindly(index);
    return { index, weight: 1, family: index };
  });
}

/**
 * Up to `wanted` layouts, in proportion to how well they explain the play. The partner's hand is chosen first, so
 * that no work goes into the opponents of an unlikely partner.
 */
export function imagineLayouts(random: Random, wanted: number, effort: number, company: Company): Layout[] {
  const kernel = getKernel();
  seedKernel(random);
  kernel.beginReading(company === 'people');
  const most = Math.min(CANDIDATES_A_LAYOUT * wanted, kernel.MAX_LAYOUTS.value / 2);
  const partners: number[] = [];
  while (partners.length < most && kernel.readingWork() < effort * READING_WORK)
    partners.push(kernel.imaginePartner(partners.length));
  const first = partners.length;
  const families: number[] = [];
  resample(partners, first).forEach((count, family) => {
    for (let child = 0; child < count; child++) families.push(family);
  });
  const opponents = families.map((family, place) => kernel.imagineOpponents(first + place, family));
  // A layout drawn more than once is played out once and weighs more.
  const layouts = resample(opponents, wanted)
    .map((weight, place) => ({ index: first + place, weight, family: at(families, place) }))
    .filter(({ weight }) => weight > 0);
  return shuffled(random, layouts);
}
