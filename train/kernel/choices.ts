// Draws, from the search of a random ending, some of the choices that it had to make.
import { sizeOf } from '../../src/games/sueca/engine/kernel/cards';
import { handOf, loadHands } from '../../src/games/sueca/engine/kernel/hands';
import { clearMemo, resizeMemo } from '../../src/games/sueca/engine/kernel/memo';
import { mostPromising, rateMoves } from '../../src/games/sueca/engine/kernel/ordering';
import { randomBelow, randomCard } from '../../src/games/sueca/engine/kernel/random';
import { observeChoices, solve, stakeOf } from '../../src/games/sueca/engine/kernel/search';
import { Table } from '../../src/games/sueca/engine/kernel/table';
import { arePartners } from '../../src/games/sueca/engine/kernel/trick';
import { dealRandom } from './deal';

/** By the tricks left, how many choices are drawn. Each further trick makes one about three times as slow to study. */
const QUOTAS: StaticArray<i32> = [0, 0, 0, 0, 14, 12, 7, 3, 1, 0, 0];
const MOST_DRAWN: i32 = 16;
const PROMISES = memory.data(64 * 4, 16);

/** The seat to move can take `need` points. */
export class Choice {
  table: Table = new Table();
  need: i32 = 0;
}

const root = new Table();
const current = new Table();
const seen = new StaticArray<i32>(QUOTAS.length);
const drawn = new StaticArray<Choice>(QUOTAS.length * MOST_DRAWN);
for (let index = 0; index < drawn.length; index++) drawn[index] = new Choice();

/** Reservoir sampling, for each number of tricks. */
function consider(seat: i32, trick: i32, _stake: i32, need: i32): void {
  const tricks = sizeOf(handOf(seat));
  for (let holder = 0; holder < 4; holder++) current.setHand(holder, handOf(holder));
  current.seat = seat;
  current.trick = trick;
  if (sizeOf(current.moves()) === 1) return;
  const count = seen[tricks]++;
  const place = count < QUOTAS[tricks] ? count : randomBelow(count + 1);
  if (place >= QUOTAS[tricks]) return;
  const choice = drawn[tricks * MOST_DRAWN + place];
  choice.table.copy(current);
  choice.need = need;
}

/** The card that the search would try first, for half of the stake. */
function firstTried(table: Table): i32 {
  loadHands(table);
  rateMoves(table.seat, table.trick, table.moves(), stakeOf(table), stakeOf(table) >> 1, PROMISES);
  return mostPromising(table.moves(), PROMISES);
}

export function drawChoices(study: (choice: Choice) => void): void {
  dealRandom(root);
  const size = 7 + randomBelow(2);
  // On the way to an ending in a real search, one pair plays well and the other tries everything.
  const prover = randomBelow(2);
  while (sizeOf(root.held()) > 4 * size)
    root.play(arePartners(root.seat, prover) ? firstTried(root) : randomCard(root.moves()));
  seen.fill(0);
  resizeMemo(size + 3);
  clearMemo();
  observeChoices(consider);
  solve(root, stakeOf(root) >> 1, stakeOf(root));
  observeChoices(() => {});
  for (let tricks = 0; tricks <= size; tricks++)
    for (let place = 0; place < min(seen[tricks], QUOTAS[tricks]); place++)
      study(drawn[tricks * MOST_DRAWN + place]);
}
