import { fail, ok, type Result } from './result.ts';

/** Parses JSON as editors save it. The problem has the line, where the platform tells the place. */
export function parseJson(text: string): Result<unknown, { readonly line?: number }> {
  // A no-break space is JSON only inside a string.
  const plain = text.replace(/^\ufeff/, '').replace(/^[ \u00a0]+/gm, (indent) => ' '.repeat(indent.length));
  try {
    return ok<unknown>(JSON.parse(plain));
  } catch (error) {
    const position = /position (\d+)/.exec(String(error))?.[1];
    return fail(
      position === undefined ? {} : { line: plain.slice(0, Number(position)).split(/\r\n|\r|\n/).length },
    );
  }
}

export function nestsDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => nestsDeeperThan(inner, levels - 1));
}
