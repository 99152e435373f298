// A file as the text of a list: plain text, a CSV, or a sheet of a workbook.
import { decodeText } from '../decode.ts';
import type { Language } from '../language.ts';
import { fail, ok, type Result } from '../result.ts';

export const MAX_LIST_BYTES = 10_000_000;

export type FileProblem = 'too-large' | 'binary' | 'other-workbook' | 'large-workbook';

export interface ListFile {
  readonly text: string;
  /** The names of a workbook's other sheets that hold something. */
  readonly otherSheets: readonly string[];
}

const OPENING_BYTES = 4096;

/** What a file is, by its first bytes. */
export function kindOf(bytes: Uint8Array): 'text' | 'zip' | 'other-workbook' | 'binary' {
  const signature = String.fromCharCode(...bytes.subarray(0, 4));
  if (signature === 'PK\u0003\u0004') return 'zip';
  // The container of .xls, and of any workbook with a password.
  if (signature === 'ÐÏ\u0011à') return 'other-workbook';
  const opening = decodeText(bytes.subarray(0, OPENING_BYTES));
  // Text may have a stray control character, colour codes, or padding with zeros.
  const controls = Array.from(opening).filter(
    (sign) => sign < ' ' && !'\0\t\n\r\f\u001b'.includes(sign),
  ).length;
  const isNoise = controls >= 4 && 100 * controls > opening.length;
  return isNoise || signature === '%PDF' || signature === String.raw`{\rt` ? 'binary' : 'text';
}

/** Of a workbook it takes the first sheet that `fits`, or else the first that holds something. */
export async function openList(
  bytes: Uint8Array,
  language: Language,
  fits: (text: string) => boolean,
): Promise<Result<ListFile, FileProblem>> {
  const kind = kindOf(bytes);
  if (kind === 'text') return ok({ text: decodeText(bytes), otherSheets: [] });
  if (kind !== 'zip') return fail(kind);
  const { readWorkbook } = await import('./workbook.ts');
  const sheets = await readWorkbook(bytes, language);
  if (!sheets.ok) return sheets;
  const chosen = sheets.value.find(({ text }) => fits(text)) ?? sheets.value[0];
  const otherSheets = sheets.value.filter((sheet) => sheet !== chosen).map(({ name }) => name);
  return ok({ text: chosen?.text ?? '', otherSheets });
}
