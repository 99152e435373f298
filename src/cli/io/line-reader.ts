import type { Line } from './line-splitter.ts';
import { isBlank } from '../../core/text.ts';
import { inputMessages } from '../../messages/common/input.ts';
import type { Session } from '../session.ts';
import { keyboardSource, type Prompt } from './keyboard-source.ts';
import { streamSource, type Intake, type LineSource } from './stream-source.ts';
import { isTyping } from './terminal.ts';

export interface InputOptions {
  /** Standard input is read when this is missing or `-`. */
  readonly file?: string | undefined;
  /** How to play and how to leave, shown only to somebody typing. */
  readonly intro: string;
  readonly prompt?: Prompt;
  readonly intake?: Intake;
}

/** The one way that commands read lines. */
export class LineReader {
  readonly #session: Session;
  readonly source: LineSource;
  #batch: Line[] = [];
  #taken = 0;
  #lineNumber = 0;

  constructor(session: Session, source: LineSource) {
    this.#session = session;
    this.source = source;
  }

  /** The number of the line last taken, from 1. */
  get lineNumber(): number {
    return this.#lineNumber;
  }

  /** A line that has already arrived. Trying this before `next` spares a promise a line. */
  take(): Line | undefined {
    if (this.#taken === this.#batch.length) return undefined;
    this.#lineNumber++;
    return this.#batch[this.#taken++];
  }

  /** The next line, or undefined at the end of input. */
  async next(): Promise<Line | undefined> {
    while (this.#taken === this.#batch.length) {
      await this.#session.printer.drain();
      const batch = await this.source.read();
      if (batch === undefined) return undefined;
      this.#batch = batch;
      this.#taken = 0;
    }
    return this.take();
  }

  /** The next few lines, as far as they have arrived. */
  peek(count: number): string[] {
    return this.#batch.slice(this.#taken, this.#taken + count).map((line) => line ?? '');
  }

  /** Whether text has arrived beyond the line last taken. It never waits. */
  holdsText(): boolean {
    return (
      this.#batch.slice(this.#taken).some((line) => line === null || !isBlank(line)) ||
      this.source.holdsText()
    );
  }

  /** Puts the line's number before a problem. */
  locate(cause: string): string {
    return inputMessages[this.#session.language].atLine(this.#lineNumber, cause);
  }
}

/** Lends a reader and always closes it, so that an open pipe or a terminal does not keep the program alive. */
export async function withLines<Value>(
  session: Session,
  { file = '-', intro, prompt, intake }: InputOptions,
  use: (lines: LineReader) => Promise<Value>,
): Promise<Value> {
  const typed = file === '-' && isTyping() && !session.json;
  if (typed) {
    // Loaded here, so that a pipe does not pay for it at start-up.
    const { wrap } = await import('./wrap.ts');
    session.printer.explain(`${wrap(intro, (process.stderr.columns || 80) - 1).join('\n')}\n`);
  }
  const source = typed ? keyboardSource(prompt) : streamSource(file, session.language, intake);
  try {
    return await use(new LineReader(session, source));
  } finally {
    source.close();
  }
}
