// A person's keys, one for each club, so that no host learns the key that opens another's.
import { chmodSync, existsSync, statSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import * as v from 'valibot';
import type { Language } from '../../../core/language.ts';
import { isBlank, printable } from '../../../core/text.ts';
import { formatFile, parseFile, versioned } from '../../../core/versioned.ts';
import { clubCommandMessages } from '../../../messages/club/commands.ts';
import { inputMessages } from '../../../messages/common/input.ts';
import type { ClubLink } from '../../../online/club/links.ts';
import { codeSchema, tokenSchema } from '../../../online/protocol/secrets.ts';
import { UsageError } from '../../exit-codes.ts';
import { fileError } from '../../io/file-error.ts';
import { readText, writeAtomically } from '../../io/files.ts';
import { whileLocked } from '../../io/lock.ts';

const MAX_BYTES = 1_000_000;
const OWNER_ONLY = 0o600;
const THIS_MACHINE = new Set(['localhost', '127.0.0.1', '[::1]']);

const keptSchema = v.object({ key: tokenSchema, host: v.string() });
/** A key, and the name of the host to which it may be sent. */
type Kept = v.InferOutput<typeof keptSchema>;

/** By the club's code. */
type Keys = Readonly<Partial<Record<string, Kept>>>;
const KEYS = versioned<Keys>({ name: 'tento-club-keys', schema: v.record(codeSchema, keptSchema) });

export interface KeyOptions {
  readonly key?: string;
  readonly moved?: boolean;
}

/** A missing or empty file has no keys. One that holds anything else is refused, so that it is never written over. */
async function readKeys(file: string, language: Language): Promise<Keys> {
  const text = existsSync(file) ? await readText(resolve(file), MAX_BYTES, language) : '';
  if (text !== undefined && isBlank(text)) return {};
  const keys = parseFile(KEYS, text ?? '');
  if (keys.ok) return keys.value;
  const { notKeys, newerKeys } = clubCommandMessages[language];
  const cause = keys.problem.code === 'newer-version' ? newerKeys : notKeys;
  throw new UsageError(inputMessages[language].cannotRead(file, cause));
}

/** With no key, the club is forgotten. */
async function saveKey(
  file: string,
  code: string,
  kept: Kept | undefined,
  language: Language,
): Promise<void> {
  const keys = { ...(await readKeys(file, language)), [code]: kept };
  try {
    // The atomic write keeps the mode that it finds, so the file is private before it holds a key.
    writeFileSync(file, '', { flag: 'a', mode: OWNER_ONLY });
    if (statSync(file).isFile()) chmodSync(file, OWNER_ONLY);
    writeAtomically(file, `${formatFile(KEYS, keys)}\n`);
  } catch (error) {
    throw fileError('cannotWrite', file, error, language);
  }
}

function hostOf({ base }: ClubLink): string {
  return new URL(base).hostname;
}

/**
 * A personal link's own key comes before the file's. Any member knows the club's code, and could put it in a link to
 * a server of their own, so a key goes to no new host unasked.
 */
export async function withKey(
  link: ClubLink,
  { key: file, moved }: KeyOptions,
  language: Language,
): Promise<ClubLink> {
  const kept = file === undefined ? undefined : (await readKeys(file, language))[link.code];
  if (link.key !== undefined || kept === undefined) return link;
  const host = hostOf(link);
  if (host !== kept.host && !THIS_MACHINE.has(host) && !moved)
    throw new UsageError(clubCommandMessages[language].otherHost(printable(kept.host), host));
  return { ...link, key: kept.key };
}

/** False if the file has another key for the club, which is never written over. */
export async function keepKey(
  link: ClubLink & { key: string },
  { key: file, moved }: KeyOptions,
  language: Language,
): Promise<boolean> {
  if (file === undefined) return true;
  const look = async (): Promise<Kept | undefined> => (await readKeys(file, language))[link.code];
  const known = await look();
  if (known !== undefined && !moved) return known.key === link.key;
  return whileLocked(file, language, async () => {
    const isFree = ((await look())?.key ?? link.key) === link.key;
    if (isFree) await saveKey(file, link.code, { key: link.key, host: hostOf(link) }, language);
    return isFree;
  });
}

export async function forgetKey({ code, key }: ClubLink, file: string, language: Language): Promise<void> {
  if ((await readKeys(file, language))[code]?.key !== key) return;
  await whileLocked(file, language, () => saveKey(file, code, undefined, language));
}

export function addKeyOptions(command: Command, language: Language, use: 'key' | 'ownKey'): Command {
  const { help } = clubCommandMessages[language];
  return command.option('--key <FILE>', help[use]).option('--moved', help.moved);
}
