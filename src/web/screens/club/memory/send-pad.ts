// Adds a finished pad to a club, once.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { at } from '../../../../core/lists.ts';
import { fail, ok, type Result } from '../../../../core/result.ts';
import { matchesOf, type Pad } from '../../../../events/pad/pad.ts';
import { formatRecord } from '../../../../games/sueca/formats/record.ts';
import { cardPointsOf, scoreOf, type Match } from '../../../../games/sueca/rules/match.ts';
import { byPair, seatAfter, type ByPair } from '../../../../games/sueca/rules/seats.ts';
import type { ClubMatch } from '../../../../online/club/answers.ts';
import type { ClubClient, ClubProblem } from '../../../../online/club/client.ts';
import type { Sitters } from './seat-fields.tsx';

/** Two people at one table may each have kept its score, and add it within the evening. */
const TWIN_MS = 6 * 3_600_000;

/** `twin` is a match that looks the same. `differs` is this pad as it was added before. */
export interface Doubt {
  readonly kind: 'twin' | 'differs';
  readonly number: number;
}

/** Equal for the same pairs and score, wherever they sat. */
function likenessOf(seats: Sitters, games: ByPair<number>): string {
  const sides = byPair((pair) => [seats[pair], seats[seatAfter(pair, 2)]].map(String).toSorted());
  return byPair((pair) => `${sides[pair].join()}:${games[pair]}`)
    .toSorted()
    .join(' ');
}

function isLike({ seats: [a, b, c, d], games }: ClubMatch, seats: Sitters, set: Match): boolean {
  const idOf = (sitter: typeof a): number | null => (typeof sitter === 'string' ? null : sitter.id);
  const score = set.rules.fixedDeals === undefined ? scoreOf(set).games : cardPointsOf(set).points;
  return likenessOf([idOf(a), idOf(b), idOf(c), idOf(d)], games) === likenessOf(seats, score);
}

export async function findTwin(client: ClubClient, pad: Pad, seats: Sitters): Promise<Doubt | undefined> {
  const [latest, first] = [await client.ask({ type: 'matches' }), at(matchesOf(pad), 0)];
  const twin = (latest.ok ? latest.value.matches : []).find(
    (match) =>
      match.addedBy && !match.isVoid && match.at > client.now() - TWIN_MS && isLike(match, seats, first),
  );
  return twin && { kind: 'twin', number: twin.number };
}

/** Each set is a match. Gives the number of the last. */
export async function sendPad(
  client: Pick<ClubClient, 'ask'>,
  padId: string,
  pad: Pad,
  seats: Sitters,
): Promise<Result<number, ClubProblem | Doubt>> {
  let number = 0;
  for (const [place, set] of matchesOf(pad).entries()) {
    const id = bytesToHex(sha256(utf8ToBytes(`${padId} ${place}`)).slice(0, 16));
    const record = formatRecord({ rules: set.rules, deals: set.deals });
    const earlier = await client.ask({ type: 'added', id });
    if (!earlier.ok) return earlier;
    const { number: known } = earlier.value;
    const added =
      known === null ? await client.ask({ type: 'add-match', id, seats, record }) : ok({ number: known });
    if (!added.ok) return added;
    number = added.value.number;
    const kept = await client.ask({ type: 'match', number });
    if (kept.ok && !isLike(kept.value.match, seats, set)) return fail({ kind: 'differs', number });
  }
  return ok(number);
}
