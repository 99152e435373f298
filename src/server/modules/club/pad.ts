// Matches played with real cards. The club has only a member's word for them, so they can be taken back.
import * as v from 'valibot';
import { fail, ok } from '../../../core/result.ts';
import { addedAs, membersOf, type MatchResult } from '../../../events/club/results.ts';
import { formatRecord, parseRecord } from '../../../games/sueca/formats/record.ts';
import { recordedRulesSchema } from '../../../games/sueca/formats/record-schema.ts';
import {
  cardPointsOf,
  hasCards,
  isPlayedOut,
  scoreOf,
  type Match,
} from '../../../games/sueca/rules/match.ts';
import { bySeat, SEATS } from '../../../games/sueca/rules/seats.ts';
import type { PadAction } from '../../../online/club/actions.ts';
import { CLUB_LIMITS } from '../../../online/club/limits.ts';
import { memberWith } from './lookup.ts';
import type { ClubMember, ClubState } from './state.ts';
import { done, type Verdict } from './verdict.ts';

const HOUR_MS = 3_600_000;

export function mayVoid({ id, isFounder }: ClubMember, result: MatchResult): boolean {
  return result.pad !== undefined && (isFounder || result.pad.by === id || membersOf(result).includes(id));
}

/** Only the fields that are known, since any other could hold a name. */
function readPadMatch(record: string): Match | undefined {
  const match = parseRecord(record);
  if (!match.ok) return undefined;
  const rules = v.parse(v.object(recordedRulesSchema.entries), match.value.rules);
  const deals = match.value.deals.flatMap((deal) => {
    if (hasCards(deal)) return [];
    const { points, sweep, revoke } = deal.result;
    return { dealer: deal.dealer, result: { points, sweep, revoke } };
  });
  return deals.length === match.value.deals.length ? { rules, deals } : undefined;
}

export function addMatch(
  state: ClubState,
  { id: by, isFounder }: ClubMember,
  action: Extract<PadAction, { type: 'add-match' }>,
  now: number,
): Verdict {
  const { count, recent } = state.memory;
  const earlier = addedAs(recent, action.id);
  if (earlier) return ok({ entries: [], value: { number: earlier.number } });

  const seats = bySeat((seat) => action.seats[seat] ?? ('guest' as const));
  const players = membersOf({ seats });
  if (!isFounder && state.settings.terms.padBy === 'founders') return fail('not-founder');
  if (!isFounder && !players.includes(by)) return fail('not-yours');
  const lately = recent.filter(({ pad, at }) => pad?.by === by && at > now - HOUR_MS);
  if (!isFounder && lately.length >= CLUB_LIMITS.padMatchesAnHour) return fail('too-many-matches');
  if (!players.every((id) => memberWith(state, id))) return fail('no-member');

  const match = readPadMatch(action.record);
  if (!match || !isPlayedOut(match) || new Set(players).size < players.length) return fail('bad-match');
  const { winner, ...score } = scoreOf(match);
  const games = match.rules.fixedDeals === undefined ? score.games : cardPointsOf(match).points;
  const isRated = players.length === SEATS.length && winner !== null;
  const result = { at: now, seats, games, winner, isRated, pad: { by, id: action.id } };
  return ok({
    entries: [{ type: 'match', result, record: formatRecord(match) }],
    value: { number: count + 1 },
  });
}

export function voidMatch(
  { memory: { count, recent } }: ClubState,
  member: ClubMember,
  { number, isVoid }: Extract<PadAction, { type: 'void' }>,
): Verdict {
  const result = recent.find((one) => one.number === number);
  if (result === undefined) return fail(number > count ? 'no-match' : 'too-old');
  if (!mayVoid(member, result)) return fail('not-yours');
  if (isVoid === (result.isVoid ?? false)) return done();
  // Once it has been added again, counting the first copy too would count it twice.
  const hasCopy = recent.some((other) => other.pad?.id === result.pad?.id && !other.isVoid);
  return !isVoid && hasCopy ? fail('bad-match') : done({ type: 'voided', number, isVoid });
}
