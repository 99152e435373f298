// The memory through which threads solve a position together. `kernel/team.ts` says how they use it.

/** A lock, a key of four words, a word of padding, and a finding, which is a double. */
const ENTRY_WORDS = 8;
const FINDING = 6;
const ENTRY_BITS = 18;
const SHELVES = 3;
const MARK_BITS = 14;
const MARKS = (SHELVES * ENTRY_WORDS) << ENTRY_BITS;

export interface Team {
  recallShared(shelf: number, a0: number, a1: number, b0: number, b1: number): number;
  rememberShared(shelf: number, a0: number, a1: number, b0: number, b1: number, finding: number): void;
  claimMove(mark: number): boolean;
  releaseMove(mark: number): void;
}

/** Keys are whole shapes, so one of these serves any number of deals, at once or in turn. */
export function createTeamMemory(): SharedArrayBuffer {
  return new SharedArrayBuffer(4 * (MARKS + (1 << MARK_BITS)));
}

function entryOf(shelf: number, a0: number, a1: number, b0: number, b1: number): number {
  const mix = (mixed: number, word: number): number => Math.imul(mixed ^ (mixed >>> 15) ^ word, 0x9e37_79b1);
  const place = mix(mix(mix(mix(mix(0, a0), a1), b0), b1), 0) >>> (32 - ENTRY_BITS);
  return ((shelf << ENTRY_BITS) + place) * ENTRY_WORDS;
}

function slotOf(mark: number): number {
  return MARKS + (mark >>> (32 - MARK_BITS));
}

export function joinTeam(memory: SharedArrayBuffer): Team {
  const words = new Int32Array(memory);
  const doubles = new Float64Array(memory);
  // Nobody waits for a lock: a finding that is missed, or not kept, costs only time.
  const lock = (entry: number): boolean => Atomics.exchange(words, entry, 1) === 0;
  return {
    recallShared(shelf, a0, a1, b0, b1) {
      const entry = entryOf(shelf, a0, a1, b0, b1);
      if (words[entry + 1] !== a0 || !lock(entry)) return 0;
      const isHit =
        words[entry + 1] === a0 &&
        words[entry + 2] === a1 &&
        words[entry + 3] === b0 &&
        words[entry + 4] === b1;
      const finding = isHit ? (doubles[(entry + FINDING) / 2] ?? 0) : 0;
      Atomics.store(words, entry, 0);
      return finding;
    },
    rememberShared(shelf, a0, a1, b0, b1, finding) {
      const entry = entryOf(shelf, a0, a1, b0, b1);
      if (!lock(entry)) return;
      words[entry + 1] = a0;
      words[entry + 2] = a1;
      words[entry + 3] = b0;
      words[entry + 4] = b1;
      doubles[(entry + FINDING) / 2] = finding;
      Atomics.store(words, entry, 0);
    },
    claimMove: (mark) => Atomics.exchange(words, slotOf(mark), mark) !== mark,
    releaseMove: (mark) => void Atomics.compareExchange(words, slotOf(mark), mark, 0),
  };
}
