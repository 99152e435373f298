// A full screen for games that redraw. It is the terminal's alternate screen, so nothing reaches the scrollback.
import { emitKeypressEvents, type Key } from 'node:readline';
import { printable } from '../../core/text.ts';
import { EXIT } from '../exit-codes.ts';
import { onExit } from './exit.ts';

const ENTER = '\u001b[?1049h\u001b[?25l';
const LEAVE = '\u001b[?25h\u001b[?1049l';
const HOME = '\u001b[H';
const ERASE_LINE_END = '\u001b[K';
const ERASE_BELOW = '\u001b[J';
const MAX_TYPED = 24;

export class Screen {
  #lines: readonly string[] = [];
  #footer: readonly string[] = [];
  #keys: Key[] = [];
  #wake: (() => void) | undefined;
  #left = false;
  #interruptions = 0;

  /** Whether the player has pressed Ctrl-D. */
  get left(): boolean {
    return this.#left;
  }

  /** Paints over the last frame in one write; clearing first would flicker. */
  draw(lines: readonly string[]): void {
    this.#lines = lines;
    this.#repaint();
  }

  /** Lines that stay under whatever is drawn. */
  setFooter(lines: readonly string[]): void {
    this.#footer = lines;
    this.#repaint();
  }

  /** Ends a wait for a key, as the question has gone. */
  interrupt(): void {
    this.#interruptions++;
    this.#wake?.();
  }

  /** Lets time pass, and forgets the keys pressed meanwhile. */
  async pause(milliseconds: number): Promise<void> {
    const end = performance.now() + milliseconds;
    while (!this.#left && performance.now() < end) await this.#waitForKey(end - performance.now());
    this.#keys = [];
  }

  /** The next key, or undefined if the player has left or the wait is interrupted. */
  async nextKey(): Promise<Key | undefined> {
    const before = this.#interruptions;
    while (!this.#left && this.#keys.length === 0 && before === this.#interruptions) await this.#waitForKey();
    return this.#keys.shift();
  }

  /** Takes over the terminal while `play` runs, and gives it back however that ends. */
  static async open<Value>(play: (screen: Screen) => Promise<Value>): Promise<Value> {
    const screen = new Screen();
    const stops = [
      listen(process.stdin, 'keypress', (_: unknown, key: Key) => screen.#onKey(key)),
      listen(process.stdin, 'end', () => screen.#onKey({ ctrl: true, name: 'd' })),
      listen(process.stdout, 'resize', () => screen.#repaint()),
      onExit(leaveScreen),
    ];
    emitKeypressEvents(process.stdin);
    enterScreen();
    try {
      return await play(screen);
    } finally {
      for (const stop of stops) stop();
    }
  }

  #repaint(): void {
    const text = [...this.#lines, ...this.#footer].join('\n');
    process.stdout.write(HOME + text.replaceAll('\n', `${ERASE_LINE_END}\r\n`) + ERASE_BELOW);
  }

  #onKey(key: Key): void {
    const control = key.ctrl ? key.name : undefined;
    if (control === 'c') process.exit(EXIT.interrupted);
    if (control === 'z' && process.platform !== 'win32') this.#suspend();
    else if (control === 'd') this.#left = true;
    else this.#keys.push(key);
    this.#wake?.();
  }

  #suspend(): void {
    leaveScreen();
    // The whole group, as the terminal itself would: `npm start` has to stop too. The call returns on `fg`.
    process.kill(0, 'SIGTSTP');
    enterScreen();
    this.#repaint();
  }

  #waitForKey(timeout?: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = timeout === undefined ? undefined : setTimeout(resolve, timeout);
      this.#wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}

function listen(
  emitter: NodeJS.EventEmitter,
  event: string,
  listener: (text: unknown, key: Key) => void,
): () => void {
  emitter.on(event, listener);
  return () => emitter.off(event, listener);
}

function enterScreen(): void {
  process.stdin.setRawMode(true).resume();
  process.stdout.write(ENTER);
}

function leaveScreen(): void {
  process.stdout.write(LEAVE);
  process.stdin.setRawMode(false).pause();
}

export function isEnter({ name }: Key): boolean {
  return name === 'return' || name === 'enter';
}

/** A short typed answer after one more key. */
export function editTyped(typed: string, { name, ctrl, meta, sequence = '' }: Key): string {
  if (name === 'backspace') return typed.slice(0, -1);
  if (name === 'escape' || (ctrl && name === 'u')) return '';
  const isText = !ctrl && !meta && printable(sequence) === sequence;
  return isText && typed.length < MAX_TYPED ? typed + sequence : typed;
}
