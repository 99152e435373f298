// What each pair owes and has paid, in cents. Tento only keeps the accounts.
import { sum, times } from '../../core/lists.ts';
import type { Entrant, Fees, Money, Tournament } from './model.ts';

export interface Account {
  readonly entry: number;
  readonly fines: number;
  readonly paid: number;
  /** Negative if the pair has paid too much. */
  readonly due: number;
}

/** Places in `fees.prices`: the pair's, or each player's. A price that has been removed gives way to the first. */
export function pricesOf({ per, prices }: Fees, entrant: Entrant): number[] {
  return times(per === 'pair' ? 1 : 2, (payer) => entrant.prices?.[payer] ?? 0).map((price) =>
    price < prices.length ? price : 0,
  );
}

/** By the pair's number. */
export function accountsOf({ pairs, fees, money }: Tournament): Account[] {
  return pairs.map((entrant, pair) => {
    const total = (kind: Money['kind']): number =>
      sum(money.flatMap((line) => (line.pair === pair && line.kind === kind ? [line.cents] : [])));
    const entry = sum(pricesOf(fees, entrant).map((price) => fees.prices[price]?.cents ?? 0));
    const [fines, paid] = [total('fine'), total('payment')];
    return { entry, fines, paid, due: entry + fines - paid };
  });
}

/** One pair's credit pays no other's debt, so the two are added up apart. */
export function balanceOf(accounts: readonly Account[]): { paid: number; due: number; overpaid: number } {
  return {
    paid: sum(accounts.map(({ paid }) => paid)),
    due: sum(accounts.map(({ due }) => Math.max(0, due))),
    overpaid: sum(accounts.map(({ due }) => Math.max(0, -due))),
  };
}
