// Installs and builds whatever is missing. The scripts are JavaScript because they run before the compiler exists.
import { existsSync, readFileSync } from 'node:fs';
import { runNode } from './run.js';

/**
 * @param {string} lockFile
 * @returns {Record<string, { version?: string, optional?: boolean } | undefined>}
 */
function packagesIn(lockFile) {
  return existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, 'utf8')).packages : {};
}

const installed = packagesIn('node_modules/.package-lock.json');
const complete = Object.entries(packagesIn('package-lock.json')).every(
  ([path, wanted]) => path === '' || wanted?.optional || installed[path]?.version === wanted?.version,
);

if (!complete) {
  const npm = process.env.npm_execpath;
  if (!npm) throw new Error('Run this through npm: npm start, or npm test.');
  runNode(npm, 'ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error');
}
await import('./build.js');
