// npm run train -- policy|ordering [--steps N] [--seed N] [--threads N] [--out FILE]
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { deserialize, serialize } from 'node:v8';
import { Tinypool } from 'tinypool';
import { compileKernel } from '../scripts/kernel.js';
import { at, sum, times } from '../src/core/lists.ts';
import { seededRandom } from '../src/core/random.ts';
import { formatWeights } from '../src/games/sueca/engine/instance.ts';
import { climb, startFrom, type Progress } from './adam.ts';
import { COURSES } from './courses.ts';
import { startTrainer, type NetworkName } from './networks.ts';
import type { Batch, Lesson } from './worker.ts';

/** Fixed, so that the number of threads does not change the result. */
const BATCHES_A_STEP = 2;
/** Every choice goes through a network's matrices, so they start wider than the facts' rows and move slower. */
const MATRICES = { spread: 0.15, pace: 0.06 };
const STEPS_A_CHECKPOINT = 200;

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
const { method, deals, pupils } = COURSES[subject];
const steps = Number(flags.steps ?? COURSES[subject].steps);
const checkpoint = `build/checkpoints/${subject}-${flags.seed}-${steps}`;

const binary = await compileKernel('training');
const trainer = startTrainer(binary);
const pool = new Tinypool({
  filename: new URL('worker.js', import.meta.url).href,
  minThreads: Number(flags.threads),
  maxThreads: Number(flags.threads),
  workerData: binary,
});

/** One number for each weight: `ofFacts` in the rows of facts, and `ofMatrices` after them. */
function byKind(name: NetworkName, ofFacts: number, ofMatrices: number): number[] {
  const size = trainer[`${name}_SIZE`].value;
  const facts = name === 'ORDERING' ? size : trainer[`${name}_FACTS_SIZE`].value;
  return times(size, (index) => (index < facts ? ofFacts : ofMatrices));
}

function resume(): Progress[] {
  if (existsSync(checkpoint)) return deserialize(readFileSync(checkpoint)) as Progress[];
  const random = seededRandom(flags.seed);
  const draw = (spread: number): number => (spread * random.between(-1000, 1000)) / 1000;
  return pupils.map(({ name, spread }) =>
    startFrom(Float32Array.from(byKind(name, spread, MATRICES.spread), draw)),
  );
}

function save(learned: readonly Progress[]): void {
  mkdirSync('build/checkpoints', { recursive: true });
  writeFileSync(`${checkpoint}.part`, serialize(learned));
  renameSync(`${checkpoint}.part`, checkpoint);
  writeFileSync(flags.out ?? `src/games/sueca/engine/${subject}.bin`, formatWeights(at(learned, 0).weights));
}

function study(learned: readonly Progress[], step: number): Promise<Lesson[]> {
  const networks = pupils.map(({ name }, place) => ({
    name,
    weights: formatWeights(at(learned, place).weights),
  }));
  return Promise.all(
    times(BATCHES_A_STEP, (index) => {
      const seed = [Number(flags.seed), step * BATCHES_A_STEP + index] as const;
      const batch: Batch = { method, networks, deals, seed, progress: step / steps };
      return pool.run(batch) as Promise<Lesson>;
    }),
  );
}

const learned = resume();
const paces = pupils.map(({ name }) => Float32Array.from(byKind(name, 1, MATRICES.pace)));
let scores: number[] = [];
for (let { step } = at(learned, 0); step < steps;) {
  const lessons = await study(learned, step);
  scores.push(...lessons.map(({ score }) => score));
  for (const [place, { rate }] of pupils.entries()) {
    const gradients = lessons.map((lesson) => at(lesson.gradients, place));
    climb(at(learned, place), gradients, rate * (1 - step / steps), at(paces, place));
  }
  if (++step % STEPS_A_CHECKPOINT !== 0 && step < steps) continue;
  save(learned);
  const score = (sum(scores) / scores.length).toFixed(4);
  console.log(`step ${step} of ${steps}: score ${score}, ${process.uptime().toFixed(0)} s`);
  scores = [];
}
await pool.destroy();
