import { homedir } from 'node:os';
import { join } from 'node:path';

/** Where Tento keeps what no flag gives a place to. */
export function dataFolder(): string {
  const { XDG_DATA_HOME, LOCALAPPDATA } = process.env;
  return join(XDG_DATA_HOME || LOCALAPPDATA || join(homedir(), '.local', 'share'), 'tento');
}
