// Compiles src into dist, unless dist was made from these very sources.
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runNode } from './run.js';

const STAMP = 'dist/.sources';

function fingerprint() {
  const sources = readdirSync('src', { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.endsWith('.test.ts'))
    .map((entry) => join(entry.parentPath, entry.name))
    .toSorted();
  const hash = createHash('sha256');
  for (const file of ['package.json', 'tsconfig.json', 'scripts/build.js', ...sources]) {
    hash.update(file).update(readFileSync(file));
  }
  return hash.digest('hex');
}

const sources = fingerprint();
if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== sources) {
  rmSync('dist', { recursive: true, force: true });
  runNode('node_modules/typescript/bin/tsc');
  chmodSync('dist/cli/main.js', 0o755);
  writeFileSync(STAMP, sources);
}
