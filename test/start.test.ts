import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from './support/command.ts';
import { startProcess, startServer } from './support/server.ts';

async function npmStart(...args) {
  const server = await startProcess(['npm', 'start', '--silent', ...args], (line) => JSON.parse(line).url);
  onTestFinished(() => server.stop());
  return server;
}

const serving = () => ['servir', '--json', '--port', '0', '--data', scratchFolder()];

test('a SIGTERM to npm stops the server cleanly', async () => {
  const server = await npmStart('--', ...serving());
  await server.stop('SIGTERM');
  expect(server.log()).toMatch(/"stopping"[^]*"stopped"/);
});

test('--lan reaches the command when npm has taken it, as under PowerShell', async () => {
  // It shows by its conflict with --host, so that nothing need listen on the network.
  await expect(npmStart('--lan', '--', ...serving(), '--host', '127.0.0.1')).rejects.toThrow(/--lan.*--host/);
});

test.each([
  ['SIGHUP', 0],
  ['SIGTERM', 0],
  ['SIGINT', 130],
])('%s stops the server cleanly, even if it comes twice', async (signal, code) => {
  const server = await startServer(['--data', scratchFolder()]);
  const stopped = server.stop(signal);
  await once(server.child.stderr, 'data');
  server.child.kill(signal);
  await stopped;
  expect([server.child.exitCode, server.log()]).toEqual([
    code,
    expect.stringMatching(/"stopping"[^]*"stopped"/),
  ]);
});
