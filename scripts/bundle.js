import { isAbsolute } from 'node:path';
import { build } from 'rolldown';

/**
 * Bundles TypeScript entries for Node, leaving packages outside.
 * @param {Record<string, string>} input
 * @param {string} dir
 */
export async function bundle(input, dir) {
  await build({
    input,
    platform: 'node',
    external: (id, importer) => importer !== undefined && !id.startsWith('.') && !isAbsolute(id),
    output: { dir },
  });
}
