// The one kernel of this thread, started on first use, and the translation of cards for it.
import { SUITS, type Suit } from '../../../core/suits.ts';
import { heightOf, suitOf, type Card } from '../cards.ts';
import { KERNEL, ORDERING, POLICY } from './binaries.generated.ts';
import { instantiate, parseWeights, weightsIn, type Kernel } from './instance.ts';

type ProgressListener = (low: number, high: number) => void;

let kernel: Kernel | undefined;
let listener: ProgressListener | undefined;

function decode(base64: string): Uint8Array {
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
}

export function getKernel(): Kernel {
  if (kernel === undefined) {
    kernel = instantiate(decode(KERNEL), (low, high) => listener?.(low, high));
    weightsIn(kernel, 'POLICY').set(parseWeights(decode(POLICY)));
    weightsIn(kernel, 'ORDERING').set(parseWeights(decode(ORDERING)));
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

/** Suits are renamed so that trumps are the kernel's suit 3. */
export function toKernel(card: Card, trump: Suit): number {
  return (SUITS.indexOf(suitOf(card)) ^ SUITS.indexOf(trump) ^ 3) * 16 + heightOf(card);
}
