import { spawnSync } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import { resolve } from 'node:path';

export const TENTO = resolve('dist/cli/main.js');

/** Makes a Node program report its peak memory, in kB, on descriptor 3. */
const REPORT_PEAK = `data:text/javascript,import { writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';
if (isMainThread) process.on('exit', () => writeSync(3, String(process.resourceUsage().maxRSS)));`;

// Loading extra certificates slows every Node start alike, which would flatter the ratios.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, TENTO_LANG: 'pt-BR' };

export interface Run {
  readonly seconds: number;
  readonly megabytes: number;
  readonly stdout: string;
  readonly stderr: string;
}

export interface RunOptions {
  readonly inputFile?: string;
  readonly keepOutput?: boolean;
}

export function runProgram(
  program: string,
  args: readonly string[],
  { inputFile, keepOutput }: RunOptions = {},
): Run {
  const input = inputFile === undefined ? 'ignore' : openSync(inputFile, 'r');
  const start = performance.now();
  const { status, output, error } = spawnSync(program, args, {
    env,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    stdio: [input, keepOutput ? 'pipe' : 'ignore', 'pipe', 'pipe'],
  });
  const seconds = (performance.now() - start) / 1000;
  if (input !== 'ignore') closeSync(input);
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed: ${error?.message ?? output[2]}`);
  return {
    seconds,
    megabytes: (Number(output[3]) * 1024) / 1e6,
    stdout: output[1] ?? '',
    stderr: output[2] ?? '',
  };
}

/** Runs Node, and measures its memory too. */
export function runNode(args: readonly string[], options?: RunOptions): Run {
  return runProgram(process.execPath, ['--import', REPORT_PEAK, ...args], options);
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/** Runs the two in turn, so that a drifting machine affects both, and gives the medians. */
export function sideBySide(
  rounds: number,
  ours: () => Run,
  baseline: () => Run,
): { ratio: number; seconds: number; megabytes: number } {
  const pairs = Array.from({ length: rounds }, () => [ours(), baseline()] as const);
  return {
    ratio: median(pairs.map(([a, b]) => a.seconds / b.seconds)),
    seconds: median(pairs.map(([a]) => a.seconds)),
    megabytes: median(pairs.map(([a]) => a.megabytes)),
  };
}

/** Milliseconds. */
export function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}
