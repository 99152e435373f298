// Starts the WebAssembly kernel. `kernel/index.ts` documents each function.
import { RANK_POINTS, RANKS } from '../cards.ts';

interface Constant {
  readonly value: number;
}

export interface Kernel {
  readonly memory: { readonly buffer: ArrayBuffer };
  readonly MAX_LAYOUTS: Constant;
  readonly POLICY_SIZE: Constant;
  readonly POLICY_WEIGHTS: Constant;
  readonly ORDERING_SIZE: Constant;
  readonly ORDERING_WEIGHTS: Constant;
  setRankPoints(rank: number, points: number): void;
  seedRandom(high: number, low: number): void;
  begin(leader: number, shown: number): void;
  give(seat: number, card: number): void;
  play(card: number): void;
  clearMemo(): void;
  resizeMemo(bits: number): void;
  nodeCount(): number;
  solveCurrent(guess: number, firstStep: number): number;
  prepareLayouts(): number;
  representative(card: number): number;
  liking(card: number): number;
  imagine(index: number, sharpness: number, doubt: number): number;
  playOutLayout(index: number, card: number, exactFrom: number): number;
}

// The platform's own types for this come only with the DOM's, which rules must not see.
declare const WebAssembly: {
  Module: new (binary: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Kernel };
};

export function instantiate(binary: Uint8Array, reportProgress: (low: number, high: number) => void): Kernel {
  const module = new WebAssembly.Module(binary);
  const { exports } = new WebAssembly.Instance(module, { host: { reportProgress } });
  RANKS.toReversed().forEach((rank, index) => exports.setRankPoints(index, RANK_POINTS[rank]));
  return exports;
}

export type WeightsName = 'POLICY' | 'ORDERING';

export function weightsIn(kernel: Kernel, name: WeightsName): Float32Array {
  return new Float32Array(
    kernel.memory.buffer,
    kernel[`${name}_WEIGHTS`].value,
    kernel[`${name}_SIZE`].value,
  );
}

/** Weights are stored as little-endian 16-bit multiples of this. */
const WEIGHT_STEP = 1 / 1024;

export function parseWeights(bytes: Uint8Array): Float32Array {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return new Float32Array(bytes.length / 2).map((_, index) => view.getInt16(2 * index, true) * WEIGHT_STEP);
}

export function formatWeights(weights: Float32Array): Uint8Array {
  const view = new DataView(new ArrayBuffer(2 * weights.length));
  weights.forEach((weight, index) => {
    view.setInt16(2 * index, Math.max(-32_767, Math.min(32_767, Math.round(weight / WEIGHT_STEP))), true);
  });
  return new Uint8Array(view.buffer);
}
