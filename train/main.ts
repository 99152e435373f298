// npm run train -- policy|ordering [--steps N] [--seed N] [--threads N] [--out FILE]
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { deserialize, serialize } from 'node:v8';
import { Tinypool } from 'tinypool';
import { compileKernel } from '../scripts/kernel.js';
import { sum, times } from '../src/core/lists.ts';
import { seededRandom } from '../src/core/random.ts';
import { formatWeights, instantiate } from '../src/games/sueca/engine/instance.ts';
import { climb, startFrom, type Progress } from './adam.ts';
import type { Batch, Lesson } from './worker.ts';

const COURSES = {
  policy: { name: 'POLICY', method: 'learnPolicy', steps: 14_000, deals: 256, rate: 0.02, spread: 0.03 },
  ordering: { name: 'ORDERING', method: 'learnOrdering', steps: 2000, deals: 24, rate: 0.03, spread: 0 },
} as const;
/** Fixed, so that the number of threads does not change the result. */
const BATCHES_A_STEP = 2;
/** Every choice goes through the policy's matrices, so they start wider than the facts' rows and move slower. */
const MATRICES = { spread: 0.15, pace: 0.15 };
const STEPS_A_CHECKPOINT = 200;
const ENGINE = 'src/games/sueca/engine';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    steps: { type: 'string' },
    seed: { type: 'string', default: '1' },
    threads: { type: 'string', default: '2' },
    out: { type: 'string' },
  },
});
const [subject] = positionals;
if (subject !== 'policy' && subject !== 'ordering')
  throw new Error('Name what to train: policy or ordering.');
const { name, method, deals, rate, spread } = COURSES[subject];
const steps = Number(flags.steps ?? COURSES[subject].steps);
const checkpoint = `build/checkpoints/${subject}-${flags.seed}-${steps}`;

const binary = await compileKernel('training');
const policy = subject === 'policy' ? undefined : readFileSync(`${ENGINE}/policy.bin`);
const pool = new Tinypool({
  filename: new URL('worker.js', import.meta.url).href,
  minThreads: Number(flags.threads),
  maxThreads: Number(flags.threads),
  workerData: [binary, policy],
});

const kernel = instantiate(binary);
const isInMatrix = (index: number): boolean => name === 'POLICY' && index >= kernel.POLICY_FACTS_SIZE.value;
const paces = new Float32Array(kernel[`${name}_SIZE`].value).map((_, index) =>
  isInMatrix(index) ? MATRICES.pace : 1,
);

function resume(): Progress {
  if (existsSync(checkpoint)) return deserialize(readFileSync(checkpoint)) as Progress;
  const random = seededRandom(flags.seed);
  return startFrom(
    paces.map(
      (_, index) => ((isInMatrix(index) ? MATRICES.spread : spread) * random.between(-1000, 1000)) / 1000,
    ),
  );
}

function save(progress: Progress): void {
  mkdirSync('build/checkpoints', { recursive: true });
  writeFileSync(`${checkpoint}.part`, serialize(progress));
  renameSync(`${checkpoint}.part`, checkpoint);
  writeFileSync(flags.out ?? `${ENGINE}/${name.toLowerCase()}.bin`, formatWeights(progress.weights));
}

function learn(weights: Uint8Array, step: number, index: number): Promise<Lesson> {
  const batch: Batch = {
    name,
    method,
    weights,
    deals,
    seed: [Number(flags.seed), step * BATCHES_A_STEP + index],
  };
  return pool.run(batch);
}

const progress = resume();
let scores: number[] = [];
while (progress.step < steps) {
  const weights = formatWeights(progress.weights);
  const lessons = await Promise.all(times(BATCHES_A_STEP, (index) => learn(weights, progress.step, index)));
  scores.push(...lessons.map(({ score }) => score));
  climb(
    progress,
    lessons.map(({ gradient }) => gradient),
    rate * (1 - progress.step / steps),
    paces,
  );
  if (progress.step % STEPS_A_CHECKPOINT !== 0 && progress.step < steps) continue;
  save(progress);
  console.log(
    `step ${progress.step} of ${steps}: score ${(sum(scores) / scores.length).toFixed(4)}, ${process.uptime().toFixed(0)} s`,
  );
  scores = [];
}
await pool.destroy();
