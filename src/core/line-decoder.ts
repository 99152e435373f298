import { isBlank, tidy } from './text.ts';

export const MAX_LINE_BYTES = 1024 * 1024;

/** A line's text, or null for a line over `MAX_LINE_BYTES`. */
export type Line = string | null;

const LF = 0x0a;
const CR = 0x0d;
const LINE_END = /\r\n|\r|\n/;
/** Under the line limit, so that only a line carried between slices can be too long. */
const SLICE_BYTES = 64 * 1024;
const NOTHING: Uint8Array = new Uint8Array(0);

const utf8 = new TextDecoder('utf-8', { fatal: true });

function isLineEnd(byte: number): boolean {
  return byte === LF || byte === CR;
}

function decodeUtf8(bytes: Uint8Array): string | undefined {
  try {
    return utf8.decode(bytes);
  } catch {
    return undefined;
  }
}

function decodeEither(bytes: Uint8Array): string {
  // Unless it streams, Node 20 reads Windows-1252 as Latin-1 and loses the euro sign.
  return decodeUtf8(bytes) ?? new TextDecoder('windows-1252').decode(bytes, { stream: true });
}

function decodeLine(bytes: Uint8Array): string {
  return tidy(decodeEither(bytes));
}

/** Decodes lines that each have their line end. The encoding is judged line by line, as files get joined. */
function decodeLines(bytes: Uint8Array): string[] {
  const text = decodeUtf8(bytes);
  if (text !== undefined) return tidy(text).split(LINE_END).slice(0, -1);
  const lines: string[] = [];
  let start = 0;
  bytes.forEach((byte, index) => {
    if (!isLineEnd(byte)) return;
    if (byte === CR || bytes[index - 1] !== CR) lines.push(decodeLine(bytes.subarray(start, index)));
    start = index + 1;
  });
  return lines;
}

function join(first: Uint8Array, second: Uint8Array): Uint8Array {
  const joined = new Uint8Array(first.length + second.length);
  joined.set(first);
  joined.set(second, first.length);
  return joined;
}

/** Turns UTF-16 into UTF-8 if the stream opens with its byte-order mark; other streams pass through. */
function transcoderFor(opening: Uint8Array): (bytes: Uint8Array) => Uint8Array {
  const mark = ((opening[0] ?? 0) << 8) | (opening[1] ?? 0);
  if (mark !== 0xfffe && mark !== 0xfeff) return (bytes) => bytes;
  const decoder = new TextDecoder(mark === 0xfffe ? 'utf-16le' : 'utf-16be');
  const encoder = new TextEncoder();
  return (bytes) => encoder.encode(decoder.decode(bytes, { stream: true }));
}

/** A whole file, in any of the encodings that lines may have. */
export function decodeText(bytes: Uint8Array): string {
  return decodeEither(transcoderFor(bytes)(bytes));
}

/** Cuts a stream of bytes into tidy lines, each as soon as it ends, holding at most one line in memory. */
export class LineDecoder {
  #transcode: ((bytes: Uint8Array) => Uint8Array) | undefined;
  #unfinished = NOTHING;
  #tooLong = false;
  #afterCr = false;

  /** Whether text has arrived that no line end has closed yet. */
  get holdsText(): boolean {
    return this.#tooLong || !isBlank(decodeLine(this.#unfinished));
  }

  push(chunk: Uint8Array): Line[] {
    let bytes = chunk;
    if (this.#transcode === undefined) {
      bytes = join(this.#unfinished, chunk);
      const mayOpenMark = bytes.length < 2 && (bytes[0] ?? 0xff) >= 0xfe;
      this.#unfinished = mayOpenMark ? bytes : NOTHING;
      if (mayOpenMark) return [];
      this.#transcode = transcoderFor(bytes);
    }
    bytes = this.#transcode(bytes);
    let lines: Line[] = [];
    for (let start = 0; start < bytes.length; start += SLICE_BYTES) {
      lines = lines.concat(this.#split(bytes.subarray(start, start + SLICE_BYTES)));
    }
    return lines;
  }

  /** The last line, if the stream ended without a line end. */
  end(): Line[] {
    return this.#tooLong || this.#unfinished.length > 0 ? [this.#finishLine()] : [];
  }

  #split(slice: Uint8Array): Line[] {
    const bytes = this.#afterCr && slice[0] === LF ? slice.subarray(1) : slice;
    this.#afterCr = slice.at(-1) === CR;
    const firstEnd = bytes.findIndex(isLineEnd);
    this.#carry(firstEnd === -1 ? bytes : bytes.subarray(0, firstEnd));
    if (firstEnd === -1) return [];
    const lastEnd = bytes.findLastIndex(isLineEnd);
    // Starting at the first line end leaves an empty first line, whose place the carried one takes.
    const lines: Line[] = decodeLines(bytes.subarray(firstEnd, lastEnd + 1));
    lines[0] = this.#finishLine();
    this.#carry(bytes.subarray(lastEnd + 1));
    return lines;
  }

  #carry(bytes: Uint8Array): void {
    this.#tooLong ||= this.#unfinished.length + bytes.length > MAX_LINE_BYTES;
    this.#unfinished = this.#tooLong ? NOTHING : join(this.#unfinished, bytes);
  }

  #finishLine(): Line {
    const line = this.#tooLong ? null : decodeLine(this.#unfinished);
    this.#unfinished = NOTHING;
    this.#tooLong = false;
    return line;
  }
}
