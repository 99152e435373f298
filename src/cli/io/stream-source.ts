import { createReadStream, fstatSync } from 'node:fs';
import type { Readable } from 'node:stream';
import type { Language } from '../../core/language.ts';
import { LineSplitter } from './line-splitter.ts';
import { fileError } from './file-error.ts';
import type { LineSource } from './line-source.ts';

function openStream(file: string | undefined): Readable {
  if (file !== undefined) return createReadStream(file);
  // Node gives a folder on standard input as an empty stream, with no error.
  return fstatSync(0).isDirectory() ? createReadStream('', { fd: 0 }) : process.stdin;
}

/** Lines from a file, or from standard input. */
export function streamSource(file: string | undefined, language: Language): LineSource {
  const stream = openStream(file);
  const chunks: AsyncIterator<Uint8Array, undefined> = stream[Symbol.asyncIterator]();
  const splitter = new LineSplitter();
  let ended = false;
  return {
    isKeyboard: false,
    async read() {
      if (ended) return undefined;
      const chunk = await chunks.next().catch((error: unknown) => {
        throw fileError('cannotRead', file ?? 'stdin', error, language);
      });
      ended = chunk.done === true;
      return chunk.value === undefined ? splitter.end() : splitter.push(chunk.value);
    },
    holdsText: () => splitter.holdsText,
    close: () => stream.destroy(),
  };
}
