// Believable Sueca for the drills to start from. It is not a bot, so a seed outlives changes to the bots.
import { pick } from '../../core/draws.ts';
import type { Random } from '../../core/random.ts';
import { heightOf, pointsOf, rankOf, suitOf, type Card } from '../../games/sueca/rules/cards.ts';
import { positionOf, shuffleDeal, type Deal } from '../../games/sueca/rules/deal.ts';
import { afterCard, legalCards, type Position } from '../../games/sueca/rules/position.ts';
import { pairOf, SEATS } from '../../games/sueca/rules/seats.ts';
import { beats, turnIn, winnerOf, winningCard } from '../../games/sueca/rules/trick.ts';

/** The first thought: lead an ace, load a partner's trick, take an opponent's, or else play low. */
export function obviousCard(position: Position): Card {
  const { trick, trump } = position;
  const isTrump = (card: Card): number => Number(suitOf(card) === trump);
  function appeal(card: Card): number {
    const thrift = -heightOf(card) - 10 * isTrump(card);
    if (trick.cards.length === 0) return rankOf(card) === 'A' ? 100 + thrift : thrift;
    if (pairOf(winnerOf(trick, trump)) === pairOf(turnIn(trick)))
      return thrift + 10 * pointsOf(card) * (1 - isTrump(card));
    if (!beats(card, winningCard(trick, trump), trump)) return thrift;
    return 100 + (isTrump(card) ? thrift : heightOf(card));
  }
  return legalCards(position).reduce((best, card) => (appeal(card) > appeal(best) ? card : best));
}

/** A new deal after `count` cards: mostly obvious ones, with some whims. */
export function casualDeal(random: Random, count: number): Deal {
  const deal = shuffleDeal(random, pick(random, SEATS));
  const play: Card[] = [];
  for (let position = positionOf(deal); play.length < count;) {
    const isWhim = random.between(1, position.trick.cards.length === 0 ? 2 : 8) === 1;
    const card = isWhim ? pick(random, legalCards(position)) : obviousCard(position);
    play.push(card);
    position = afterCard(position, card);
  }
  return { ...deal, play };
}
