import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, inject, test } from 'vitest';
import { PLAIN_ENV, scratchFolder } from '../support/command.ts';
import { PATIENCE } from '../support/patience.ts';
import { needProgram, PROGRAMS } from '../support/system-programs.ts';

test.skipIf(inject('isUnavailable')).for(['unit', 'engine'])(
  'the %s tests pass on the current LTS line of Node',
  { timeout: 15 * PATIENCE },
  async (project, { signal }) => {
    const env = { ...PLAIN_ENV, NO_COLOR: '1', TEST_SEED: process.env.TEST_SEED };
    const node = (...args) => promisify(execFile)(needProgram(PROGRAMS.lts), args, { env, signal });
    expect((await node('--version')).stdout).toMatch(/^v26\./);

    const report = join(scratchFolder(), 'report.json');
    const flags = [`--project=${project}`, '--maxWorkers=1', '--reporter=dot', '--reporter=json'];
    // A failure rejects, with Vitest's own account of it.
    await node('node_modules/vitest/vitest.mjs', 'run', ...flags, `--outputFile.json=${report}`);
    const { numPassedTests, numTotalTests } = JSON.parse(readFileSync(report, 'utf8'));
    expect(numPassedTests).toBe(numTotalTests);
  },
);
