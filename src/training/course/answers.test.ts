// The engine confirms every answer, from the learner's seat alone.
import { describe, expect, test } from 'vitest';
import { sum, times } from '../../core/lists.ts';
import { seededRandom } from '../../core/random.ts';
import { opinionOf } from '../../games/sueca/coach/opinion.ts';
import { weighCard } from '../../games/sueca/coach/weighing.ts';
import { playingOut } from '../../games/sueca/engine/contest.ts';
import { imagineBlindly, imagineLayouts, loadView } from '../../games/sueca/engine/imagine.ts';
import { layoutReader } from '../../games/sueca/engine/lines.ts';
import { prepareSolving } from '../../games/sueca/engine/solver.ts';
import { checkDeal } from '../../games/sueca/rules/deal.ts';
import { LESSONS } from './course.ts';
import { viewIn } from './lesson.ts';

/** In points: how close to the best a right card must be, and how far behind every right card a refused one. */
const [AS_GOOD, CLEARLY_WORSE] = [1, 1];

/** The pair's mean points after each legal card, all on the same layouts. */
function meanPoints(view) {
  const [moves, random] = [loadView(view), seededRandom('course')];
  prepareSolving();
  const playOut = playingOut(({ points }) => points);
  const batches = times(4, () => {
    const layouts = imagineLayouts(random, 200, 0.2, 'people');
    const total = sum(layouts.map(({ weight }) => weight));
    return moves.map((move) => sum(layouts.map((layout) => layout.weight * playOut(move, layout))) / total);
  });
  const mean = (place) => sum(batches.map((batch) => batch[place])) / batches.length;
  return moves.flatMap(({ cards }, place) => cards.map((card) => ({ card, points: mean(place) })));
}

describe.each(LESSONS.flatMap(({ exercises }) => exercises))('$id', (exercise) => {
  const { right, replies = [] } = exercise;
  const view = viewIn(exercise);

  test('the hint is a right card, and the coach calls no right card a mistake', () => {
    const opinion = opinionOf(view);
    expect(right).toContain(opinion.best);
    expect(right.filter((card) => weighCard(opinion, card).verdict === 'mistake')).toEqual([]);
  });

  test('the right cards are as good as each other, and every other card is clearly worse', () => {
    const means = meanPoints(view);
    const good = means.filter(({ card }) => right.includes(card)).map(({ points }) => points);
    const least = Math.min(...good);
    expect(Math.max(...good) - least).toBeLessThan(AS_GOOD);
    expect(
      means.filter(({ card, points }) => !right.includes(card) && points > least - CLEARLY_WORSE),
    ).toEqual([]);
  });

  test('some layout lets the others finish the trick as shown', () => {
    loadView(view);
    const { handsOf } = layoutReader(view);
    const play = [...view.play, right[0], ...replies];
    const fits = (layout) => checkDeal({ ...view, hands: handsOf(layout), play }) === undefined;
    expect(imagineBlindly(seededRandom('replies'), 2000).some(fits)).toBe(true);
  });
});
