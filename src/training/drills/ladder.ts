// Forty grades, modelled on the Japanese flash anzan exam.
import { DEFAULT_FLASH, type FlashSettings } from './flash.ts';
import type { Score } from './score.ts';

export const EXAM = { rounds: 10, pass: 7 } as const;
const KYU = 20;

export interface Grade {
  /** From `20-kyu` to `1-kyu`, then from `1-dan` to `20-dan`. */
  readonly name: string;
  readonly settings: FlashSettings;
}

function step(digits: number, count: number, seconds: number): FlashSettings {
  return { ...DEFAULT_FLASH, digits, count, interval: Math.round((1000 * seconds) / count) };
}

/** Ten digits cannot be added without carrying, and eight would nearly all be ones, so those grades subtract. */
function withoutCarrying(count: number, seconds: number): FlashSettings {
  return { ...step(1, count, seconds), carrying: false, subtraction: count >= 8 };
}

/** Numbers, then seconds for them all. */
type Row = readonly (readonly [number, number])[];

// prettier-ignore
const ROWS = {
  oneDigit: [[3, 5], [3, 5], [5, 7], [8, 10], [10, 12], [12, 15], [15, 15], [20, 15]],
  twoDigits: [[2, 4], [3, 6], [4, 7], [5, 8], [6, 9], [7, 10], [8, 11], [10, 12], [12, 12], [15, 13], [15, 10]],
  threeDigits: [[4, 4], [6, 5], [8, 6], [10, 7], [12, 8], [15, 8]],
} as const satisfies Record<string, Row>;
const TOP_SECONDS = [6, 4.5, 3, 2.8, 2.6, 2.4, 2.2, 2, 1.9, 1.8, 1.7, 1.6, 1.5];

const STEPS: readonly FlashSettings[] = [
  ...ROWS.oneDigit.map(([count, seconds]) => withoutCarrying(count, seconds)),
  { ...step(1, 10, 10), unit: 10 },
  { ...step(1, 15, 15), unit: 11 },
  ...ROWS.twoDigits.map(([count, seconds]) => step(2, count, seconds)),
  ...ROWS.threeDigits.map(([count, seconds]) => step(3, count, seconds)),
  ...TOP_SECONDS.map((seconds) => step(3, 15, seconds)),
];

/** Easiest first. */
export const GRADES: readonly Grade[] = STEPS.map((settings, index) => ({
  name: index < KYU ? `${KYU - index}-kyu` : `${index - KYU + 1}-dan`,
  settings,
}));

/** Reads `10-kyu`, `10 kyu` or `10KYU`. */
export function findGrade(text: string): Grade | undefined {
  const name = text
    .trim()
    .toLowerCase()
    .replace(/^(\d+)[- ]?/, '$1-');
  return GRADES.find((grade) => grade.name === name);
}

/** The first of all, after none. */
export function gradeAfter(grade: Grade | undefined): Grade | undefined {
  return GRADES[grade === undefined ? 0 : GRADES.indexOf(grade) + 1];
}

export function passesExam({ answers, right }: Score): boolean {
  return answers === EXAM.rounds && right >= EXAM.pass;
}
