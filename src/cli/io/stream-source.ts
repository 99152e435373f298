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

/** For a command that takes more than plain lines. */
export interface Intake {
  through(chunks: Chunks): Chunks;
  /** In place of `tidy`. */
  readonly clean: (line: string) => string;
}

type Chunks = AsyncGenerator<Uint8Array, void>;

/** A file, or standard input for `-`. */
export function openStream(file: string): Readable {
  if (file !== '-') return createReadStream(file);
  // Node gives a folder on standard input as an empty stream, with no error.
  return fstatSync(0).isDirectory() ? createReadStream('', { fd: 0 }) : process.stdin;
}

export async function* chunksOf(stream: AsyncIterable<Uint8Array>, file: string, language: Language): Chunks {
  try {
    yield* stream;
  } catch (error) {
    throw fileError('cannotRead', file === '-' ? 'stdin' : file, error, language);
  }
}

/** All the bytes. Undefined if they are over `limit`, of which no more are read. */
export async function gather(
  chunks: AsyncIterable<Uint8Array>,
  limit: number,
): Promise<Uint8Array | undefined> {
  const gathered: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > limit) return undefined;
    gathered.push(chunk);
  }
  return Buffer.concat(gathered);
}

export function streamSource(file: string, language: Language, intake?: Intake): LineSource {
  const stream = openStream(file);
  const bytes = chunksOf(stream, file, language);
  const chunks = intake?.through(bytes) ?? bytes;
  const splitter = new LineSplitter(intake?.clean);
  return {
    kind: file === '-' ? 'pipe' : 'file',
    async read() {
      const { value } = await chunks.next();
      const lines = value === undefined ? splitter.end() : splitter.push(value);
      return value === undefined && lines.length === 0 ? undefined : lines;
    },
    holdsText: () => splitter.holdsText,
    close: () => stream.destroy(),
  };
}
