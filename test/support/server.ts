// The real server and a real Redis, as processes on loopback.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { findRedis } from './find-redis.ts';

export interface Running {
  readonly url: string;
  readonly port: number;
  readonly child: ChildProcess;
  /** All that it has written to standard error. */
  readonly log: () => string;
  readonly stop: (signal?: NodeJS.Signals) => Promise<unknown>;
}

/** Starts a program, and waits for the line of its output from which `readUrl` can tell where it listens. */
export async function startProcess(
  [program = '', ...args]: readonly string[],
  readUrl: (line: string) => string | undefined,
): Promise<Running> {
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'], env: { PATH: process.env.PATH } });
  let log = '';
  child.stderr.on('data', (chunk) => (log += chunk));
  const kill = (): void => void child.kill('SIGKILL');
  process.on('exit', kill);
  const exited = once(child, 'close').then(() => process.off('exit', kill));
  const url = await new Promise<string>((resolve, reject) => {
    createInterface({ input: child.stdout }).on('line', (line) => {
      const found = readUrl(line);
      if (found !== undefined) resolve(found);
    });
    exited.then(() => reject(new Error(`${program} ended at its start: ${log}`)), reject);
  });
  return {
    url,
    port: Number(new URL(url).port),
    child,
    log: () => log,
    stop: (signal) => (child.kill(signal), exited),
  };
}

/** `launcher` is the command that runs Node. */
export function startServer(
  flags: readonly string[],
  launcher: readonly string[] = [process.execPath],
): Promise<Running> {
  const command = [
    ...launcher,
    'dist/cli/main.js',
    'servir',
    '--json',
    '--lang',
    'en',
    '--port',
    '0',
    ...flags,
  ];
  return startProcess(command, (line) => JSON.parse(line).url);
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export async function startRedis(folder: string, wanted?: number, appendfsync = 'always'): Promise<Running> {
  const port = wanted ?? (await freePort());
  const settings = { bind: '127.0.0.1', port, dir: folder, save: '', appendonly: 'yes', appendfsync };
  const args = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]);
  return startProcess([findRedis(), ...args], (line) =>
    line.includes('Ready to accept connections') ? `redis://127.0.0.1:${port}` : undefined,
  );
}

export const STORES = ['sqlite', 'redis'] as const;

export interface Storage {
  /** What tells a server to use it. */
  readonly flags: readonly string[];
  readonly folder: string;
  readonly redis: Running | undefined;
  readonly remove: () => Promise<void>;
}

export async function openStorage(kind: (typeof STORES)[number]): Promise<Storage> {
  const folder = mkdtempSync(join(tmpdir(), 'tento-rooms-'));
  const redis = kind === 'redis' ? await startRedis(folder) : undefined;
  async function remove(): Promise<void> {
    await redis?.stop('SIGKILL');
    rmSync(folder, { recursive: true, force: true });
  }
  return { flags: redis ? ['--redis', redis.url] : ['--data', folder], folder, redis, remove };
}
