// Teaches the solver to try first the card that settles its question in the fewest nodes. At choices drawn from
// real searches, it measures what each card would have cost.
import { bit, lowest, sizeOf } from '../../src/games/sueca/engine/kernel/cards';
import { loadHands } from '../../src/games/sueca/engine/kernel/hands';
import { clearMemo, resizeMemo } from '../../src/games/sueca/engine/kernel/memo';
import {
  DRAWN_PER_CARD,
  DRAWN_WEIGHTS,
  mostPromising,
  ORDERING_SIZE,
  rateMoves,
} from '../../src/games/sueca/engine/kernel/ordering';
import { nodeCount, searchCard, stakeOf } from '../../src/games/sueca/engine/kernel/search';
import { Table } from '../../src/games/sueca/engine/kernel/table';
import { Choice, drawChoices } from './choices';

export const ORDERING_GRADIENT = memory.data(ORDERING_SIZE * 4, 16);
const PROMISES = memory.data(64 * 4, 16);
/** Keeps a little chance on every card, or one that fell out of favour would never be heard of again. */
const TEMPERATURE: f32 = 0.05;

const costs = new StaticArray<f32>(64);
let regret: f32 = 0;
let choices: f32 = 0;

/** Searches every move from an empty table, and returns those that succeed. */
function measureMoves(table: Table, need: i32): u64 {
  let good: u64 = 0;
  resizeMemo(sizeOf(table.hand(table.seat)) + 2);
  for (let rest = table.moves(); rest !== 0; rest &= rest - 1) {
    const card = lowest(rest);
    clearMemo();
    const before = nodeCount();
    if (searchCard(table.seat, table.trick, card, stakeOf(table), need) >= need) good |= bit(card);
    costs[card] = f32(nodeCount() - before);
  }
  return good;
}

function promiseOf(card: i32): f32 {
  return load<f32>(card << 2, PROMISES);
}

function learnChoice(moves: u64, good: u64): void {
  const favourite = mostPromising(moves, PROMISES);
  const fallback = costs[mostPromising(good, PROMISES)];
  let cheapest = fallback;
  for (let rest = good; rest !== 0; rest &= rest - 1) cheapest = min(cheapest, costs[lowest(rest)]);
  let total: f32 = 0;
  let expected: f32 = 0;
  for (let rest = moves; rest !== 0; rest &= rest - 1) {
    const card = lowest(rest);
    const odds = Mathf.exp(promiseOf(card) - promiseOf(favourite));
    // A card that fails is paid for on top of the one that then succeeds.
    costs[card] = Mathf.log((costs[card] + ((good & bit(card)) !== 0 ? 0 : fallback) + 10) / (cheapest + 10));
    if (card === favourite) regret += costs[card];
    costs[card] += TEMPERATURE * promiseOf(card);
    total += odds;
    expected += odds * costs[card];
  }
  choices++;
  for (let rest = moves; rest !== 0; rest &= rest - 1) {
    const card = lowest(rest);
    const slope =
      (Mathf.exp(promiseOf(card) - promiseOf(favourite)) / total) * (expected / total - costs[card]);
    for (let group = 0; group < DRAWN_PER_CARD; group++) {
      const weight = load<i32>((card * DRAWN_PER_CARD + group) << 2, DRAWN_WEIGHTS);
      if (weight >= 0)
        store<f32>(weight << 2, load<f32>(weight << 2, ORDERING_GRADIENT) + slope, ORDERING_GRADIENT);
    }
  }
}

function study(choice: Choice): void {
  const table = choice.table;
  loadHands(table);
  const good = measureMoves(table, choice.need);
  memory.fill(DRAWN_WEIGHTS, 255, 64 * DRAWN_PER_CARD * 4);
  rateMoves(table.seat, table.trick, table.moves(), stakeOf(table), choice.need, PROMISES);
  learnChoice(table.moves(), good);
}

/** Fills `ORDERING_GRADIENT`, and returns the mean logarithm of the favourite's cost over the cheapest. */
export function learnOrdering(deals: i32): f32 {
  memory.fill(ORDERING_GRADIENT, 0, ORDERING_SIZE * 4);
  regret = choices = 0;
  for (let deal = 0; deal < deals; deal++) drawChoices(study);
  return regret / max<f32>(choices, 1);
}
