import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { benchPrograms } from './programs.ts';

const folder = mkdtempSync(join(tmpdir(), 'tento-bench-'));
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
try {
  benchPrograms(folder);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
