import { statSync, writeFileSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';
import type { Language } from '../../core/language.ts';
import { decodeText } from '../../core/decode.ts';
import { chunksOf, gather, openStream } from './stream-source.ts';

/** A whole file, or standard input for `-`. Undefined if it is over `limit` bytes, of which no more are read. */
export async function readText(file: string, limit: number, language: Language): Promise<string | undefined> {
  const bytes = await gather(chunksOf(openStream(file), file, language), limit);
  return bytes && decodeText(bytes);
}

/** After a kill or a power cut, the file holds either all of the old text or all of the new. */
export function writeAtomically(file: string, text: string): void {
  // Renaming over a device such as /dev/null would replace it.
  if (statSync(file, { throwIfNoEntry: false })?.isFile() === false) return writeFileSync(file, text);
  // The library's own write does not notice when a full disk takes only part of the text.
  writeFileAtomic.sync(file, '', { tmpfileCreated: (draft) => writeFileSync(draft, text) });
}
