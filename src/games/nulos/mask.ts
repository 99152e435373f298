import { requireWhole } from '../../core/checks.ts';

export const MASK_BITS = 32;

/** An unsigned number whose bit i, counted from the right, is 1 exactly when `s[i]` is not zero. */
export function nulos(s: ArrayLike<number | bigint>, n: number = s.length): number {
  requireWhole('n', n, { min: 0, max: Math.min(MASK_BITS, s.length) });
  let mask = 0;
  for (let bit = 0; bit < n; bit++) {
    if (s[bit] !== 0 && s[bit] !== 0n) mask |= 1 << bit;
  }
  return mask >>> 0;
}
