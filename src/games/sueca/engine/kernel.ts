// The one kernel of this thread, started on first use, and the translation of cards for it.
import { SUITS, type Suit } from '../../cards/suits.ts';
import { heightOf, suitOf, type Card } from '../rules/cards.ts';
import { KERNEL, ORDERING, POLICY } from './binaries.generated.ts';
import { instantiate, loadWeights, NOBODY, type Host, type Kernel } from './instance.ts';
import type { Team } from './team.ts';

type ProgressListener = (low: number, high: number) => void;

let kernel: Kernel | undefined;
let listener: ProgressListener | undefined;
let team: Team = NOBODY;

const HOST: Host = {
  reportProgress: (low, high) => listener?.(low, high),
  recallShared: (shelf, a0, a1, b0, b1) => team.recallShared(shelf, a0, a1, b0, b1),
  rememberShared: (shelf, a0, a1, b0, b1, finding) => team.rememberShared(shelf, a0, a1, b0, b1, finding),
  claimMove: (mark) => team.claimMove(mark),
  releaseMove: (mark) => team.releaseMove(mark),
};

function decode(base64: string): Uint8Array {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

export function getKernel(): Kernel {
  if (kernel === undefined) {
    kernel = instantiate(decode(KERNEL), HOST);
    loadWeights(kernel, 'POLICY', decode(POLICY));
    loadWeights(kernel, 'ORDERING', decode(ORDERING));
  }
  return kernel;
}

export function withProgress<Value>(onProgress: ProgressListener, search: () => Value): Value {
  listener = onProgress;
  try {
    return search();
  } finally {
    listener = undefined;
  }
}

/** Searches as one of a team. Sharing in full has a cost, so it waits until `search` calls `meet`. */
export function withTeam<Value>(others: Team, search: (meet: () => void) => Value): Value {
  team = others;
  getKernel().setTeamwork(1);
  try {
    return search(() => getKernel().setTeamwork(2));
  } finally {
    getKernel().setTeamwork(0);
    team = NOBODY;
  }
}

/** Suits are renamed so that trumps are the kernel's suit 3. */
export function toKernel(card: Card, trump: Suit): number {
  return (SUITS.indexOf(suitOf(card)) ^ SUITS.indexOf(trump) ^ 3) * 16 + heightOf(card);
}
