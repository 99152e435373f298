import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { ok, type Result } from '../../core/result.ts';
import { createRoom, type RequestProblem } from '../protocol/requests.ts';
import { newCode, newToken } from '../protocol/secrets.ts';
import type { ClubLink } from './links.ts';
import type { ClubSettings, Terms } from './terms.ts';

export interface NewClub extends ClubLink {
  readonly pass: string;
  /** Whoever first joins with it is the founder. */
  readonly key: string;
}

export async function createClub(
  base: string,
  name: string,
  terms: Terms,
  hostKey?: string,
): Promise<Result<NewClub, RequestProblem>> {
  const [pass, key] = [newCode(), newToken()];
  const settings: ClubSettings = { club: name, pass, founder: bytesToHex(sha256(utf8ToBytes(key))), terms };
  const room = await createRoom(base, settings, hostKey);
  return room.ok ? ok({ base: room.value.base, code: room.value.code, pass, key }) : room;
}
