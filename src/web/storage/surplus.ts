// What localStorage can do without. What is in use stays, so that a tab of a Tento with no archive plays on.
import { parseEnvelope } from './envelope.ts';
import type { Text } from './local.ts';

const KEPT_OF_A_KIND = 10;

/** Sorts by age. An id begins with its time, but a room's is its code. */
function ageOf(name: string, text: string): string {
  return name.startsWith('room:') ? (/"joined":(\d+)/.exec(text)?.[1] ?? '') : name;
}

/** The deletions, and all but the newest of each shelf and the match in progress. */
export function surplus(texts: ReadonlyMap<string, Text>): string[] {
  const current = `match:${String(parseEnvelope(texts.get('current-match') ?? '')?.data)}`;
  const spare: string[] = [];
  const shelves = new Map<string, { name: string; age: string }[]>();
  for (const [name, text] of texts) {
    const [kind = '', id] = name.split(':');
    if (text === null) spare.push(name);
    else if (id !== undefined && name !== current) {
      const shelf = shelves.get(kind) ?? [];
      shelf.push({ name, age: ageOf(name, text) });
      shelves.set(kind, shelf);
    }
  }
  const older = [...shelves.values()].flatMap((shelf) =>
    shelf.toSorted((a, b) => (a.age < b.age ? 1 : -1)).slice(KEPT_OF_A_KIND),
  );
  return [...spare, ...older.map(({ name }) => name)];
}
