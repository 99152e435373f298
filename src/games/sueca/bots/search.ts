// Levels 3 and 4: the learned policy alone, and the policy with search.
import { pick } from '../../../core/draws.ts';
import { at, sum } from '../../../core/lists.ts';
import type { Random } from '../../../core/random.ts';
import { HAND_SIZE, rankOf, type Card } from '../rules/cards.ts';
import { leadOver, type Contest } from '../engine/contest.ts';
import { loadView, type Move } from '../engine/imagine.ts';
import {
  isPartnerWinning,
  opponentsToPlay,
  outlookOf,
  takesLead,
  trumpsPartner,
  type Outlook,
} from '../coach/outlook.ts';
import { gamesFor, pointsFor } from '../rules/gains.ts';
import type { View } from '../rules/view.ts';
import type { DealResult } from '../rules/worth.ts';
import type { Convention } from './conventions.ts';
import { breachesIn, holdCourteousContest, missingKeeper } from './courtesy.ts';

/** Games decide the match, but points are the steadier guide, so the payoff counts both. */
const POINTS_A_GAME = 10;
/** What the policy's likings say of a move's lead, in points. */
const POINTS_A_LIKING = 0.88;
/** By trick: the variance of the play-outs around that. The policy is good at openings, and poor at counting. */
const LIKING_VARIANCES = [0.3, 0.6, 1.5, 3, 6, 12, 20, 20, 20, 20];
/** By trick: the work goes where the policy is unsure and the layouts are still many. */
const EFFORTS = [0.25, 0.6, 1.2, 1.45, 1.5, 1.7, 1.5, 0.6, 0.3, 0.3];
/** Play-outs are wrong by about this much however many there are, since nobody plays just like the policy. */
const MODEL_VARIANCE = 0.4;
/** A move that the policy puts this many standard deviations behind, and one point more, is not played out. */
const UNTHINKABLE = 3.5;

/** Breaking a convention must promise this much more than keeping it. The search is oftenest tempted not to return. */
const [COURTESY, COURTESY_OF_RETURN] = [4, 6];

/** Level 3 takes any move that the policy likes within this of its favourite, which puts it midway to level 4. */
const LEEWAY = 1.55;

/** Playing last, it trumps its partner or hands the opponents an ace. */
function isRude(outlook: Outlook, { cards }: Move): boolean {
  const card = at(cards, 0);
  const isGift = rankOf(card) === 'A' && !isPartnerWinning(outlook) && !takesLead(outlook, card);
  return opponentsToPlay(outlook).length === 0 && (isGift || trumpsPartner(outlook, card));
}

export function instinctiveCard(view: View, random: Random): Card {
  const [moves, outlook] = [loadView(view), outlookOf(view)];
  const fair = moves.filter(({ liking }) => liking >= at(moves, 0).liking - LEEWAY);
  const polite = fair.filter((move) => !isRude(outlook, move));
  return at(pick(random, polite.length > 0 ? polite : fair).cards, 0);
}

function courtesyOf(convention: Convention): number {
  return convention === 'return' ? COURTESY_OF_RETURN : COURTESY;
}

function payoffOf(result: DealResult, view: View): number {
  return pointsFor(view, result) + POINTS_A_GAME * gamesFor(view, result);
}

/** The variance of the play-outs around what the policy's likings say. */
function likingVariance({ hand }: View): number {
  return at(LIKING_VARIANCES, HAND_SIZE - hand.length);
}

function expectedLead(move: Move, other: Move): number {
  return POINTS_A_LIKING * (move.liking - other.liking);
}

/** `moves` come from `loadView`. */
export function thinkableMoves(view: View, moves: readonly Move[]): Move[] {
  const widest = 1 + UNTHINKABLE * Math.sqrt(likingVariance(view));
  const liked = moves.filter((move) => expectedLead(at(moves, 0), move) <= widest);
  return [...liked, ...missingKeeper(view, moves, liked)];
}

/** Each entrant's lead over the first. The play-outs and the policy's own opinion each count by how sure they are. */
export function leadsIn(view: View, { entrants, layouts }: Contest, priceOf = courtesyOf): number[] {
  const [favourite, breaches, variance] = [at(entrants, 0), breachesIn(view), likingVariance(view)];
  return entrants.map((entrant) => {
    const { mean, standardError } = leadOver(entrant, favourite, layouts);
    const expected = expectedLead(entrant.move, favourite.move);
    const noise = standardError * standardError + MODEL_VARIANCE;
    const courtesy = sum(breaches(entrant.move).map(priceOf));
    return (mean * variance + expected * noise) / (variance + noise) - courtesy;
  });
}

export function searchedCard(view: View, random: Random): Card {
  const moves = thinkableMoves(view, loadView(view));
  if (moves.length === 1) return at(at(moves, 0).cards, 0);
  const contest = holdCourteousContest(view, moves, {
    random,
    payoff: (result) => payoffOf(result, view),
    effort: at(EFFORTS, HAND_SIZE - view.hand.length),
    company: 'bots',
  });
  const leads = leadsIn(view, contest);
  return at(at(contest.entrants, leads.indexOf(Math.max(...leads))).move.cards, 0);
}
