import { workerData } from 'node:worker_threads';
import {
  instantiate,
  loadWeights,
  type Kernel,
  type WeightsName,
} from '../src/games/sueca/engine/instance.ts';

interface TrainingExports {
  readonly POLICY_GRADIENT: { readonly value: number };
  readonly ORDERING_GRADIENT: { readonly value: number };
  learnPolicy(deals: number): number;
  learnOrdering(deals: number): number;
}

export interface Batch {
  readonly name: WeightsName;
  readonly method: 'learnPolicy' | 'learnOrdering';
  /** As they are stored, so that what is trained is what will play. */
  readonly weights: Uint8Array;
  readonly seed: readonly [number, number];
  readonly deals: number;
}

export interface Lesson {
  readonly gradient: Float32Array;
  readonly score: number;
}

// The pool puts its own data first.
const [, [binary, policy]] = workerData as [unknown, [Uint8Array, Uint8Array | undefined]];
const kernel = instantiate(binary) as Kernel & TrainingExports;
if (policy !== undefined) loadWeights(kernel, 'POLICY', policy);

export default function learn({ name, method, weights, seed, deals }: Batch): Lesson {
  loadWeights(kernel, name, weights);
  kernel.seedRandom(...seed);
  const score = kernel[method](deals);
  const gradient = new Float32Array(
    kernel.memory.buffer,
    kernel[`${name}_GRADIENT`].value,
    weights.length / 2,
  );
  return { gradient: gradient.slice(), score };
}
