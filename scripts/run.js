import { spawnSync } from 'node:child_process';

/**
 * Runs a Node program, and exits if it fails. Standard input and output are left for Tento itself.
 * @param {string[]} args
 */
export function runNode(...args) {
  const { status } = spawnSync(process.execPath, args, { stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}
