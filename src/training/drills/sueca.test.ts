import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { minimax } from '../../../test/support/sueca.ts';
import { times } from '../../core/lists.ts';
import { seededRandom } from '../../core/random.ts';
import { checkDeal, tricksOf } from '../../games/sueca/rules/deal.ts';
import { afterCard, hintFor, legalCards, positionOf, resultOf, solve } from '../../games/sueca/index.ts';
import { pointsTaken } from '../../games/sueca/rules/trick.ts';
import { turnOf, viewOf } from '../../games/sueca/rules/view.ts';
import { casualDeal, obviousCard } from './casual-play.ts';
import { drawMemory, namesTheVoids, parseSeats, TRICKS } from './memory.ts';
import { levelFor, starsAfter } from './puzzle-levels.ts';
import { findPuzzle } from './puzzle.ts';

test('casual play is legal', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      expect(checkDeal(casualDeal(seededRandom(seed), 40))).toBeUndefined();
    }),
  );
});

test('the memory drill’s answers follow from the cards shown', () => {
  fc.assert(
    fc.property(fc.integer(TRICKS), fc.nat(), (tricks, seed) => {
      const round = drawMemory(tricks, seededRandom(seed));
      const { trump, play } = round.deal;
      expect(play).toHaveLength(4 * tricks);
      let points = 0;
      const voids = [];
      for (const { leader, cards } of tricksOf(round.deal).done) {
        points += minimax([[], [], [], []], trump[1], leader, cards);
        for (const [index, card] of cards.entries())
          if (cards[0][1] === round.suit && card[1] !== round.suit) voids.push((leader + index) % 4);
      }
      expect([round.points, round.trumps]).toEqual([
        points,
        10 - play.filter((card) => card[1] === trump[1]).length,
      ]);
      expect(namesTheVoids(round, voids)).toBe(true);
      expect(namesTheVoids(round, voids.length > 0 ? [] : [1])).toBe(false);
    }),
  );
});

test.each([
  ['n, w', [2, 3]],
  ['L O', [1, 3]],
  ['Norte e Sul', [2, 0]],
  ['N E S', [2, 1, 0]],
  ['east and west', [1, 3]],
  ['Ninguém', []],
  ['', undefined],
  ['n x', undefined],
])('%j names the seats %j', (text, seats) => {
  expect(parseSeats(text)).toEqual(seats);
});

/** The final points of the pair on turn after each card: by bare minimax where that is quick, else by the solver. */
function finalPoints(deal, isSmall) {
  const position = positionOf(deal);
  const { hands, trump, trick } = position;
  return legalCards(position).map((card) => {
    const after = { ...deal, play: [...deal.play, card] };
    const without = hands.map((hand) => hand.filter((held) => held !== card));
    const pair = turnOf(after) % 2;
    const solved = () => pointsTaken(tricksOf(after).done, trump)[pair] + solve(afterCard(position, card));
    const even = isSmall
      ? pointsTaken(tricksOf(deal).done, trump)[0] +
        minimax(without, trump, trick.leader, [...trick.cards, card])
      : Math.abs(120 * pair - solved());
    return [card, turnOf(deal) % 2 === 0 ? even : 120 - even];
  });
}

const resultFor = (points) => [30, 60, 61, 91].filter((least) => points >= least).length;

test.each([1, 2, 3, 4, 5, 6])('at level %i, one card alone gets the best result', (level) => {
  const random = seededRandom(level);
  for (const { deal, outcomes, solution } of times(6, () => findPuzzle(level, random))) {
    expect([checkDeal(solution), positionOf(deal).hands[turnOf(deal)].length]).toEqual([
      undefined,
      level + 1,
    ]);
    const points = new Map(finalPoints(deal, level <= 3));
    expect(new Map(outcomes.map((outcome) => [outcome.card, outcome.points]))).toEqual(points);
    const [best, ...others] = outcomes;
    expect(others.length).toBeGreaterThanOrEqual(level < 3 ? 1 : 2);
    for (const other of others) expect(resultFor(other.points)).toBeLessThan(resultFor(best.points));
    expect(level >= 3 && best.card === obviousCard(positionOf(deal))).toBe(false);
    expect(hintFor(viewOf(deal)).card).toBe(best.card);
    expect(solution.play.slice(0, deal.play.length + 1)).toEqual([...deal.play, best.card]);
    expect(resultOf(solution).points).toBe(turnOf(deal) % 2 === 0 ? best.points : 120 - best.points);
  }
});

test('three more hits than misses raise the level, up to the last', () => {
  const levelAfter = (marks) => levelFor(Array.from(marks, (mark) => mark === '+').reduce(starsAfter, 0));
  expect(['--++', '+++', '+++-', '+'.repeat(40)].map(levelAfter)).toEqual([1, 2, 1, 6]);
});
