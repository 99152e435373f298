// Plays moves out on the same imagined layouts, dropping those that fall clearly behind. Work is counted in cards
// played, never in time, so a seed gives the same result on any machine.
import { at } from '../../../core/lists.ts';
import type { Random } from '../../../core/random.ts';
import { DECK_SIZE, HAND_SIZE } from '../cards.ts';
import type { View } from '../view.ts';
import type { DealResult } from '../worth.ts';
import { imagineLayouts, type Layout, type Move } from './imagine.ts';
import { getKernel } from './kernel.ts';

/** Cards played in imagination for one decision: to read the other seats, and to try the moves. */
const READING_WORK = 50_000;
const TRYING_WORK = 100_000;
const MOST_LAYOUTS = 1500;
const LAYOUTS_A_ROUND = 40;
/** A move is dropped once it trails by this many standard errors. */
const HOPELESS = 3;

/** With this many cards a hand left, a layout is solved. Near the end there is work to spare for one more. */
function exactFrom({ hand }: View): number {
  return hand.length <= 4 ? 3 : 2;
}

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

/** By how much `a` does better than `b`, layout by layout. */
export function leadOver(a: Entrant, b: Entrant, layouts: readonly Layout[]): Lead {
  const gaps = a.payoffs.map((payoff, index) => ({
    gap: payoff - at(b.payoffs, index),
    weight: at(layouts, index).weight,
  }));
  const total = gaps.reduce((found, { weight }) => found + weight, 0);
  const mean = gaps.reduce((found, { gap, weight }) => found + gap * weight, 0) / total;
  const spread = gaps.reduce(
    (found, { gap, weight }) => found + weight * (gap - mean) * weight * (gap - mean),
    0,
  );
  return { mean, standardError: Math.sqrt(spread) / total };
}

export function frontRunner({ entrants, layouts }: Contest): Entrant {
  return entrants.reduce((best, entrant) => (leadOver(entrant, best, layouts).mean > 0 ? entrant : best));
}

function dropHopeless(contest: Contest, kept: Move | undefined): readonly Entrant[] {
  const leader = frontRunner(contest);
  return contest.entrants.filter((entrant) => {
    const { mean, standardError } = leadOver(leader, entrant, contest.layouts);
    return entrant.move === kept || mean <= HOPELESS * standardError;
  });
}

export interface Terms {
  readonly random: Random;
  /** What the end of the deal is worth to the seat. */
  readonly payoff: (result: DealResult) => number;
  /** A move that stays to the end, however badly it does. */
  readonly kept?: Move;
}

/** `moves` come from `loadView` of the same view. */
export function holdContest(view: View, moves: readonly Move[], { random, payoff, kept }: Terms): Contest {
  const kernel = getKernel();
  const cardsLeft = DECK_SIZE - view.play.length;
  const wanted = Math.min(MOST_LAYOUTS, Math.ceil(TRYING_WORK / (2 * cardsLeft)));
  const layouts = imagineLayouts(
    random,
    Math.ceil(READING_WORK / Math.max(HAND_SIZE, view.play.length)),
    wanted,
  );
  const payoffs = new Map<number, number>();
  const playOut = (move: Move, { index }: Layout): number => {
    const outcome = kernel.playOutLayout(index, move.code, exactFrom(view));
    // The low byte is the points; the two bits above say which pairs took a trick.
    const worth = payoffs.get(outcome) ?? payoff({ points: outcome & 255, sweep: outcome >> 8 !== 3 });
    payoffs.set(outcome, worth);
    return worth;
  };

  let entrants: readonly Entrant[] = moves.map((move) => ({ move, payoffs: [] }));
  for (let done = 0, work = 0; done < layouts.length && work < TRYING_WORK && entrants.length > 1;) {
    // Rounds grow, so that comparing costs little beside playing.
    const round = layouts.slice(done, done + Math.max(LAYOUTS_A_ROUND, done >> 2));
    for (const entrant of entrants)
      entrant.payoffs.push(...round.map((layout) => playOut(entrant.move, layout)));
    done += round.length;
    work += round.length * entrants.length * cardsLeft;
    entrants = dropHopeless({ entrants, layouts }, kept);
  }
  return { entrants, layouts };
}
