import { carefulCard } from '../bots/plain.ts';
import type { Card } from '../rules/cards.ts';
import { explain } from './explain.ts';
import type { Explanation } from './explanation.ts';
import type { Opinion } from './opinion.ts';
import { weighCard } from './weighing.ts';

/** Praise is worth little if every other card gets it. */
const LEAST_GAIN = 3;

/** A card is hard when the one that a careful amateur would play is a costly mistake. */
export function praiseFor(opinion: Opinion, card: Card): Explanation | undefined {
  if (!opinion.equals.includes(card)) return undefined;
  const obvious = weighCard(opinion, carefulCard(opinion.view));
  return obvious.verdict === 'mistake' && obvious.fairLoss >= LEAST_GAIN
    ? explain(opinion, obvious, card)
    : undefined;
}
