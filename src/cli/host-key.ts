import { Option } from 'commander';
import type { Language } from '../core/language.ts';
import { hostKeyMessages } from '../messages/online/host-key.ts';
import { flagParser } from './flags.ts';

const LENGTH = { min: 8, max: 200 };

/** The variable keeps the key out of the process list. An empty key is refused, so that no slip opens a server. */
export function hostKeyOption(language: Language, side: 'server' | 'client'): Option {
  const { help, useKey } = hostKeyMessages[language];
  const read = (text: string): string | undefined => {
    const key = text.trim();
    return key.length >= LENGTH.min && key.length <= LENGTH.max ? key : undefined;
  };
  return new Option('--host-key <KEY>', help[side])
    .env('TENTO_HOST_KEY')
    .argParser(flagParser('--host-key', language, useKey(LENGTH.min, LENGTH.max), read));
}
