import { isatty } from 'node:tty';

const isCapable = process.env.TERM !== 'dumb';

/** Whether a person is typing the input and can see prompts, which go to standard error. */
export function isTyping(): boolean {
  return isatty(0) && isatty(2);
}

/** Whether results are going to a terminal, where they are drawn rather than listed. */
export function showsOnTerminal(): boolean {
  return isatty(1);
}

export function canDrawScreen(): boolean {
  return isatty(0) && showsOnTerminal() && isCapable;
}

export function canColour(): boolean {
  return showsOnTerminal() && isCapable && !process.env.NO_COLOR;
}
