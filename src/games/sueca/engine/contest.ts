// Plays moves out on the same imagined layouts, dropping those that fall clearly behind. Work is counted in cards
// played, never in time, so a seed gives the same result on any machine.
import type { Random } from '../../../core/random.ts';
import { DECK_SIZE } from '../rules/cards.ts';
import type { View } from '../rules/view.ts';
import type { DealResult } from '../rules/worth.ts';
import { imagineLayouts, type Company, type Layout, type Move } from './imagine.ts';
import { getKernel } from './kernel.ts';

/** Cards played in imagination at an effort of 1. */
const TRYING_WORK = 150_000;
const MOST_LAYOUTS = 2000;
const LAYOUTS_A_ROUND = 40;
/** A move is dropped once it trails by this many standard errors. */
const HOPELESS = 3;

/** With this many cards a hand left, a layout is solved. Solving sooner costs more, and won nothing in matches. */
export const EXACT_FROM = 3;

export interface Entrant {
  readonly move: Move;
  /** The payoff on each layout. */
  readonly payoffs: number[];
}

export interface Contest {
  /** The moves that lasted, in the order given. */
  readonly entrants: readonly Entrant[];
  readonly layouts: readonly Layout[];
}

export interface Lead {
  readonly mean: number;
  readonly standardError: number;
}

function meanOf({ payoffs }: Entrant, layouts: readonly Layout[]): number {
  let [total, weighted] = [0, 0];
  payoffs.forEach((payoff, index) => {
    const weight = layouts[index]?.weight ?? 0;
    total += weight;
    weighted += weight * payoff;
  });
  return weighted / total;
}

/** By how much `a` does better than `b`, layout by layout. */
export function leadOver(a: Entrant, b: Entrant, layouts: readonly Layout[]): Lead {
  const mean = meanOf(a, layouts) - meanOf(b, layouts);
  // The errors of one family add up before they are squared.
  const pulls = new Float64Array(layouts.reduce((last, { family }) => Math.max(last, family), 0) + 1);
  let total = 0;
  a.payoffs.forEach((payoff, index) => {
    const { weight = 0, family = 0 } = layouts[index] ?? {};
    pulls[family] = (pulls[family] ?? 0) + weight * (payoff - (b.payoffs[index] ?? 0) - mean);
    total += weight;
  });
  return { mean, standardError: Math.sqrt(pulls.reduce((found, pull) => found + pull * pull, 0)) / total };
}

function frontRunner({ entrants, layouts }: Contest): Entrant {
  return entrants.reduce((best, entrant) =>
    meanOf(entrant, layouts) > meanOf(best, layouts) ? entrant : best,
  );
}

function dropHopeless(contest: Contest): readonly Entrant[] {
  const leader = frontRunner(contest);
  return contest.entrants.filter((entrant) => {
    if (entrant === leader) return true;
    const { mean, standardError } = leadOver(leader, entrant, contest.layouts);
    return mean <= HOPELESS * standardError;
  });
}

export interface Terms {
  readonly random: Random;
  /** What the end of the deal is worth to the seat. */
  readonly payoff: (result: DealResult) => number;
  /** Scales all the work. */
  readonly effort: number;
  readonly company: Company;
}

/** Plays a move out on a layout, solving it once each hand is down to `solvedFrom` cards. */
export function playingOut<Payoff>(
  payoff: (result: DealResult) => Payoff,
  solvedFrom = EXACT_FROM,
): (move: Move, layout: Layout) => Payoff {
  const kernel = getKernel();
  const payoffs = new Map<number, Payoff>();
  return (move, { index }) => {
    const outcome = kernel.playOutLayout(index, move.code, solvedFrom);
    // The low byte is the points; the two bits above say which pairs took a trick.
    const worth = payoffs.get(outcome) ?? payoff({ points: outcome & 255, sweep: outcome >> 8 !== 3 });
    payoffs.set(outcome, worth);
    return worth;
  };
}

/** `moves` come from `loadView` of the same view. */
export function holdContest(view: View, moves: readonly Move[], terms: Terms): Contest {
  const { random, payoff, effort, company } = terms;
  const cardsLeft = DECK_SIZE - view.play.length;
  const wanted = Math.ceil(effort * Math.min(MOST_LAYOUTS, TRYING_WORK / (2 * cardsLeft)));
  const layouts = imagineLayouts(random, wanted, effort, company);
  const playOut = playingOut(payoff);

  let entrants: readonly Entrant[] = moves.map((move) => ({ move, payoffs: [] }));
  for (let done = 0, work = 0; done < layouts.length && work < effort * TRYING_WORK && entrants.length > 1;) {
    // Rounds grow, so that comparing costs little beside playing.
    const round = layouts.slice(done, done + Math.max(LAYOUTS_A_ROUND, done >> 2));
    for (const entrant of entrants)
      entrant.payoffs.push(...round.map((layout) => playOut(entrant.move, layout)));
    done += round.length;
    work += round.length * entrants.length * cardsLeft;
    entrants = dropHopeless({ entrants, layouts });
  }
  return { entrants, layouts };
}
