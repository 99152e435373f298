// What restoring a backup writes. It only ever adds: nothing on the device is lowered or removed.
import type { Format } from '../../core/versioned.ts';
import { holdsAll } from './containment.ts';
import { parseText } from './envelope.ts';

type Texts = ReadonlyMap<string, string>;
type Reader = Pick<Format<unknown>, 'open'>;

/** `copied` went different ways here and in the backup, so both are kept. `kept` differs, and stays as it is here. */
export type Outcome = 'added' | 'updated' | 'copied' | 'present' | 'kept' | 'unreadable';

export interface RestorePlan {
  readonly writes: Map<string, string>;
  /** By the name in the backup. */
  readonly outcomes: Map<string, Outcome>;
}

/** The copies of `NAME` are `NAME~2`, `NAME~3` and so on. */
const COPY = /~\d+$/;

export function kindOf(name: string): string {
  return name.split(':')[0] ?? '';
}

/** `histories` reads, by kind, the values that grow as they are played; any other is added only if it is missing. */
export function planRestore(ours: Texts, theirs: Texts, histories: ReadonlyMap<string, Reader>): RestorePlan {
  const writes = new Map<string, string>();
  const textOf = (name: string): string | undefined => writes.get(name) ?? ours.get(name);
  const families = new Map<string, string[]>();
  const familyOf = (name: string): string[] => {
    const root = name.replace(COPY, '');
    const family = families.get(root) ?? [];
    families.set(root, family);
    return family;
  };
  for (const name of ours.keys()) familyOf(name).push(name);

  function write(name: string, text: string, outcome: Outcome): Outcome {
    if (textOf(name) === undefined) familyOf(name).push(name);
    writes.set(name, text);
    return outcome;
  }

  function join(name: string, text: string, reader: Reader): Outcome {
    const incoming = parseText(reader, text);
    if (!incoming.ok) return 'unreadable';
    const kin = familyOf(name).flatMap((other) => {
      const read = parseText(reader, textOf(other) ?? '');
      return read.ok ? [{ other, value: read.value }] : [];
    });
    if (kin.some(({ value }) => holdsAll(value, incoming.value))) return 'present';
    const behind = kin.find(({ value }) => holdsAll(incoming.value, value));
    if (behind) return write(behind.other, text, 'updated');
    if (textOf(name) === undefined) return write(name, text, 'added');
    const root = name.replace(COPY, '');
    let number = 2;
    while (textOf(`${root}~${number}`) !== undefined) number++;
    return write(`${root}~${number}`, text, 'copied');
  }

  function restore(name: string, text: string): Outcome {
    const reader = histories.get(kindOf(name));
    if (textOf(name) === text) return 'present';
    if (reader) return join(name, text, reader);
    return ours.has(name) ? 'kept' : write(name, text, 'added');
  }

  return { writes, outcomes: new Map([...theirs].map(([name, text]) => [name, restore(name, text)])) };
}
