import { EventEmitter, once } from 'node:events';
import { spawn } from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { onTestFinished } from 'vitest';
import { PLAIN_ENV, TENTO } from './command.ts';
import { PATIENCE } from './patience.ts';

// The shell outlives the command, to report its exit code and whether the terminal's modes came back.
const SHELL = `trap : INT; before=$(stty -g); "$@"; code=$?
[ "$before" = "$(stty -g)" ] && modes=restored || modes=changed
echo; echo "[exit $code, $modes]"; read -r _`;

function textOf(buffer) {
  const rows = Array.from({ length: buffer.length }, (_, row) => buffer.getLine(row).translateToString(true));
  return rows.join('\n').trimEnd();
}

/** Runs the built command in a real pseudo-terminal, with a terminal emulator reading what it draws. */
export function openTerminal(args: string[], env = {}) {
  const size = { cols: 80, rows: 24 };
  const emulator = new xterm.Terminal({ ...size, allowProposedApi: true });
  const pty = spawn('/bin/sh', ['-c', SHELL, 'sh', process.execPath, TENTO, ...args], {
    ...size,
    name: 'xterm-256color',
    env: { ...PLAIN_ENV, ...env },
  });
  onTestFinished(() => pty.kill());
  const screen = () => textOf(emulator.buffer.active);
  const drawing = new EventEmitter();
  emulator.onWriteParsed(() => drawing.emit('drawn'));
  const frames: string[] = [];
  let raw = '';
  pty.onData((data) => {
    // A frame ends by erasing below it, however the terminal cuts or joins what was written.
    for (const piece of data.split(/(?<=J)/)) {
      raw += piece;
      emulator.write(piece, raw.endsWith('[J') ? () => frames.push(screen()) : undefined);
    }
  });
  async function waitFor(pattern: RegExp) {
    const signal = AbortSignal.timeout(PATIENCE);
    while (!pattern.test(screen())) {
      await once(drawing, 'drawn', { signal }).catch(() => {
        throw new Error(`${pattern} is not on the screen:\n${screen()}`);
      });
    }
    return pattern.exec(screen());
  }
  return {
    screen,
    frames,
    waitFor,
    raw: () => raw,
    scrollback: () => textOf(emulator.buffer.normal),
    type: (keys) => pty.write(keys),
    async ended() {
      const [, code, modes] = await waitFor(/\[exit (\d+), (\w+)\]/);
      const cursorShown = raw.lastIndexOf('[?25l') <= raw.lastIndexOf('[?25h');
      return {
        status: Number(code),
        restored: modes === 'restored' && cursorShown && emulator.buffer.active.type === 'normal',
      };
    },
  };
}
