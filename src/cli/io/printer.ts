import { once } from 'node:events';
import { printable, printableJson } from '../../core/text.ts';
import { EXIT } from '../exit-codes.ts';
import { clearStatus } from './status.ts';

const WRITE_SIZE = 8192;

/** Everything a command prints. Lines are gathered into few writes, in order, and sent before any waiting. */
export class Printer {
  readonly #json: boolean;
  #stream: NodeJS.WriteStream = process.stdout;
  #pending = '';

  constructor(json: boolean) {
    this.#json = json;
  }

  /** A result for people. The caller passes users' text through `printable`, since this may hold colours. */
  say(text: string): void {
    if (!this.#json) this.#add(process.stdout, text);
  }

  /** A result for programs, printed under `--json`. */
  emit(event: object): void {
    if (this.#json) this.#add(process.stdout, printableJson(event));
  }

  /** Our own words on standard error, such as how to play. */
  explain(text: string): void {
    this.#add(process.stderr, text);
  }

  /** A problem that leaves the exit code alone. */
  warn(text: string): void {
    this.#add(process.stderr, printable(text));
  }

  /** A problem with input that was not accepted. */
  refuse(text: string): void {
    this.warn(text);
    process.exitCode = EXIT.refused;
  }

  /** Sends what is gathered and waits for slow readers, which keeps memory flat. */
  async drain(): Promise<void> {
    this.#flush();
    if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain');
    if (process.stderr.writableNeedDrain) await once(process.stderr, 'drain');
  }

  #add(stream: NodeJS.WriteStream, line: string): void {
    if (stream !== this.#stream || this.#pending.length > WRITE_SIZE) this.#flush();
    if (this.#pending === '') queueMicrotask(() => this.#flush());
    this.#stream = stream;
    this.#pending += `${line}\n`;
  }

  #flush(): void {
    if (this.#pending === '') return;
    clearStatus();
    this.#stream.write(this.#pending);
    this.#pending = '';
  }
}
