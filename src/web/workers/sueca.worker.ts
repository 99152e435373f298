import { expose } from 'comlink';
import { seededRandom } from '../../core/random.ts';
import { findPuzzle, type Puzzle } from '../../training/drills/puzzle.ts';
import { costOf } from '../../training/skill/cost.ts';
import { chooseCard } from '../../games/sueca/bots/choose.ts';
import { botsRepeat } from '../../games/sueca/bots/repeats.ts';
import type { Deal } from '../../games/sueca/rules/deal.ts';
import type { Stakes } from '../../games/sueca/rules/view.ts';
import { solveCards } from '../../games/sueca/engine/solver.ts';
import { answerFor } from '../../games/sueca/coach/answer.ts';
import { chancesOf } from '../../games/sueca/coach/chances.ts';
import { hintFor } from '../../games/sueca/coach/hint.ts';
import { judgeCard, swingsOf } from '../../games/sueca/coach/review.ts';
import type { Judgement, Swing } from '../../games/sueca/coach/verdict.ts';

const engine = {
  chooseCard,
  botsRepeat,
  hintFor,
  answerFor,
  chancesOf,
  solveCards,
  costOf,
  findPuzzle: (level: number, seed: string): Puzzle => findPuzzle(level, seededRandom(seed)),
  /** The fair verdicts come first, since the exact values of a hard deal can take a minute. */
  review(
    deal: Deal,
    toJudge: readonly number[],
    onJudged: (judgement: Judgement) => void,
    onSolved: (index: number, swing: Swing) => void,
    stakes?: Stakes,
  ): void {
    for (const index of toJudge) onJudged(judgeCard(deal, index, stakes));
    for (const [index, swing] of swingsOf(deal)) onSolved(index, swing);
  },
  reviewLastCard: (deal: Deal, stakes?: Stakes): Judgement => judgeCard(deal, deal.play.length - 1, stakes),
};

export type SuecaEngine = typeof engine;
expose(engine);
