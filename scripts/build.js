// Builds dist, unless it was made from these very sources.
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runNode } from './run.js';

const STAMP = 'dist/.sources';
const ENGINE = 'src/games/sueca/engine';
const EMBEDDED = `${ENGINE}/binaries.generated.ts`;

/**
 * @param {string[]} folders
 * @param {string[]} files
 */
function fingerprint(folders, files) {
  const sources = folders
    .flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile() && !/\.(test|generated)\.ts$/.test(entry.name))
    .map((entry) => join(entry.parentPath, entry.name))
    .toSorted();
  const hash = createHash('sha256');
  for (const file of [...files, ...sources]) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

/** As text in a module, the kernel and its weights load the same way in Node, a browser and any bundler. */
async function embedKernel() {
  const heading = `// ${fingerprint([ENGINE, 'scripts'], ['node_modules/assemblyscript/package.json'])}\n`;
  if (existsSync(EMBEDDED) && readFileSync(EMBEDDED, 'utf8').startsWith(heading)) return;
  const { compileKernel } = await import('./kernel.js');
  const binaries = {
    KERNEL: await compileKernel('play'),
    POLICY: readFileSync(`${ENGINE}/policy.bin`),
    ORDERING: readFileSync(`${ENGINE}/ordering.bin`),
  };
  const lines = Object.entries(binaries).map(
    ([name, bytes]) => `export const ${name}: string = '${Buffer.from(bytes).toString('base64')}';\n`,
  );
  writeFileSync(EMBEDDED, heading + lines.join(''));
}

const sources = fingerprint(
  ['src', 'scripts'],
  ['package.json', 'tsconfig.json', 'tsconfig.library.json', 'vite.config.js'],
);
if (!existsSync(EMBEDDED) || !existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== sources) {
  const { bundle } = await import('./bundle.js');
  rmSync('dist', { recursive: true, force: true });
  await embedKernel();
  runNode('node_modules/typescript/bin/tsc', '-p', 'tsconfig.library.json');
  // Node spends more time finding small modules than running them, so the command ships as a few chunks.
  await bundle({ main: 'src/cli/main.ts' }, 'dist/cli');
  await bundle({ worker: 'src/cli/commands/sueca/worker.ts' }, 'dist/cli');
  await bundle({ 'room-bot': 'src/server/bots/worker.ts' }, 'dist/cli');
  runNode('node_modules/vite/bin/vite.js', 'build', '--logLevel', 'warn');
  chmodSync('dist/cli/main.js', 0o755);
  writeFileSync(STAMP, sources);
}
