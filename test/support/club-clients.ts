// A club on a real server, and the product's client to reach it.
import type { Result } from '../../src/core/result.ts';
import { formatRecord } from '../../src/games/sueca/formats/record.ts';
import { PRESETS } from '../../src/games/sueca/rules/rules.ts';
import { bySeat } from '../../src/games/sueca/rules/seats.ts';
import type { PadAction } from '../../src/online/club/actions.ts';
import { ClubClient } from '../../src/online/club/client.ts';
import { createClub, type NewClub } from '../../src/online/club/create.ts';
import type { ClubLink } from '../../src/online/club/links.ts';
import type { Terms } from '../../src/online/club/terms.ts';
import { newToken } from '../../src/online/protocol/secrets.ts';

/** One deal decides a match, unless it is tied. */
export const TERMS: Terms = {
  rules: { ...PRESETS.portugal, target: 1 },
  level: 1,
  clock: 0,
  padBy: 'players',
};

export function granted<Value>(outcome: Result<Value, string>): Value {
  if (!outcome.ok) throw new Error(`The club refused: ${outcome.problem}`);
  return outcome.value;
}

export async function newClub(base: string, terms = TERMS): Promise<NewClub> {
  // Never the public address, which a test only makes up.
  return { ...granted(await createClub(base, 'Café', terms)), base };
}

export function clubClient(link: ClubLink, isLooking = false): ClubClient {
  return new ClubClient({ link, isLooking, patience: 60_000 });
}

/** The first name is the founder's. */
export async function joinClub(club: NewClub, names: readonly string[]): Promise<ClubClient[]> {
  const members: ClubClient[] = [];
  for (const name of names) {
    const client = clubClient(members.length === 0 ? club : { ...club, key: newToken() });
    members.push(client);
    granted(await client.ask({ type: 'join', name }));
  }
  return members;
}

/** A match of one deal with real cards, between these members. Null is a guest. */
export function padMatch(
  players: readonly ({ readonly id: number } | null)[],
  winner = 0,
): Extract<PadAction, { type: 'add-match' }> {
  const deals = [{ dealer: 3, result: { points: winner === 0 ? 70 : 50 } }] as const;
  const record = formatRecord({ rules: TERMS.rules, deals });
  return { type: 'add-match', id: newToken(), seats: bySeat((seat) => players[seat]?.id ?? null), record };
}
