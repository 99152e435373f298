// The judge's choice of card. The hint, the guide, the review and the puzzles all start from it.
import { at } from '../../../core/lists.ts';
import { seededRandom, type Random } from '../../../core/random.ts';
import { holdCourteousContest } from '../bots/courtesy.ts';
import { leadsIn, thinkableMoves } from '../bots/search.ts';
import { leadOver, playingOut } from '../engine/contest.ts';
import type { Move } from '../engine/imagine.ts';
import { prepareSolving } from '../engine/solver.ts';
import { formatRequest } from '../formats/protocol.ts';
import { HAND_SIZE, type Card } from '../rules/cards.ts';
import { pointsFor } from '../rules/gains.ts';
import type { View } from '../rules/view.ts';
import type { DealResult } from '../rules/worth.ts';
import { distinctMoves } from './equals.ts';
import { matchWorth } from './stakes.ts';

/** By trick. Points are the steadier guide while much is unknown; near the end, only games count. */
const POINTS_A_GAME = [10, 10, 10, 10, 10, 15, 20, 40, 100];
/** By trick: the work of the play-outs, as `holdContest` counts it. */
const EFFORTS = [0.15, 0.25, 0.4, 0.75, 0.75, 0.8, 1, 0.6, 0.2];
/** By trick: how many of their layouts are solved as well. From the eighth trick, a play-out is exact itself. */
const SOLVED_LAYOUTS = [0, 0, 0, 0, 0, 100, 300, 0, 0];
/** The share that exact solving has in the choice, where it is asked. */
const SOLVED_SHARE = 0.4;
/** Less than level 4's: a convention settles a close call, but a teacher names the card that is plainly better. */
const COURTESY = 1.5;

/** Picks the imagined layouts. The same view and seed always get the same answer. */
export type Seed = number | bigint | string;

export interface Opinion {
  readonly view: View;
  readonly seed: Seed;
  readonly best: Card;
  /** The cards that come to the same as `best` in every layout, and `best` itself. */
  readonly equals: readonly Card[];
  /** The most tempting of the other cards, if there is one. */
  readonly rival: Card | undefined;
}

/** Each step of the judge draws by itself, so that asking one more question changes no other answer. */
export function drawsFor(step: string, view: View, seed: Seed): Random {
  return seededRandom(`${step} ${seed} ${formatRequest(view)}`);
}

function chosenMove(view: View, moves: readonly Move[], random: Random): Move {
  if (moves.length === 1) return at(moves, 0);
  const trick = HAND_SIZE - view.hand.length;
  const payoff = (result: DealResult): number =>
    pointsFor(view, result) + at(POINTS_A_GAME, trick) * matchWorth(view, result);
  prepareSolving();
  const contest = holdCourteousContest(view, moves, {
    random,
    payoff,
    effort: at(EFFORTS, trick),
    company: 'people',
  });
  const layouts = contest.layouts.slice(0, contest.entrants.length > 1 ? at(SOLVED_LAYOUTS, trick) : 0);
  const solve = playingOut(payoff, HAND_SIZE);
  const solved = contest.entrants.map(({ move }) => ({
    move,
    payoffs: layouts.map((layout) => solve(move, layout)),
  }));
  const leads = leadsIn(view, contest, () => COURTESY).map((lead, place) =>
    layouts.length === 0
      ? lead
      : lead + SOLVED_SHARE * (leadOver(at(solved, place), at(solved, 0), layouts).mean - lead),
  );
  return at(contest.entrants, leads.indexOf(Math.max(...leads))).move;
}

/**
 * Takes a view, not a deal, so the unseen cards cannot sway it. The seed is for what is asked of the opinion later:
 * were the card itself to depend on it, a review could blame what a hint had advised.
 */
export function opinionOf(view: View, seed: Seed = 0): Opinion {
  const moves = distinctMoves(view);
  const best = chosenMove(view, thinkableMoves(view, moves), drawsFor('opinion', view, 0));
  const rival = moves.find((move) => move !== best)?.cards[0];
  return { view, seed, best: at(best.cards, 0), equals: best.cards, rival };
}
