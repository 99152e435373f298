/** Whether `later` has all that `earlier` has: the same fields and perhaps more, the same lists and perhaps longer. */
export function holdsAll(later: unknown, earlier: unknown): boolean {
  if (earlier === undefined || earlier === later) return true;
  if (typeof earlier !== 'object' || typeof later !== 'object' || earlier === null || later === null)
    return false;
  return Object.entries(earlier).every(([key, value]) => holdsAll(Reflect.get(later, key), value));
}

export function isSame(one: unknown, other: unknown): boolean {
  return holdsAll(one, other) && holdsAll(other, one);
}
