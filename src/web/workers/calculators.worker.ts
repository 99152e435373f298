import { expose } from 'comlink';
import { ok, type Result } from '../../core/result.ts';
import { chipSet, type Change, type ChipSetProblem } from '../../games/chips/index.ts';
import { voyageOdds } from '../../games/despoir/index.ts';

const calculators = {
  voyageOdds,
  change(
    chips: readonly number[],
    amount: number,
  ): Result<{ values: readonly number[]; change: Change | null }, ChipSetProblem> {
    const set = chipSet(chips);
    return set.ok ? ok({ values: set.value.values, change: set.value.change(amount) }) : set;
  },
};

export type Calculators = typeof calculators;
expose(calculators);
