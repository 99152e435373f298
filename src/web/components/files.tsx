import type { VNode } from 'preact';
import { decodeText } from '../../core/decode.ts';

/** Undefined for a file over `limit` bytes. One that cannot be read counts as empty. */
export async function readFileBytes(file: File, limit: number): Promise<Uint8Array | undefined> {
  return file.size > limit
    ? undefined
    : new Uint8Array(await file.arrayBuffer().catch(() => new ArrayBuffer(0)));
}

export async function readFileText(file: File, limit: number): Promise<string | undefined> {
  const bytes = await readFileBytes(file, limit);
  return bytes && decodeText(bytes);
}

const MEDIA_TYPES = { json: 'application/json', csv: 'text/csv', ics: 'text/calendar' };

export function download(name: string, kind: keyof typeof MEDIA_TYPES, contents: string | Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([contents], { type: MEDIA_TYPES[kind] }));
  link.download = `${name}-${new Date().toISOString().slice(0, 10)}.${kind}`;
  link.click();
  // Some browsers read the address only after the person has confirmed.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function FileButton({
  label,
  isSingle = false,
  onFiles,
}: {
  readonly label: string;
  readonly isSingle?: boolean;
  readonly onFiles: (files: readonly File[]) => Promise<void>;
}): VNode {
  // Emptied afterwards, so that the same file can be chosen again.
  const take = (input: HTMLInputElement): void =>
    void onFiles([...(input.files ?? [])]).finally(() => (input.value = ''));
  return (
    <label class="button">
      {label}
      <input
        class="unseen"
        type="file"
        multiple={!isSingle}
        onChange={({ currentTarget }) => take(currentTarget)}
      />
    </label>
  );
}
