import { createInterface } from 'node:readline';
import { tidy } from '../../core/text.ts';
import { EXIT } from '../exit-codes.ts';
import type { LineSource } from './stream-source.ts';

/** Gives the prompt for what has been typed so far. It is asked again after every key. */
export type Prompt = (typed: string) => string;

/** Lines typed on a terminal, with the usual editing keys. */
export function keyboardSource(prompt: Prompt = () => '> '): LineSource {
  const editor = createInterface({ input: process.stdin, output: process.stderr, prompt: '' });
  const lines: string[] = [];
  let ended = false;
  let wake: (() => void) | undefined;

  const refreshPrompt = (): void => {
    const next = prompt(tidy(editor.line));
    if (ended || lines.length > 0 || next === editor.getPrompt()) return;
    editor.setPrompt(next);
    editor.prompt(true);
  };
  process.stdin.on('keypress', refreshPrompt);
  editor.on('line', (line) => {
    lines.push(tidy(line));
    wake?.();
  });
  editor.on('close', () => {
    ended = true;
    process.stdin.off('keypress', refreshPrompt);
    if (wake !== undefined && lines.length === 0) process.stderr.write('\n');
    wake?.();
  });
  editor.on('SIGINT', () => {
    editor.close();
    process.exit(EXIT.interrupted);
  });
  // Ctrl-Z leaves the editor paused.
  editor.on('SIGCONT', () => editor.prompt(true));

  return {
    kind: 'keyboard',
    async read() {
      if (lines.length === 0 && !ended) {
        editor.setPrompt(prompt(tidy(editor.line)));
        editor.prompt(true);
        await new Promise<void>((resolve) => (wake = resolve));
        wake = undefined;
      }
      return lines.length > 0 ? lines.splice(0) : undefined;
    },
    holdsText: () => !ended && editor.line.trim() !== '',
    close: () => editor.close(),
  };
}
