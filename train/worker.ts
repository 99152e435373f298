import { workerData } from 'node:worker_threads';
import { gradientOf, setWeights, startTrainer, type Method, type NetworkName } from './networks.ts';

export interface Batch {
  readonly method: Method;
  /** The weights are as they are stored, so that what is trained is what will play. */
  readonly networks: readonly { readonly name: NetworkName; readonly weights: Uint8Array }[];
  readonly seed: readonly [number, number];
  readonly deals: number;
  /** From 0 at the first step to 1 after the last. */
  readonly progress: number;
}

export interface Lesson {
  /** One for each network. */
  readonly gradients: readonly Float32Array[];
  readonly score: number;
}

// The pool puts its own data first.
const [, binary] = workerData as [unknown, Uint8Array];
const trainer = startTrainer(binary);

export default function learn({ method, networks, seed, deals, progress }: Batch): Lesson {
  for (const { name, weights } of networks) setWeights(trainer, name, weights);
  trainer.seedRandom(...seed);
  const score = trainer[method](deals, progress);
  return { gradients: networks.map(({ name }) => gradientOf(trainer, name)), score };
}
