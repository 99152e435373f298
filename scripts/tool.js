// node scripts/tool.js FOLDER/NAME [ARGUMENT…] runs a TypeScript tool, with its folder's worker.ts beside it.
import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { bundle } from './bundle.js';

const [tool = ''] = process.argv.splice(2, 1);
const worker = `${dirname(tool)}/worker.ts`;
await bundle({ main: `${tool}.ts`, ...(existsSync(worker) && { worker }) }, `build/${tool}`);
await import(`../build/${tool}/main.js`);
