import { parse } from 'lossless-json';
import { fail, ok, type Result } from './result.ts';

/** Safari never tells the place of an error, and V8 only of some, so a second parser finds it. */
function placeOfError(text: string): { readonly line?: number } {
  try {
    parse(text.trimEnd(), null, { onDuplicateKey: () => undefined });
  } catch (error) {
    const position = /position (\d+)$/.exec(String(error))?.[1];
    if (position !== undefined) return { line: text.slice(0, Number(position)).split(/\r\n|\r|\n/).length };
  }
  return {};
}

/** Parses JSON as editors save it. */
export function parseJson(text: string): Result<unknown, { readonly line?: number }> {
  // A no-break space is JSON only inside a string.
  const plain = text.replace(/^\ufeff/, '').replace(/^[ \u00a0]+/gm, (indent) => ' '.repeat(indent.length));
  try {
    return ok<unknown>(JSON.parse(plain));
  } catch {
    return fail(placeOfError(plain));
  }
}

export function nestsDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => nestsDeeperThan(inner, levels - 1));
}
