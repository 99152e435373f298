import { spawn, spawnSync, type ChildProcessByStdio } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { LineSplitter, type Line } from '../../../io/line-splitter.ts';
import { fail, ok, type Result } from '../../../../core/result.ts';

type Child = ChildProcessByStdio<Writable, Readable, null>;

/** Windows has no process groups. */
const HAS_GROUPS = process.platform !== 'win32';
/** A bot's first answer also pays for starting it. */
const START_MS = 3000;

async function* linesOf(output: AsyncIterable<Uint8Array>): AsyncGenerator<Line, undefined> {
  const decoder = new LineSplitter();
  try {
    for await (const chunk of output) yield* decoder.push(chunk);
    yield* decoder.end();
  } catch {
    // The stream was torn down, which the caller sees as its end.
  }
}

/** Somebody else's bot, run through the shell. It is started when asked, and again after being stopped. */
export class BotProcess {
  readonly #command: string;
  #running: { child: Child; replies: AsyncGenerator<Line, undefined> } | undefined;

  constructor(command: string) {
    this.#command = command;
  }

  async ask(line: string, timeout: number): Promise<Result<string, 'timeout' | 'died'>> {
    const allowed = timeout + (this.#running === undefined ? START_MS : 0);
    const { child, replies } = (this.#running ??= this.#start());
    child.stdin.write(`${line}\n`);
    let timer: NodeJS.Timeout | undefined;
    const expiry = new Promise<'timeout'>((resolve) => (timer = setTimeout(resolve, allowed, 'timeout')));
    const reply = await Promise.race([replies.next(), expiry]);
    clearTimeout(timer);
    if (reply === 'timeout') return fail('timeout');
    return reply.done ? fail('died') : ok(reply.value ?? '…');
  }

  /** Ends the bot and whatever it started. */
  stop(): void {
    const child = this.#running?.child;
    this.#running = undefined;
    if (child?.pid === undefined) return;
    child.stdin.destroy();
    child.stdout.destroy();
    try {
      if (HAS_GROUPS) process.kill(-child.pid, 'SIGKILL');
      // Killing the shell alone would leave the bot running. Once the shell has gone, its number may be another's.
      else if (child.exitCode === null)
        spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f'], { stdio: 'ignore' });
    } catch {
      // It had already gone.
    }
  }

  #start(): { child: Child; replies: AsyncGenerator<Line, undefined> } {
    const child = spawn(this.#command, {
      shell: true,
      detached: HAS_GROUPS,
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    // Either failure shows up as the end of the bot's output.
    child.on('error', () => child.stdout.destroy());
    child.stdin.on('error', () => {});
    return { child, replies: linesOf(child.stdout) };
  }
}
