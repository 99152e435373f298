// A seated person's lines. Orders go to the table as they come, and any other line waits for whoever asks for it.
import { inputMessages } from '../../../messages/common/input.ts';
import { withLines, type LineReader } from '../../io/line-reader.ts';
import type { Line } from '../../io/line-splitter.ts';
import type { Session } from '../../session.ts';
import { readOrder } from './orders.ts';
import type { Visit } from './visit.ts';

export class Keyboard {
  readonly #visit: Visit;
  readonly #lines: LineReader;
  /** Gives the line that waits, or throws why none could be read. Nothing more is read until then. */
  #waiting: (() => Line | undefined) | undefined;

  constructor(visit: Visit, lines: LineReader) {
    this.#visit = visit;
    this.#lines = lines;
    this.#listen().catch((error: unknown) =>
      this.#offer(() => {
        throw error;
      }),
    );
  }

  get isTyped(): boolean {
    return this.#lines.source.kind === 'keyboard';
  }

  get hasLine(): boolean {
    return this.#waiting !== undefined;
  }

  /** Undefined at the end of input, or if there is no line. */
  take(): Line | undefined {
    const waiting = this.#waiting;
    this.#waiting = undefined;
    return waiting?.();
  }

  /** For a question, which must not outlive the match. */
  async next(): Promise<Line | undefined> {
    const { match } = this.#visit.snapshot.view ?? {};
    while (this.#visit.isPlaying(match) && !this.hasLine) await this.#visit.changed();
    return this.take();
  }

  locate(cause: string): string {
    return this.#lines.locate(cause);
  }

  async #listen(): Promise<void> {
    while (typeof this.#visit.snapshot.view?.you !== 'number') await this.#visit.changed();
    for (;;) {
      const line = await this.#lines.next();
      const { view } = this.#visit.snapshot;
      const order = line && view && readOrder(line, view);
      if (order) this.#visit.client.send(order);
      else await new Promise<void>((resolve) => this.#offer(() => (resolve(), line)));
    }
  }

  #offer(give: () => Line | undefined): void {
    this.#waiting = give;
    this.#visit.emit('change');
  }
}

export function withKeyboard<Value>(
  session: Session,
  visit: Visit,
  howToPlay: string,
  use: (keyboard: Keyboard) => Promise<Value>,
): Promise<Value> {
  // No prompt, since the table speaks at any time.
  const options = {
    intro: `${howToPlay}\n${inputMessages[session.language].howToLeave}`.trim(),
    prompt: () => '',
  };
  return withLines(session, options, (lines) => use(new Keyboard(visit, lines)));
}
