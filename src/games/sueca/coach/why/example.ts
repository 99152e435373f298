import { at } from '../../../../core/lists.ts';
import type { Example, Fact } from '../explanation.ts';
import type { Story } from './story.ts';
import { greatest, mean, type Study } from './study.ts';

/** Of the layouts on which the better card gains, one that shows the story and the readings, and gains the usual. */
export function exampleOf(
  { good, bad }: Study,
  story: Story | undefined,
  facts: readonly Fact[],
): Example | undefined {
  const pairs = good.futures.map((better, place) => ({ better, worse: at(bad.futures, place) }));
  const gaining = pairs.filter(({ better, worse }) => better.points > worse.points);
  const gains = gaining.map(({ better, worse }) => better.points - worse.points).toSorted((a, b) => a - b);
  const [usual, usualPoints] = [gains[gains.length >> 1] ?? 0, mean(good, ({ points }) => points)];
  const typical = greatest(gaining, ({ better, worse }) => {
    const isAsRead = facts.every(
      (fact) => fact.fact !== 'likely' || better.hands[fact.seat].includes(fact.card),
    );
    const oddness =
      Math.abs(better.points - worse.points - usual) +
      Math.abs(better.points - usualPoints) / 4 -
      2 * Math.log(better.weight);
    return 1000 * Number(story?.isShownBy(better, worse) ?? true) + 200 * Number(isAsRead) - oddness;
  });
  return typical && { hands: typical.better.hands, played: typical.worse.play, better: typical.better.play };
}
