// Compiles the Sueca kernel from AssemblyScript to WebAssembly.
import * as asc from 'assemblyscript/asc';

// Warning 112 is about vectors crossing to JavaScript, which those exported between kernel files never do.
const FLAGS = [
  '-O3',
  '--runtime',
  'stub',
  '--enable',
  'simd',
  '--uncheckedBehavior',
  'always',
  '--use',
  'abort=',
  '--disableWarning',
  '112',
];

/**
 * @param {'play' | 'training'} purpose
 * @returns {Promise<Uint8Array>}
 */
export async function compileKernel(purpose) {
  const entry =
    purpose === 'play'
      ? ['src/games/sueca/engine/kernel/index.ts', '--noAssert']
      : ['train/kernel/index.ts', '--use', 'TRAINING=1'];
  /** @type {Uint8Array | undefined} */
  let binary;
  const { error } = await asc.main([...entry, ...FLAGS, '--outFile', 'kernel.wasm'], {
    stderr: process.stderr,
    writeFile: (_, contents) => void (binary = /** @type {Uint8Array} */ (contents)),
  });
  if (error || binary === undefined) throw new Error('The kernel did not compile.', { cause: error });
  return binary;
}
