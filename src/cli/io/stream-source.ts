import { createReadStream, fstatSync } from 'node:fs';
import type { Readable } from 'node:stream';
import type { Language } from '../../core/language.ts';
import { fileError } from './file-error.ts';
import { LineSplitter, type Line } from './line-splitter.ts';

/** Where lines come from: a file, a pipe or a keyboard. */
export interface LineSource {
  readonly kind: 'file' | 'pipe' | 'keyboard';
  /** The lines that have arrived, waiting if there are none; undefined at the end. */
  read(): Promise<Line[] | undefined>;
  /** Whether part of a further line has arrived. */
  holdsText(): boolean;
  close(): void;
}

/** A file, or standard input for `-`. */
export function openStream(file: string): Readable {
  if (file !== '-') return createReadStream(file);
  // Node gives a folder on standard input as an empty stream, with no error.
  return fstatSync(0).isDirectory() ? createReadStream('', { fd: 0 }) : process.stdin;
}

export function streamSource(file: string, language: Language): LineSource {
  const stream = openStream(file);
  const chunks: AsyncIterator<Uint8Array, undefined> = stream[Symbol.asyncIterator]();
  const splitter = new LineSplitter();
  return {
    kind: file === '-' ? 'pipe' : 'file',
    async read() {
      const { value } = await chunks.next().catch((error: unknown) => {
        throw fileError('cannotRead', file === '-' ? 'stdin' : file, error, language);
      });
      const lines = value === undefined ? splitter.end() : splitter.push(value);
      return value === undefined && lines.length === 0 ? undefined : lines;
    },
    holdsText: () => splitter.holdsText,
    close: () => stream.destroy(),
  };
}
