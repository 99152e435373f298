import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { times } from '../../core/lists.ts';
import { BotPool } from './pool.ts';

test('a light job is done while heavy ones fill their threads, and those that queue are reported', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'tento-'));
  const worker = join(folder, 'worker.mjs');
  writeFileSync(worker, 'export const think = ({ gate, name }) => (gate && Atomics.wait(gate, 0, 0), name);');
  const [log, onLightLate] = [{ warn: vi.fn<() => void>() }, vi.fn<() => void>()];
  const bots = new BotPool(log, pathToFileURL(worker));
  onTestFinished(() => bots.close().then(() => rmSync(folder, { recursive: true })));

  const gate = new Int32Array(new SharedArrayBuffer(4));
  const threads = Math.max(1, availableParallelism() - 1);
  const late = [];
  const heavy = times(threads + 2, (name) => bots.think({ gate, name }, true, () => late.push(name)));
  expect(await bots.think({ name: 'light' }, false, onLightLate)).toBe('light');
  await expect.poll(() => late).toEqual([threads, threads + 1]);
  Atomics.store(gate, 0, 1);
  Atomics.notify(gate, 0);
  expect(await Promise.all(heavy)).toEqual(times(threads + 2, (name) => name));
  expect([onLightLate.mock.calls, log.warn.mock.calls.length]).toEqual([[], 1]);
});
