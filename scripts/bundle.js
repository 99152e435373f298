import { readdirSync, readFileSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { build } from 'rolldown';

/** Installing it brings some 150 packages, none of whose code the ladders run. Bundled, it is a few kilobytes. */
const BUNDLED = 'openskill';
const PACKAGE_FOLDER = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;

/** @param {string} folder */
function licenceIn(folder) {
  const name = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  if (name === undefined) throw new Error(`${folder} has no licence to ship with its code.`);
  return readFileSync(join(folder, name), 'utf8');
}

/**
 * The licences of the packages whose code a chunk holds.
 * @param {import('rolldown').RenderedChunk} chunk
 */
function licencesOf({ moduleIds }) {
  const folders = new Set(moduleIds.flatMap((id) => PACKAGE_FOLDER.exec(id)?.[0] ?? []));
  return [...folders].map((folder) => `/*!\n${licenceIn(folder)}*/`).join('\n');
}

/**
 * Bundles TypeScript entries for Node, leaving all packages but one outside.
 * @param {Record<string, string>} input
 * @param {string} dir
 */
export async function bundle(input, dir) {
  await build({
    input,
    platform: 'node',
    external: (id, importer) =>
      importer !== undefined &&
      !id.startsWith('.') &&
      !isAbsolute(id) &&
      id !== BUNDLED &&
      !PACKAGE_FOLDER.test(importer),
    treeshake: { moduleSideEffects: [{ test: /node_modules[\\/]@stdlib/, sideEffects: false }] },
    output: { dir, footer: licencesOf },
  });
}
