// What differs between two JSON values, as a tree. JSON Patch would spell out a path for every figure, and a merge
// patch would send a whole list for one of its rows.

/** `[value]` replaces, `[]` removes, and an object patches the fields or items that it names. */
export type Patch = readonly [unknown?] | { readonly [key: string]: Patch };

function isTree(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null;
}

function lengthOf(value: unknown): number | undefined {
  return Array.isArray(value) ? value.length : undefined;
}

/** Undefined if nothing differs. */
export function patchOf(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (after === undefined) return [];
  if (!isTree(before) || !isTree(after) || lengthOf(before) !== lengthOf(after)) return [after];
  let patch: Record<string, Patch> | undefined;
  for (const key of Object.keys({ ...before, ...after })) {
    const own = patchOf(before[key], after[key]);
    if (own) (patch ??= {})[key] = own;
  }
  return patch;
}

/** Whatever a patch leaves alone stays the same object. One that does not fit gives a value that no schema passes. */
export function patched(value: unknown, patch: unknown): unknown {
  if (patch === undefined) return value;
  if (Array.isArray(patch)) return patch[0];
  if (!isTree(patch) || !isTree(value)) return undefined;
  if (Array.isArray(value)) return value.map((item, index) => patched(item, patch[index]));
  const fields = Object.keys({ ...value, ...patch }).map((key) => [key, patched(value[key], patch[key])]);
  return Object.fromEntries(fields.filter(([, field]) => field !== undefined));
}
