import {
  closeSync,
  createReadStream,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import type { Language } from '../../core/language.ts';
import { decodeText } from '../../core/line-decoder.ts';
import { fileError } from './file-error.ts';

/** A whole file, or standard input for `-`. Undefined if it is over `limit` bytes, of which no more are read. */
export async function readText(file: string, limit: number, language: Language): Promise<string | undefined> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    const stream: AsyncIterable<Uint8Array> = file === '-' ? process.stdin : createReadStream(file);
    for await (const chunk of stream) {
      size += chunk.length;
      if (size > limit) return undefined;
      chunks.push(chunk);
    }
  } catch (error) {
    throw fileError('cannotRead', file, error, language);
  }
  return decodeText(Buffer.concat(chunks));
}

/** After a kill or a power cut, the file holds either all of the old text or all of the new. */
export function writeAtomically(file: string, text: string): void {
  const existing = statSync(file, { throwIfNoEntry: false });
  // Renaming over a device such as /dev/null would replace it.
  if (existing !== undefined && !existing.isFile()) return writeFileSync(file, text);
  const target = existing === undefined ? file : realpathSync(file);
  const draft = `${target}.${process.pid}.tmp`;
  const descriptor = openSync(draft, 'w', existing?.mode);
  try {
    try {
      writeFileSync(descriptor, text);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(draft, target);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}
