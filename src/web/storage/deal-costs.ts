// What the background review has found, so that no deal is judged twice. It can all be worked out again.
import * as v from 'valibot';
import { versioned } from '../../core/versioned.ts';
import { ENGINE_VERSION } from '../../games/sueca/bots/levels.ts';
import { THEMES } from '../../games/sueca/coach/themes.ts';
import type { DealCost } from '../../training/skill/skill.ts';
import { Stored } from './stored.ts';

/** Enough for every deal that counts, of several profiles. */
const MOST_KEPT = 600;

const costSchema = v.object({
  key: v.string(),
  loss: v.number(),
  mistakes: v.array(v.object({ index: v.number(), theme: v.picklist(THEMES), loss: v.number() })),
});

interface Costs {
  /** Another engine would judge otherwise, so its figures are not mixed with these. */
  readonly engine: number;
  /** In the order in which they were judged. */
  readonly deals: readonly (DealCost & { readonly key: string })[];
}

const costs = new Stored<Costs>(
  versioned<Costs>({
    name: 'deal-costs',
    schema: v.object({ engine: v.number(), deals: v.array(costSchema) }),
  }),
  () => ({ engine: ENGINE_VERSION, deals: [] }),
);

function current(): Costs['deals'] {
  return costs.value.engine === ENGINE_VERSION ? costs.value.deals : [];
}

/** By each deal's key. */
export function knownCosts(): ReadonlyMap<string, DealCost> {
  return new Map(current().map((cost) => [cost.key, cost]));
}

/** Where room is short, the oldest go, but none of those `inUse`. */
export function keepCost(key: string, cost: DealCost, inUse: ReadonlySet<string>): void {
  const deals = [...current().filter((other) => other.key !== key), { key, ...cost }];
  const spare = deals
    .filter((other) => !inUse.has(other.key))
    .slice(0, Math.max(0, deals.length - MOST_KEPT));
  costs.value = { engine: ENGINE_VERSION, deals: deals.filter((other) => !spare.includes(other)) };
}
