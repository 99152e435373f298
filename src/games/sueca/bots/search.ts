// Levels 3 and 4: the learned policy alone, and the policy with search.
import { pick } from '../../../core/draws.ts';
import { at } from '../../../core/lists.ts';
import type { Random } from '../../../core/random.ts';
import { TOTAL_POINTS, type Card } from '../cards.ts';
import { holdContest, leadOver } from '../engine/contest.ts';
import { loadView, type Move } from '../engine/imagine.ts';
import { opponentsToPlay, outlookOf, trumpsPartner, type Outlook } from '../outlook.ts';
import { otherPair, pairOf, type Pair } from '../seats.ts';
import type { View } from '../view.ts';
import { gamesForDeal, type DealResult } from '../worth.ts';

/** Games decide the match, but points are the steadier guide, so the payoff counts both. */
const POINTS_A_GAME = 10;
/** What the policy's likings say of a move's lead, in points, and how far off they tend to be. */
const POINTS_A_LIKING = 0.4;
const LIKING_VARIANCE = 2;

/** A partner minds having a won trick trumped, so doing that must promise at least this much. */
const COURTESY = 1.5;

/** Level 3 takes any move that the policy likes within this of its favourite, which puts it midway to level 4. */
const LEEWAY = 1.5;

function isRude(outlook: Outlook, { cards }: Move): boolean {
  return opponentsToPlay(outlook).length === 0 && trumpsPartner(outlook, at(cards, 0));
}

export function instinctiveCard(view: View, random: Random): Card {
  const [moves, outlook] = [loadView(view), outlookOf(view)];
  const fair = moves.filter(({ liking }) => liking >= at(moves, 0).liking - LEEWAY);
  const polite = fair.filter((move) => !isRude(outlook, move));
  return at(pick(random, polite.length > 0 ? polite : fair).cards, 0);
}

function payoffOf(result: DealResult, { seat, rules, score }: View): number {
  const ours = pairOf(seat);
  const games = gamesForDeal(result, rules, score.ties);
  // Games beyond the end of the match are worth nothing.
  const useful = (pair: Pair): number => Math.min(games[pair], Math.max(1, rules.target - score.games[pair]));
  const points = ours === 0 ? result.points : TOTAL_POINTS - result.points;
  return points + POINTS_A_GAME * (useful(ours) - useful(otherPair(ours)));
}

export function searchedCard(view: View, random: Random): Card {
  const moves = loadView(view);
  if (moves.length === 1) return at(at(moves, 0).cards, 0);
  const { entrants, layouts } = holdContest(view, moves, {
    random,
    payoff: (result) => payoffOf(result, view),
  });
  const favourite = at(entrants, 0);
  const outlook = outlookOf(view);
  // Where the play-outs are unsure, the policy's own opinion counts for more.
  const leads = entrants.map((entrant) => {
    const { mean, standardError } = leadOver(entrant, favourite, layouts);
    const expected = POINTS_A_LIKING * (entrant.move.liking - favourite.move.liking);
    const noise = standardError * standardError;
    const courtesy = isRude(outlook, entrant.move) ? COURTESY : 0;
    return (mean * LIKING_VARIANCE + expected * noise) / (LIKING_VARIANCE + noise) - courtesy;
  });
  return at(at(entrants, leads.indexOf(Math.max(...leads))).move.cards, 0);
}
