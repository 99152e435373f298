import { EventEmitter } from 'node:events';
import { PassThrough } from 'node:stream';
import { expect, onTestFinished, test, vi } from 'vitest';

const { spawn, spawnSync } = vi.hoisted(() => ({
  spawn: vi.fn<() => unknown>(),
  spawnSync: vi.fn<() => unknown>(),
}));
vi.mock('node:child_process', () => ({ spawn, spawnSync }));

test('on Windows, stopping a stuck bot ends its shell and all that the shell started', async () => {
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  const kill = vi.spyOn(process, 'kill').mockReturnValue(true);
  onTestFinished(() => [platform, kill].forEach((spy) => spy.mockRestore()));
  const { BotProcess } = await import('./bot-process.ts');
  const [stdin, stdout] = [new PassThrough(), new PassThrough()];
  spawn.mockReturnValue(Object.assign(new EventEmitter(), { pid: 4321, exitCode: null, stdin, stdout }));

  const bot = new BotProcess('python bot.py');
  const reply = bot.ask('1 3 7H K.4.76.A7KJQ5 AS', 60_000);
  bot.stop();
  expect(await reply).toEqual({ ok: false, problem: 'died' });
  expect(spawnSync.mock.calls).toEqual([['taskkill', ['/pid', '4321', '/t', '/f'], { stdio: 'ignore' }]]);
  expect(kill).not.toHaveBeenCalled();
});
