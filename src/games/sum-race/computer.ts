// An opponent that adds as people do, one number at a time, and so errs more over long, quick or hard sums.
import { pick } from '../../core/draws.ts';
import type { Random } from '../../core/random.ts';

export const SKILLS = ['easy', 'medium', 'hard'] as const;
/** How seldom the computer slips. */
export type Skill = (typeof SKILLS)[number];

/** Slips in 10,000 additions of one digit, without a carry, at one number a second. */
const SLIPS: Readonly<Record<Skill, number>> = { easy: 220, medium: 80, hard: 20 };

function carries(total: number, number: number): boolean {
  return (total % 10) + (number % 10) >= 10;
}

function slipsIn(total: number, number: number, skill: Skill, interval: number): number {
  const haste = Math.max(0.5, 1000 / interval);
  return SLIPS[skill] * haste * (carries(total, number) ? 2 : 1) * (number > 10 ? 2 : 1);
}

/** What goes into the total in place of the number: it is missed, miscounted by one, or loses its carry. */
function slip(total: number, number: number, random: Random): number {
  return pick(random, [0, number - 1, number + 1, ...(carries(total, number) ? [number - 10] : [])]);
}

/** The computer's answer to numbers shown for `interval` milliseconds each. */
export function computerAnswer(
  numbers: readonly number[],
  skill: Skill,
  random: Random,
  interval = 1000,
): number {
  if (!SKILLS.includes(skill)) throw new RangeError(`skill must be easy, medium or hard, not ${skill}`);
  return numbers.reduce((total, number) => {
    const slips = random.between(1, 10_000) <= slipsIn(total, number, skill, interval);
    return total + (slips ? slip(total, number, random) : number);
  }, 0);
}
