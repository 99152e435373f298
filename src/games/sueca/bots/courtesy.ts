// Gives a card that keeps the conventions a hearing in the search, whatever the policy and the first play-outs say.
import { at } from '../../../core/lists.ts';
import { holdContest, playingOut, type Contest, type Terms } from '../engine/contest.ts';
import type { Move } from '../engine/imagine.ts';
import type { View } from '../rules/view.ts';
import { occasionsIn, type Convention } from './conventions.ts';

/** The conventions that each move breaks. A move is played as the first of its cards. */
export function breachesIn(view: View): (move: Move) => Convention[] {
  const occasions = occasionsIn(view);
  return ({ cards }) =>
    occasions.flatMap(({ convention, breaking }) => (breaking.includes(at(cards, 0)) ? [convention] : []));
}

/** The best liked of the moves that break fewest conventions, unless `tried` has one that breaks as few. */
export function missingKeeper(view: View, moves: readonly Move[], tried: readonly Move[]): Move[] {
  const breaches = breachesIn(view);
  const fewest = Math.min(...moves.map((move) => breaches(move).length));
  const keepers = moves.filter((move) => breaches(move).length === fewest);
  return keepers.some((move) => tried.includes(move)) ? [] : keepers.slice(0, 1);
}

/** As `holdContest`, which drops a move that is surely behind, though it may be by less than courtesy is worth. */
export function holdCourteousContest(view: View, moves: readonly Move[], terms: Terms): Contest {
  const { entrants, layouts } = holdContest(view, moves, terms);
  const [played, playOut] = [layouts.slice(0, at(entrants, 0).payoffs.length), playingOut(terms.payoff)];
  const lasting = entrants.map(({ move }) => move);
  const recalled = missingKeeper(view, moves, lasting).map((move) => ({
    move,
    payoffs: played.map((layout) => playOut(move, layout)),
  }));
  return { entrants: [...entrants, ...recalled], layouts };
}
