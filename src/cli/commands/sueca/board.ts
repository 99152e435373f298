// News of the lines being solved, in shared memory, since a searching thread reads no messages.

/** Lines take the places in turn. News that is overwritten costs a thread some time, and nothing else. */
const PLACES = 4096;

export type News = 'helped' | 'solved';

export function createBoard(): Int32Array {
  return new Int32Array(new SharedArrayBuffer(4 * PLACES));
}

function codeOf(line: number, news: News): number {
  return (news === 'solved' ? -line : line) | 0;
}

export function post(board: Int32Array, line: number, news: News): void {
  Atomics.store(board, line % PLACES, codeOf(line, news));
}

export function isPosted(board: Int32Array, line: number, news: News): boolean {
  return Atomics.load(board, line % PLACES) === codeOf(line, news);
}
