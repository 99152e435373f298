import { decodeText, utf16Decoder } from '../../core/decode.ts';
import { isBlank, tidy } from '../../core/text.ts';

export const MAX_LINE_BYTES = 1024 * 1024;

/** A line's text, or null for a line over `MAX_LINE_BYTES`. */
export type Line = string | null;

const [LF, CR] = [0x0a, 0x0d];

/** Cuts a stream of bytes into tidy lines, each as soon as it ends, holding at most one line in memory. */
export class LineSplitter {
  readonly #clean: (line: string) => string;
  #utf16: ReturnType<typeof utf16Decoder>;
  #unfinished = Buffer.alloc(0);
  #size = 0;
  #afterCr = false;

  constructor(clean = tidy) {
    this.#clean = clean;
  }

  /** Whether text has arrived that no line end has closed yet. */
  get holdsText(): boolean {
    return !isBlank(tidy(decodeText(this.#unfinished)));
  }

  push(chunk: Uint8Array): Line[] {
    let bytes = Buffer.concat([this.#unfinished, this.#toUtf8(chunk)]);
    if (this.#size < 2) {
      this.#utf16 = utf16Decoder(bytes);
      bytes = Buffer.from(this.#toUtf8(bytes));
    }
    this.#size += chunk.length;
    const start = this.#afterCr && bytes[0] === LF ? 1 : 0;
    const end = Math.max(bytes.lastIndexOf(LF), bytes.lastIndexOf(CR)) + 1;
    if (bytes.length > 0) this.#afterCr = bytes.at(-1) === CR;
    // One byte too many is enough to refuse the line once it ends.
    this.#unfinished = bytes.subarray(end, end + MAX_LINE_BYTES + 1);
    return this.#linesIn(bytes.subarray(start, end)).slice(0, -1);
  }

  /** The last line, if the stream ended without a line end. */
  end(): Line[] {
    const last = this.#unfinished;
    this.#unfinished = Buffer.alloc(0);
    return last.length > 0 ? this.#linesIn(last) : [];
  }

  #linesIn(bytes: Uint8Array): Line[] {
    const isTooLong = (line: string): boolean =>
      bytes.length > MAX_LINE_BYTES && Buffer.byteLength(line) > MAX_LINE_BYTES;
    return decodeText(bytes)
      .split(/\r\n|\r|\n/)
      .map((line) => (isTooLong(line) ? null : this.#clean(line)));
  }

  /** In UTF-16 a line end's byte is also part of other characters. */
  #toUtf8(bytes: Uint8Array): Uint8Array {
    return this.#utf16 ? Buffer.from(this.#utf16.decode(bytes, { stream: true })) : bytes;
  }
}
