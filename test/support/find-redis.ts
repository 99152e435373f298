import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { installPackages, onPath } from './system-programs.ts';

const DOWNLOADS = resolve('build/valkey');
const DOWNLOADED = join(DOWNLOADS, 'bin/valkey-server');

function installed(): string | undefined {
  const named = [process.env.REDIS_SERVER ?? '', DOWNLOADED].find((path) => existsSync(path));
  return named ?? onPath(['redis-server', 'valkey-server']);
}

function install(): string {
  if (!installPackages('redis-server')) {
    const args = ['create', '-y', '-q', '-p', DOWNLOADS, '-c', 'conda-forge', 'valkey-server'];
    execFileSync(onPath(['micromamba', 'mamba', 'conda']) ?? 'micromamba', args, { stdio: ['ignore', 2, 2] });
  }
  const path = installed();
  if (path === undefined) throw new Error('It was not installed.');
  return path;
}

/** The system's Redis or Valkey; else Debian's, installed only as root; else conda-forge's, in an ignored folder. */
export function findRedis(): string {
  try {
    return installed() ?? install();
  } catch (cause) {
    const remedy = 'Run `sudo apt-get install redis-server`, or set REDIS_SERVER to its path.';
    throw new Error(`Redis or Valkey is needed. ${remedy}`, { cause });
  }
}

/** Vitest's global set-up: once, so that test files do not install it side by side. */
export function setup(): void {
  process.env.REDIS_SERVER = findRedis();
}
