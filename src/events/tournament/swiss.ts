import { at, sum } from '../../core/lists.ts';
import { seededRandom } from '../../core/random.ts';
import { cheapestMatching, couplesAmong, without, type Couple } from './matching.ts';
import type { Fixture } from './model.ts';
import type { Standing } from './standings.ts';

// Each cost outweighs all the lesser ones of a whole round together.
const REPEAT_COST = 2e13;
const BYE_COST = 1e11;
const HALF_WIN_COST = 1e4;

/** How far a round looks ahead, and how hard: dead ends lie only among the last few opponents. */
const MOST_ROUNDS_AHEAD = 6;
const TRIES_A_ROUND = 6;
const MOST_TRIES = 60;
const MOST_ALTERNATIVES = 8;

/** Some `count` full rounds out of the couples given, none of them twice, if a short search finds any. */
function roundsOutOf(open: readonly Couple[], size: number, count: number): Couple[][] | undefined {
  const random = seededRandom(count);
  let tries = MOST_TRIES;
  function search(left: readonly Couple[], rounds: number): Couple[][] | undefined {
    if (rounds === 0) return [];
    for (let attempt = 0; attempt < TRIES_A_ROUND && tries-- > 0; attempt++) {
      const round = cheapestMatching(left, () => random.between(0, size));
      if (2 * round.length < size) return undefined;
      const later = search(without(left, round), rounds - 1);
      if (later !== undefined) return [round, ...later];
    }
    return undefined;
  }
  return search(open, count);
}

/** A field in which everyone has yet to meet half of it can always be paired (Dirac's theorem). */
function isRoomy(open: readonly Couple[], size: number, rounds: number): boolean {
  const opponents = Array.from({ length: size }, () => 0);
  for (const place of open.flat()) opponents[place] = at(opponents, place) + 1;
  return Math.min(...opponents) - rounds >= size / 2;
}

/**
 * One round for the pairs given, best first, as a matching of least cost: no repeat that can be avoided, the bye
 * to the lowest pair that has had none, equal wins, then neighbours in the table. If that round would force a repeat
 * in the `roundsAfter` it, the cheapest one found that does not is taken instead.
 */
export function swissFixtures(
  standings: readonly Standing[],
  earlier: readonly Fixture[],
  roundsAfter: number,
): Fixture[] {
  const field = [...standings.map(({ pair }) => pair), ...(standings.length % 2 === 1 ? [null] : [])];
  const halfWins = standings.map(({ won, drawn }) => 2 * won + drawn);
  const met = new Set(earlier.flatMap(({ a, b }) => [`${a} ${b}`, `${b} ${a}`]));
  const isRepeat = ([upper, lower]: Couple): boolean => met.has(`${field[upper]} ${field[lower]}`);

  function costOf(couple: Couple): number {
    const [upper, lower] = couple;
    const between = lower - upper - 1;
    const gap =
      field[lower] === null
        ? between * BYE_COST
        : (at(halfWins, upper) - at(halfWins, lower)) ** 2 * HALF_WIN_COST + between;
    return Number(isRepeat(couple)) * REPEAT_COST + gap;
  }

  const all = couplesAmong([...field.keys()]);
  const open = all.filter((couple) => !isRepeat(couple));
  const ahead = Math.min(roundsAfter, MOST_ROUNDS_AHEAD);
  const best = cheapestMatching(all, costOf);
  const leavesAWay = (round: readonly Couple[]): boolean =>
    2 * round.length === field.length && roundsOutOf(without(open, round), field.length, ahead) !== undefined;

  function nextBest(): Couple[] | undefined {
    const sure = roundsOutOf(open, field.length, ahead + 1);
    if (sure === undefined) return undefined;
    const near = best
      .slice(-MOST_ALTERNATIVES)
      .map((couple) => cheapestMatching(without(open, [couple]), costOf));
    return [...near, ...sure]
      .toSorted((one, other) => sum(one.map(costOf)) - sum(other.map(costOf)))
      .find((round) => sure.includes(round) || leavesAWay(round));
  }

  const isFine = best.some(isRepeat) || isRoomy(open, field.length, ahead) || leavesAWay(best);
  const round = isFine ? best : (nextBest() ?? best);
  return round.map(([upper, lower]) => ({ a: field[upper] ?? null, b: field[lower] ?? null }));
}
