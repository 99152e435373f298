import { stripVTControlCharacters } from 'node:util';
import wrapAnsi from 'wrap-ansi';

/** The columns that text takes, colours aside. */
export function widthOf(text: string): number {
  return Array.from(stripVTControlCharacters(text)).length;
}

export function padEnd(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - widthOf(text)));
}

export function centre(text: string, width: number): string {
  return padEnd(' '.repeat(Math.max(0, (width - widthOf(text)) >> 1)) + text, width);
}

/** Breaks lines between words, where a terminal would break them anywhere. */
export function wrap(text: string, width: number): string[] {
  return wrapAnsi(text, width).split('\n');
}
