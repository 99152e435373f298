// A person's keys, one for each club, so that no host learns the key that opens another's.
import { chmodSync, existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import * as v from 'valibot';
import type { Language } from '../../../core/language.ts';
import { isBlank } from '../../../core/text.ts';
import { formatFile, parseFile, versioned } from '../../../core/versioned.ts';
import { clubCommandMessages } from '../../../messages/club/commands.ts';
import { inputMessages } from '../../../messages/common/input.ts';
import { codeSchema, tokenSchema } from '../../../online/protocol/secrets.ts';
import { UsageError } from '../../exit-codes.ts';
import { fileError } from '../../io/file-error.ts';
import { readText, writeAtomically } from '../../io/files.ts';

const MAX_BYTES = 1_000_000;
const OWNER_ONLY = 0o600;

/** By the club's code alone, since one server may have several addresses. */
type Keys = Readonly<Partial<Record<string, string>>>;
const KEYS = versioned<Keys>({ name: 'tento-club-keys', schema: v.record(codeSchema, tokenSchema) });

/** A missing or empty file has no keys. One that holds anything else is refused, so that it is never written over. */
export async function readKeys(file: string, language: Language): Promise<Keys> {
  const text = existsSync(file) ? await readText(resolve(file), MAX_BYTES, language) : '';
  if (text !== undefined && isBlank(text)) return {};
  const keys = parseFile(KEYS, text ?? '');
  if (keys.ok) return keys.value;
  const { notKeys, newerKeys } = clubCommandMessages[language];
  const cause = keys.problem.code === 'newer-version' ? newerKeys : notKeys;
  throw new UsageError(inputMessages[language].cannotRead(file, cause));
}

/** With no key, the club is forgotten. */
export async function saveKey(
  file: string,
  code: string,
  key: string | undefined,
  language: Language,
): Promise<void> {
  const keys = { ...(await readKeys(file, language)), [code]: key };
  try {
    mkdirSync(dirname(file), { recursive: true });
    // The atomic write keeps the mode that it finds, so the file is private before it holds a key.
    writeFileSync(file, '', { flag: 'a', mode: OWNER_ONLY });
    if (statSync(file).isFile()) chmodSync(file, OWNER_ONLY);
    writeAtomically(file, `${formatFile(KEYS, keys)}\n`);
  } catch (error) {
    throw fileError('cannotWrite', file, error, language);
  }
}
