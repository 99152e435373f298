// Starts the WebAssembly kernel. `kernel/index.ts` documents each function.
import { RANK_POINTS, RANKS } from '../rules/cards.ts';
import type { Team } from './team.ts';

interface Constant {
  readonly value: number;
}

export interface Kernel {
  readonly memory: { readonly buffer: ArrayBuffer };
  readonly MAX_LAYOUTS: Constant;
  readonly POLICY_SIZE: Constant;
  readonly POLICY_FACTS_SIZE: Constant;
  readonly POLICY_WEIGHTS: Constant;
  readonly ORDERING_SIZE: Constant;
  readonly ORDERING_WEIGHTS: Constant;
  setRankPoints(rank: number, points: number): void;
  measureDrifts(): void;
  seedRandom(high: number, low: number): void;
  begin(leader: number, shown: number): void;
  give(seat: number, card: number): void;
  play(card: number): void;
  clearMemo(): void;
  resizeMemo(bits: number): void;
  setTeamwork(degree: 0 | 1 | 2): void;
  nodeCount(): number;
  solveCurrent(guess: number, firstStep: number): number;
  prepareLayouts(): number;
  representative(card: number): number;
  liking(card: number): number;
  beginReading(ofPeople: boolean): void;
  readingWork(): number;
  imaginePartner(index: number): number;
  imagineOpponents(index: number, parent: number): number;
  imagineBlindly(index: number): void;
  holdsInLayout(index: number, seat: number, card: number): 0 | 1;
  playOutLayout(index: number, card: number, exactFrom: number): number;
  traceLayout(index: number, card: number, exactFrom: number): void;
  tracedCard(place: number): number;
}

// The platform's own types for this come only with the DOM's, which rules must not see.
declare const WebAssembly: {
  Module: new (binary: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Kernel };
};

/** What `kernel/host.ts` declares. */
export interface Host extends Team {
  reportProgress(low: number, high: number): void;
}

/** For a kernel that nobody watches or helps. */
export const NOBODY: Host = {
  reportProgress: () => {},
  recallShared: () => 0,
  rememberShared: () => {},
  claimMove: () => true,
  releaseMove: () => {},
};

export function instantiate(binary: Uint8Array, host: Host = NOBODY): Kernel {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(binary), { host });
  RANKS.toReversed().forEach((rank, index) => exports.setRankPoints(index, RANK_POINTS[rank]));
  exports.measureDrifts();
  return exports;
}

export type WeightsName = 'POLICY' | 'ORDERING';

/** Weights are stored as little-endian 16-bit multiples of this, which is also how the kernel keeps the policy. */
const WEIGHT_STEP = 1 / 1024;

function parseWeights(bytes: Uint8Array): Float32Array {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return new Float32Array(bytes.length / 2).map((_, index) => view.getInt16(2 * index, true) * WEIGHT_STEP);
}

export function loadWeights(kernel: Kernel, name: WeightsName, bytes: Uint8Array): void {
  const [address, size] = [kernel[`${name}_WEIGHTS`].value, kernel[`${name}_SIZE`].value];
  if (bytes.length !== 2 * size) throw new RangeError(`the ${name} weights are for another kernel`);
  if (name === 'POLICY') new Uint8Array(kernel.memory.buffer).set(bytes, address);
  else new Float32Array(kernel.memory.buffer, address, size).set(parseWeights(bytes));
}

export function formatWeights(weights: Float32Array): Uint8Array {
  const view = new DataView(new ArrayBuffer(2 * weights.length));
  for (let index = 0; index < weights.length; index++) {
    const steps = Math.floor((weights[index] ?? 0) / WEIGHT_STEP + 0.5);
    view.setInt16(2 * index, Math.max(-32_767, Math.min(32_767, steps)), true);
  }
  return new Uint8Array(view.buffer);
}
