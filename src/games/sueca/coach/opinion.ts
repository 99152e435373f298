// The judge's choice of card. The hint, the guide, the review and the puzzles all start from it.
import { at } from '../../../core/lists.ts';
import { seededRandom, type Random } from '../../../core/random.ts';
import { frontRunner, holdContest } from '../engine/contest.ts';
import { loadView } from '../engine/imagine.ts';
import { formatRequest } from '../formats/protocol.ts';
import { TOTAL_POINTS, type Card } from '../rules/cards.ts';
import { pairOf } from '../rules/seats.ts';
import type { View } from '../rules/view.ts';

/** Picks the imagined layouts. The same view and seed always get the same answer. */
export type Seed = number | bigint | string;

export interface Opinion {
  readonly view: View;
  readonly seed: Seed;
  readonly best: Card;
  /** The cards that come to the same as `best` in every layout, and `best` itself. */
  readonly equals: readonly Card[];
  /** The most tempting of the other cards, if there is one. */
  readonly rival: Card | undefined;
}

/** Each step of the judge draws by itself, so that asking one more question changes no other answer. */
export function drawsFor(step: string, view: View, seed: Seed): Random {
  return seededRandom(`${step} ${seed} ${formatRequest(view)}`);
}

/** Takes a view, not a deal, so the unseen cards cannot sway it. */
export function opinionOf(view: View, seed: Seed = 0): Opinion {
  const moves = loadView(view);
  const best =
    moves.length === 1
      ? at(moves, 0)
      : frontRunner(
          holdContest(view, moves, {
            random: drawsFor('opinion', view, seed),
            payoff: ({ points }) => (pairOf(view.seat) === 0 ? points : TOTAL_POINTS - points),
            effort: 0.6,
          }),
        ).move;
  const rival = moves.find((move) => move !== best)?.cards[0];
  return { view, seed, best: at(best.cards, 0), equals: best.cards, rival };
}
