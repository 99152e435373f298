import type { Command } from 'commander';
import type { Language } from '../core/language.ts';
import { Printer } from './io/printer.ts';

/** What one run of a command works with. */
export interface Session {
  readonly language: Language;
  readonly json: boolean;
  readonly seed: bigint | undefined;
  readonly printer: Printer;
}

export function openSession(command: Command, language: Language): Session {
  const { json = false, seed } = command.optsWithGlobals<{ json?: boolean; seed?: bigint }>();
  return { language, json, seed, printer: new Printer(json) };
}
