import { isatty } from 'node:tty';

const ERASE_LINE = '\r\u001b[K';
const isShown = isatty(2) && process.env.TERM !== 'dumb';
let isOnScreen = false;

/** Progress on standard error, rewritten in place. Off a terminal there is none. */
export function showStatus(text: string): void {
  if (!isShown) return;
  process.stderr.write(ERASE_LINE + text.slice(0, (process.stderr.columns || 80) - 1));
  isOnScreen = true;
}

export function clearStatus(): void {
  if (isOnScreen) process.stderr.write(ERASE_LINE);
  isOnScreen = false;
}
