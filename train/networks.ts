// Reaches the weights and gradients inside the training build of the kernel.
import { instantiate, loadWeights, type Kernel } from '../src/games/sueca/engine/instance.ts';

/** The critic only helps to train the policy, and is not shipped. */
export type NetworkName = 'POLICY' | 'CRITIC' | 'ORDERING';
export type Method = 'learnPolicy' | 'learnOrdering';

type Address = `${NetworkName}_GRADIENT` | 'CRITIC_WEIGHTS' | 'CRITIC_SIZE' | 'CRITIC_FACTS_SIZE';

export type Trainer = Kernel &
  Readonly<Record<Address, { readonly value: number }>> &
  Record<Method, (deals: number, progress: number) => number>;

export function startTrainer(binary: Uint8Array): Trainer {
  return instantiate(binary) as Trainer;
}

export function setWeights(trainer: Trainer, name: NetworkName, weights: Uint8Array): void {
  if (name === 'CRITIC') new Uint8Array(trainer.memory.buffer).set(weights, trainer.CRITIC_WEIGHTS.value);
  else loadWeights(trainer, name, weights);
}

export function gradientOf(trainer: Trainer, name: NetworkName): Float32Array {
  const [address, size] = [trainer[`${name}_GRADIENT`].value, trainer[`${name}_SIZE`].value];
  return new Float32Array(trainer.memory.buffer, address, size).slice();
}
