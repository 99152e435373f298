// Endings with open hands, in which every card but one costs the pair a game. That card is the hint's too.
import { requireWhole } from '../../core/checks.ts';
import { at } from '../../core/lists.ts';
import type { Random } from '../../core/random.ts';
import { DECK_SIZE, TOTAL_POINTS, type Card } from '../../games/sueca/rules/cards.ts';
import { playCard, positionOf, tricksOf, type Deal } from '../../games/sueca/rules/deal.ts';
import { solveCards } from '../../games/sueca/engine/solver.ts';
import { legalCards } from '../../games/sueca/rules/position.ts';
import { pairOf, SEATS } from '../../games/sueca/rules/seats.ts';
import { pointsTaken, turnIn } from '../../games/sueca/rules/trick.ts';
import { viewOf } from '../../games/sueca/rules/view.ts';
import { opinionOf } from '../../games/sueca/coach/opinion.ts';
import { gamesForPoints } from '../../games/sueca/rules/worth.ts';
import { casualDeal, obviousCard } from './casual-play.ts';
import { PUZZLE_LEVELS } from './puzzle-levels.ts';

/** From here on there are three cards or more to choose from, and the obvious one is wrong. */
const TRICKY_LEVEL = 3;

export interface Outcome {
  readonly card: Card;
  /** The pair's final points if all play perfectly after this card. */
  readonly points: number;
  /** The games that those win, or, below zero, lose. A bandeira depends on the table, and is left out. */
  readonly games: number;
}

export interface Puzzle {
  readonly deal: Deal;
  /** Of each legal card, the answer first. */
  readonly outcomes: readonly Outcome[];
  /** The deal played out perfectly. */
  readonly solution: Deal;
}

function outcomesOf(deal: Deal): Outcome[] {
  const position = positionOf(deal);
  const taken = pointsTaken(tricksOf(deal).done, position.trump)[pairOf(turnIn(position.trick))];
  return Array.from(solveCards(position), ([card, value]) => {
    const points = taken + value;
    return { card, points, games: gamesForPoints(points) - gamesForPoints(TOTAL_POINTS - points) };
  }).toSorted((a, b) => b.points - a.points);
}

function playedOut(deal: Deal): Deal {
  return deal.play.length === DECK_SIZE ? deal : playedOut(playCard(deal, at(outcomesOf(deal), 0).card));
}

export function findPuzzle(level: number, random: Random): Puzzle {
  const cardsEach = requireWhole('level', level, PUZZLE_LEVELS) + 1;
  const isTricky = level >= TRICKY_LEVEL;
  for (;;) {
    const deal = casualDeal(random, DECK_SIZE - cardsEach * SEATS.length + random.between(0, 3));
    const position = positionOf(deal);
    if (legalCards(position).length < (isTricky ? 3 : 2)) continue;
    const outcomes = outcomesOf(deal);
    const [best, second] = [at(outcomes, 0), at(outcomes, 1)];
    if (best.games === second.games || (isTricky && best.card === obviousCard(position))) continue;
    // Otherwise the puzzle would teach a card that a review blames, or blame one that the hint gives.
    if (opinionOf(viewOf(deal)).best === best.card) return { deal, outcomes, solution: playedOut(deal) };
  }
}
