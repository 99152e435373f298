// Whether a card was a mistake, beside the one that the judge would have played.
import { at } from '../../../core/lists.ts';
import { holdContest, leadOver } from '../engine/contest.ts';
import { loadView } from '../engine/imagine.ts';
import { TOTAL_POINTS, type Card } from '../rules/cards.ts';
import { pairOf } from '../rules/seats.ts';
import { drawsFor, type Opinion } from './opinion.ts';
import { isMistake, type Weighing } from './verdict.ts';

const Z_95 = 1.96;

function hundredths(value: number): number {
  return Math.round(100 * value) / 100;
}

export function weighCard({ view, seed, best, equals }: Opinion, card: Card): Weighing {
  if (equals.includes(card)) return { card, fairLoss: 0, fairError: 0, best, verdict: 'fine' };
  const moves = loadView(view);
  const pair = [card, best].flatMap((wanted) => moves.filter(({ cards }) => cards.includes(wanted)));
  const { entrants, layouts } = holdContest(view, pair, {
    random: drawsFor('duel', view, seed),
    payoff: ({ points }) => (pairOf(view.seat) === 0 ? points : TOTAL_POINTS - points),
    effort: 0.4,
    kept: at(pair, 0),
  });
  const { mean, standardError } = leadOver(at(entrants, entrants.length - 1), at(entrants, 0), layouts);
  const loss = { fairLoss: hundredths(Math.max(0, mean)), fairError: hundredths(Z_95 * standardError), best };
  return { card, ...loss, verdict: isMistake(loss) ? 'mistake' : 'fine' };
}
