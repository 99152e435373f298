import { MAX_AMOUNT } from '../../core/amount.ts';
import { requireWhole } from '../../core/checks.ts';
import { at, sum, times } from '../../core/lists.ts';
import { MAX_PLAYERS } from './mesa.ts';

/** Whole parts in proportion to whole weights. The largest remainders get what is left, so nothing is lost. */
export function apportion(total: number, weights: readonly number[]): number[] {
  const all = BigInt(sum(weights));
  const exact = weights.map((weight) => BigInt(total) * BigInt(weight));
  const parts = exact.map((share) => Number(share / all));
  const byRemainder = [...exact.keys()].toSorted((a, b) =>
    Number((at(exact, b) % all) - (at(exact, a) % all)),
  );
  const lucky = byRemainder.slice(0, total - sum(parts));
  return parts.map((part, index) => part + Number(lucky.includes(index)));
}

/**
 * Each player's expected prize by Malmuth–Harville: the chance of the best place still open is one's share of the
 * chips still in. It goes over the sets of players already placed, so ten players take a thousand steps.
 */
export function prizeEquity(stacks: readonly number[], prizes: readonly number[]): number[] {
  requireWhole('the number of stacks', stacks.length, { min: Math.max(1, prizes.length), max: MAX_PLAYERS });
  for (const stack of stacks) requireWhole('a stack', stack, { min: 1, max: MAX_AMOUNT });
  const equity = stacks.map(() => 0);
  const chances = times(2 ** stacks.length, (placed) => Number(placed === 0));
  for (const [placed, chance] of chances.entries()) {
    const stillIn = [...stacks.keys()].filter((player) => (placed & (1 << player)) === 0);
    const chips = sum(stillIn.map((player) => at(stacks, player)));
    for (const player of stillIn) {
      const next = (chance * at(stacks, player)) / chips;
      equity[player] = at(equity, player) + next * (prizes[stacks.length - stillIn.length] ?? 0);
      chances[placed | (1 << player)] = at(chances, placed | (1 << player)) + next;
    }
  }
  return equity;
}

/** Prizes in cents, shared by equity, adding up to the cent. */
export function fairSplit(stacks: readonly number[], prizes: readonly number[]): number[] {
  const total = sum(prizes);
  if (total === 0) return stacks.map(() => 0);
  return apportion(
    total,
    prizeEquity(stacks, prizes).map((equity) => Math.round((equity / total) * 1e15)),
  );
}
