// Levels 3 and 4: the learned policy alone, and the policy with search.
import { pick } from '../../../core/draws.ts';
import { at } from '../../../core/lists.ts';
import type { Random } from '../../../core/random.ts';
import { HAND_SIZE, TOTAL_POINTS, type Card } from '../rules/cards.ts';
import { holdContest, leadOver } from '../engine/contest.ts';
import { loadView, type Move } from '../engine/imagine.ts';
import { opponentsToPlay, outlookOf, trumpsPartner, type Outlook } from '../coach/outlook.ts';
import { otherPair, pairOf, type Pair } from '../rules/seats.ts';
import type { View } from '../rules/view.ts';
import { gamesForDeal, type DealResult } from '../rules/worth.ts';

/** Games decide the match, but points are the steadier guide, so the payoff counts both. */
const POINTS_A_GAME = 10;
/** What the policy's likings say of a move's lead, in points. */
const POINTS_A_LIKING = 0.8;
/** By trick: the variance of the play-outs around that. The policy is good at openings, and poor at counting. */
const LIKING_VARIANCES = [0.3, 0.6, 1.5, 3, 6, 12, 20, 20, 20, 20];
/** By trick: the work goes where the policy is unsure and the layouts are still many. */
const EFFORTS = [0.5, 1, 1.75, 2, 2, 2, 1.5, 0.6, 0.3, 0.3];
/** Play-outs are wrong by about this much however many there are, since nobody plays just like the policy. */
const MODEL_VARIANCE = 0.4;
/** A move that the policy puts this many standard deviations behind, and one point more, is not played out. */
const UNTHINKABLE = 3.5;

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

function expectedLead(move: Move, other: Move): number {
  return POINTS_A_LIKING * (move.liking - other.liking);
}

export function searchedCard(view: View, random: Random): Card {
  const trick = HAND_SIZE - view.hand.length;
  const variance = at(LIKING_VARIANCES, trick);
  const moves = loadView(view).filter(
    (move, _, all) => expectedLead(at(all, 0), move) <= 1 + UNTHINKABLE * Math.sqrt(variance),
  );
  if (moves.length === 1) return at(at(moves, 0).cards, 0);
  const { entrants, layouts } = holdContest(view, moves, {
    random,
    payoff: (result) => payoffOf(result, view),
    effort: at(EFFORTS, trick),
  });
  const favourite = at(entrants, 0);
  const outlook = outlookOf(view);
  // The play-outs and the policy's own opinion each count by how sure they are.
  const leads = entrants.map((entrant) => {
    const { mean, standardError } = leadOver(entrant, favourite, layouts);
    const expected = expectedLead(entrant.move, favourite.move);
    const noise = standardError * standardError + MODEL_VARIANCE;
    const courtesy = isRude(outlook, entrant.move) ? COURTESY : 0;
    return (mean * variance + expected * noise) / (variance + noise) - courtesy;
  });
  return at(at(entrants, leads.indexOf(Math.max(...leads))).move.cards, 0);
}
