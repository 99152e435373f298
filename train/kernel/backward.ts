// The policy run backwards: how the objective changes with each weight.
import { suitOf } from '../../src/games/sueca/engine/kernel/cards';
import {
  CONTEXT,
  CONTEXT_MATRICES,
  LAST_ROW,
  VERDICT,
  FACTS_A_CARD,
  FACTS_A_PART,
  factsOf,
  factsOfCard,
  HIDDEN,
  HIDDEN_WIDTH,
  PART_COUNT,
  PARTS,
  POLICY_SIZE,
  POLICY_WEIGHTS,
  POOL,
  POOL_MATRICES,
  stageVerdict,
} from '../../src/games/sueca/engine/kernel/policy';
import { ROW_BYTES, WIDTH } from '../../src/games/sueca/engine/kernel/vector';
import {
  addSlope,
  addWherePositive,
  backThroughDot,
  backThroughLayer,
  creditFacts,
  gradientOf,
  originOf,
  clearSlope,
  SLOPE_BYTES,
  writeActive,
} from './slopes';

export const POLICY_GRADIENT = memory.data(POLICY_SIZE * 4, 64);

const ACTIVE = memory.data(ROW_BYTES, 64);
const PART_SLOPES = memory.data(PART_COUNT * SLOPE_BYTES, 64);
const POOL_SLOPE = memory.data(SLOPE_BYTES, 64);
const HIDDEN_SLOPE = memory.data(HIDDEN_WIDTH * 4, 64);
const ACTIVE_HIDDEN_SLOPE = memory.data(HIDDEN_WIDTH * 4, 64);
const CONTEXT_SLOPE = memory.data(SLOPE_BYTES, 64);
const VERDICT_SLOPE = memory.data(SLOPE_BYTES, 64);
const CARD_SLOPE = memory.data(SLOPE_BYTES, 64);

const ORIGIN = originOf(POLICY_WEIGHTS, POLICY_GRADIENT);

/** After `weighMoves`: `slope` is how the objective changes with the card's liking. */
export function backThroughCard(card: i32, slope: f32): void {
  const facts = factsOfCard(card);
  const suit = PARTS + suitOf(card) * ROW_BYTES;
  writeActive(ACTIVE, load<usize>(facts, 0), load<usize>(facts, 4), load<usize>(facts, 8), suit, CONTEXT);
  backThroughDot(slope, ACTIVE, VERDICT, CARD_SLOPE, VERDICT_SLOPE);
  creditFacts(ORIGIN, facts, FACTS_A_CARD, CARD_SLOPE);
  addSlope(CONTEXT_SLOPE, CARD_SLOPE);
  addSlope(PART_SLOPES + suitOf(card) * SLOPE_BYTES, CARD_SLOPE);
}

/** After every card's `backThroughCard`. Leaves the slopes clear for the next choice. */
export function backThroughTable(): void {
  addSlope(gradientOf(ORIGIN, stageVerdict), VERDICT_SLOPE);
  addSlope(gradientOf(ORIGIN, LAST_ROW), VERDICT_SLOPE);
  clearSlope(VERDICT_SLOPE, WIDTH);
  addSlope(PART_SLOPES + 4 * SLOPE_BYTES, CONTEXT_SLOPE);
  backThroughLayer(ORIGIN, CONTEXT_SLOPE, WIDTH, HIDDEN, HIDDEN_SLOPE, HIDDEN_WIDTH, CONTEXT_MATRICES);
  addWherePositive(ACTIVE_HIDDEN_SLOPE, HIDDEN_SLOPE, HIDDEN, HIDDEN_WIDTH);
  backThroughLayer(ORIGIN, ACTIVE_HIDDEN_SLOPE, HIDDEN_WIDTH, POOL, POOL_SLOPE, WIDTH, POOL_MATRICES);
  for (let part = 0; part < PART_COUNT; part++) {
    const slope = PART_SLOPES + part * SLOPE_BYTES;
    addWherePositive(slope, POOL_SLOPE, PARTS + part * ROW_BYTES, WIDTH);
    creditFacts(ORIGIN, factsOf(part), FACTS_A_PART, slope);
    clearSlope(slope, WIDTH);
  }
  clearSlope(HIDDEN_SLOPE, HIDDEN_WIDTH);
  clearSlope(POOL_SLOPE, WIDTH);
}
