/** Everything that training needs to go on from where it stopped. */
export interface Progress {
  step: number;
  readonly weights: Float32Array;
  readonly momentum: Float32Array;
  readonly variance: Float32Array;
}

const MOMENTUM_KEPT = 0.9;
const VARIANCE_KEPT = 0.999;
/** Pulls the rows of rare facts, which see mostly noise, back towards zero. */
const WEIGHT_DECAY = 0.02;

export function startFrom(weights: Float32Array): Progress {
  return {
    step: 0,
    weights,
    momentum: new Float32Array(weights.length),
    variance: new Float32Array(weights.length),
  };
}

/** One step of AdamW, uphill along the sum of the gradients. `paces` scales the rate for each weight. */
export function climb(
  progress: Progress,
  gradients: readonly Float32Array[],
  rate: number,
  paces: Float32Array,
): void {
  const { weights, momentum, variance } = progress;
  progress.step++;
  const stride =
    (rate * Math.sqrt(1 - VARIANCE_KEPT ** progress.step)) / (1 - MOMENTUM_KEPT ** progress.step);
  for (let index = 0; index < weights.length; index++) {
    let slope = 0;
    for (let batch = 0; batch < gradients.length; batch++) slope += gradients[batch]?.[index] ?? 0;
    const mean = MOMENTUM_KEPT * (momentum[index] ?? 0) + (1 - MOMENTUM_KEPT) * slope;
    const square = VARIANCE_KEPT * (variance[index] ?? 0) + (1 - VARIANCE_KEPT) * slope * slope;
    momentum[index] = mean;
    variance[index] = square;
    const weight = weights[index] ?? 0;
    const change = (stride * mean) / (Math.sqrt(square) + 0.05) - rate * WEIGHT_DECAY * weight;
    weights[index] = weight + (paces[index] ?? 0) * change;
  }
}
