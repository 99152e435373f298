import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';

export const ROOT = resolve(import.meta.dirname, '../..');
export const TENTO = join(ROOT, 'dist/cli/main.js');
/** No locale and no colour settings from the machine that runs the tests. */
export const PLAIN_ENV = { PATH: process.env.PATH };

const argsOf = (args) => [TENTO, ...(typeof args === 'string' ? args.split(' ').filter(Boolean) : args)];

/** Runs the built command to its end. */
export function tento(args, input: string | Uint8Array = '', env = {}) {
  const options = { input, env: { ...PLAIN_ENV, ...env }, encoding: 'utf8', maxBuffer: 1 << 28 } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, argsOf(args), options);
  return {
    status,
    stdout,
    stderr,
    get json() {
      return stdout
        .split('\n')
        .slice(0, -1)
        .map((line) => JSON.parse(line));
    },
  };
}

/** Starts the command with its input left open, to talk to it line by line. */
export function converse(args) {
  const child = spawn(process.execPath, argsOf(args), { env: PLAIN_ENV });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  let stderr = '';
  child.stderr.on('data', (chunk) => (stderr += chunk));
  // The command may rightly end before it has read everything.
  child.stdin.on('error', () => {});
  onTestFinished(() => void child.kill());
  const line = async () => (await lines.next()).value;
  return {
    child,
    line,
    event: async () => JSON.parse(await line()),
    send: (text) => child.stdin.write(`${text}\n`),
    ended: new Promise<{ status: number | null; stderr: string }>((done) =>
      child.on('close', (status) => done({ status, stderr })),
    ),
  };
}

/** A folder that lasts for one test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'tento-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function scratchFile(content) {
  const file = join(scratchFolder(), 'input.txt');
  writeFileSync(file, content);
  return file;
}
