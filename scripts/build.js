// Compiles src into dist, unless dist was made from these very sources.
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { runNode } from './run.js';

const STAMP = 'dist/.sources';

function fingerprint() {
  const sources = readdirSync('src', { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.endsWith('.test.ts'))
    .map((entry) => join(entry.parentPath, entry.name))
    .toSorted();
  const hash = createHash('sha256');
  for (const file of [
    'package.json',
    'tsconfig.json',
    'tsconfig.library.json',
    'scripts/build.js',
    ...sources,
  ]) {
    hash.update(file).update(readFileSync(file));
  }
  return hash.digest('hex');
}

/** Node spends more time finding small modules than running them, so the command ships as a few chunks. */
async function bundleCommand() {
  const { build } = await import('rolldown');
  await build({
    input: { main: 'src/cli/main.ts' },
    platform: 'node',
    external: (id, importer) => importer !== undefined && !id.startsWith('.') && !isAbsolute(id),
    output: { dir: 'dist/cli' },
  });
}

const sources = fingerprint();
if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== sources) {
  rmSync('dist', { recursive: true, force: true });
  runNode('node_modules/typescript/bin/tsc', '-p', 'tsconfig.library.json');
  await bundleCommand();
  chmodSync('dist/cli/main.js', 0o755);
  writeFileSync(STAMP, sources);
}
