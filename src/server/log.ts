// One JSON object a line, on standard error. No caller passes a name, a card, a code or a token.
import { createHash } from 'node:crypto';
import { destination, pino, stdTimeFunctions, type Logger } from 'pino';

export const LOG_LEVELS = ['error', 'warn', 'info', 'silent'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];
export type Log = Logger;

export function openLog(level: LogLevel): Log {
  const options = {
    level,
    base: { pid: process.pid },
    timestamp: stdTimeFunctions.isoTime,
    formatters: { level: (label: string) => ({ level: label }) },
  };
  // A log on a full disk must not take the rooms down with it.
  return pino(
    options,
    destination({ dest: 2, sync: true, maxLength: 1_000_000 }).on('error', () => {}),
  );
}

export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}

/** Names a room in the log without giving away the way in. */
export function labelOf(code: string): string {
  return hashOf(code).slice(0, 12);
}

/** Only the message: Redis's errors also carry the command that failed, with its entry. */
export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Where an error of ours arose. Its message is left out, as it may quote a hand. */
export function traceOf(error: unknown): string[] {
  const lines = error instanceof Error ? [error.name, ...(error.stack?.match(/(?<=^\s+at ).*/gm) ?? [])] : [];
  return lines.slice(0, 6);
}
