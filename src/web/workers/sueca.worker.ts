import { expose } from 'comlink';
import { seededRandom } from '../../core/random.ts';
import { findPuzzle, type Puzzle } from '../../training/drills/puzzle.ts';
import { chooseCard } from '../../games/sueca/bots/choose.ts';
import type { Deal } from '../../games/sueca/rules/deal.ts';
import { solveCards } from '../../games/sueca/engine/solver.ts';
import { hintFor } from '../../games/sueca/coach/hint.ts';
import { reviewDeal } from '../../games/sueca/coach/review.ts';
import type { CardReview } from '../../games/sueca/coach/verdict.ts';

const engine = {
  chooseCard,
  hintFor,
  solveCards,
  findPuzzle: (level: number, seed: string): Puzzle => findPuzzle(level, seededRandom(seed)),
  review(deal: Deal, onCard: (review: CardReview) => void): void {
    for (const review of reviewDeal(deal)) onCard(review);
  },
  reviewLastCard(deal: Deal): CardReview | undefined {
    const [review] = reviewDeal(deal);
    return review;
  },
};

export type SuecaEngine = typeof engine;
expose(engine);
