// Shares a real case of chips into equal starting stacks.
import { at, sum, times } from '../../core/lists.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { STARTING_CHIPS } from '../../games/poker/jogador.ts';

export interface Chips {
  /** In a case, 0 for a row that has no value yet. */
  readonly value: number;
  readonly count: number;
}

export interface Stacks {
  readonly smallBlind: number;
  /** One player's chips, smallest first. */
  readonly stack: readonly Chips[];
}

export interface Shortage {
  readonly code: 'small-chips' | 'stack';
  /** Chips that would make the case enough, or at least mend this shortage. */
  readonly missing: Chips;
}

/** In order of preference. */
const FIRST_BLINDS = [10, 20, 25, 50];
/** A stack holds at least this many small blinds in chips that can pay one. */
const SMALL_BLINDS_IN_HAND = 6;
/** A comfortable stack, from its smallest chip up. */
const IDEAL_COUNTS = [10, 8, 5, 3, 1];

/** `each` is what one player could have of each value, smallest first. Undefined if no stack can be made. */
function bestStack(each: readonly Chips[], smallBlind: number): Chips[] | undefined {
  const pays = ({ value }: Chips): boolean => smallBlind % value === 0;
  const ordered = [...each.filter(pays), ...each.filter((chips) => !pays(chips))];
  const lastSmall = ordered.findLastIndex(pays);
  const ladder = each.filter(({ value }) => value >= (ordered[lastSmall]?.value ?? 0) / 2);
  // By worth: the stack so far that strays least from the ideal.
  let best = new Map<number, { cost: number; stack: Chips[] }>([[0, { cost: 0, stack: [] }]]);
  for (const [index, chips] of ordered.entries()) {
    const ideal = IDEAL_COUNTS[ladder.indexOf(chips)] ?? 0;
    const next: typeof best = new Map();
    for (const [worth, { cost, stack }] of best) {
      for (
        let count = 0, total = worth;
        count <= chips.count && total <= STARTING_CHIPS;
        count++, total += chips.value
      ) {
        const candidate = cost + (count - ideal) ** 2;
        const isEnough = index !== lastSmall || total >= SMALL_BLINDS_IN_HAND * smallBlind;
        if (isEnough && candidate < (next.get(total)?.cost ?? Infinity))
          next.set(total, { cost: candidate, stack: [...stack, { value: chips.value, count }] });
      }
    }
    best = next;
  }
  return best
    .get(STARTING_CHIPS)
    ?.stack.filter(({ count }) => count > 0)
    .toSorted((a, b) => a.value - b.value);
}

function smallWorth(each: readonly Chips[], smallBlind: number): number {
  return sum(each.map(({ value, count }) => (smallBlind % value === 0 ? value * count : 0)));
}

function findShortage(
  owned: readonly Chips[],
  each: readonly Chips[],
  players: number,
  blinds: readonly number[],
): Shortage {
  const toBuy = (value: number, more: number): Chips => {
    const have = owned.find((chips) => chips.value === value)?.count ?? 0;
    return { value, count: (Math.floor(have / players) + more) * players - have };
  };
  const [smallBlind] = blinds;
  if (smallBlind === undefined) {
    const blind =
      FIRST_BLINDS.find((first) => each.some(({ value }) => first % value === 0)) ?? at(FIRST_BLINDS, 0);
    const value = each.findLast((chips) => blind % chips.value === 0)?.value ?? blind;
    return {
      code: 'small-chips',
      missing: toBuy(value, Math.ceil((SMALL_BLINDS_IN_HAND * blind - smallWorth(each, blind)) / value)),
    };
  }
  // Every worth that the case can make exactly, and what one value would have to add to it.
  let worths = [0];
  for (const { value, count } of each) {
    const fitting = (worth: number): number => Math.min(count, Math.floor((STARTING_CHIPS - worth) / value));
    worths = [...new Set(worths.flatMap((worth) => times(fitting(worth) + 1, (n) => worth + n * value)))];
  }
  const remedies = each.flatMap((chips, index) => {
    const least = Math.ceil((STARTING_CHIPS - Math.max(...worths)) / chips.value) || 1;
    const more = times(SMALL_BLINDS_IN_HAND, (extra) => least + extra).find((added) =>
      bestStack(each.with(index, { ...chips, count: chips.count + added }), smallBlind),
    );
    return more === undefined ? [] : [toBuy(chips.value, more)];
  });
  return {
    code: 'stack',
    missing:
      remedies.toSorted((a, b) => a.count - b.count)[0] ?? toBuy(smallBlind, STARTING_CHIPS / smallBlind),
  };
}

/** Stacks of exactly 1,500, with enough small chips for the first blinds, or what is short. */
export function shareCase(chipCase: readonly Chips[], players: number): Result<Stacks, Shortage> {
  const values = [...new Set(chipCase.map(({ value }) => value))]
    .filter((value) => value > 0)
    .toSorted((a, b) => a - b);
  const owned = values.map((value) => ({
    value,
    count: sum(chipCase.map((chips) => (chips.value === value ? chips.count : 0))),
  }));
  const each = owned.map(({ value, count }) => ({ value, count: Math.floor(count / players) }));
  const blinds = FIRST_BLINDS.filter((blind) => smallWorth(each, blind) >= SMALL_BLINDS_IN_HAND * blind);
  for (const smallBlind of blinds) {
    const stack = bestStack(each, smallBlind);
    if (stack) return ok({ smallBlind, stack });
  }
  return fail(findShortage(owned, each, players, blinds));
}
