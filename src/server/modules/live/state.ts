// A live event: the organiser's ledger, and what the tables have said that is not yet in it.
import * as v from 'valibot';
import { whole } from '../../../core/schemas.ts';
import type { Change } from '../../../events/tournament/actions.ts';
import { applyChange, type Ledger } from '../../../events/tournament/ledger.ts';
import { isSameOutcome, reversed } from '../../../events/tournament/outcome.ts';
import { changeSchema, ledgerSchema, pairSchema } from '../../../events/tournament/schemas.ts';
import { fixtureAt, meetingOf } from '../../../online/live/meeting.ts';
import { claimSchema, digestSchema, secretsSchema, type Claim } from '../../../online/live/protocol.ts';
import { codeSchema, tokenSchema } from '../../../online/protocol/secrets.ts';

/** More than all of a pair's phones can have on their way at once. */
const REMEMBERED_CLAIMS = 32;

const count = whole(0, Number.MAX_SAFE_INTEGER);

const eventSchema = v.object({
  ledger: ledgerSchema,
  /** Of its start and its changes. */
  bytes: count,
  secrets: secretsSchema,
  /** Each pair's latest word on a match that has no result, and how many it has given. */
  claims: v.array(v.object({ ...claimSchema.entries, answers: count })),
  /** By pair, the ids of its last claims, so that one sent again after its match has moved on is known. */
  heard: v.record(v.string(), v.array(tokenSchema)),
  /** Goes up whenever an organiser's device has something to fetch. */
  revision: count,
});
export type LiveEvent = v.InferOutput<typeof eventSchema>;

export const entrySchema = v.variant('type', [
  /** When it is published, and in place of a long log. */
  v.object({ type: v.literal('event'), event: eventSchema }),
  v.object({ type: v.literal('changed'), changes: v.array(changeSchema) }),
  v.object({ type: v.literal('claimed'), claim: claimSchema, at: count }),
  v.object({ type: v.literal('dismissed'), claims: v.array(tokenSchema) }),
  v.object({ type: v.literal('code-renewed'), pair: pairSchema, salt: tokenSchema }),
  v.object({ type: v.literal('key-renewed'), keyDigest: digestSchema }),
  v.object({ type: v.literal('ended'), code: codeSchema }),
]);
export type Entry = v.InferOutput<typeof entrySchema>;

export interface State {
  readonly keyDigest: string;
  /** Missing until it is published, and once it has ended. */
  readonly event?: LiveEvent;
}

export function bytesOf(value: object): number {
  return Buffer.byteLength(JSON.stringify(value));
}

export function claimOf(
  { claims }: LiveEvent,
  { round, pair, opponent }: Pick<Claim, 'round' | 'pair' | 'opponent'>,
): LiveEvent['claims'][number] | undefined {
  return claims.find((claim) => claim.round === round && claim.pair === pair && claim.opponent === opponent);
}

export function rivalOf(event: LiveEvent, { round, pair, opponent }: Claim): Claim | undefined {
  return claimOf(event, { round, pair: opponent, opponent: pair });
}

/** The result, if this claim is the same as the other pair's. */
export function confirmationBy(event: LiveEvent, claim: Claim, at: number): Change | undefined {
  const rival = rivalOf(event, claim);
  if (!claim.outcome || !rival?.outcome || !isSameOutcome(rival.outcome, reversed(claim.outcome)))
    return undefined;
  return {
    id: `${claim.pair}-${claim.id}`,
    by: { pair: rival.pair, confirmedBy: claim.pair },
    at,
    actions: [{ kind: 'result', ...meetingOf(rival), outcome: rival.outcome }],
  };
}

function withChange(ledger: Ledger, change: Change): Ledger {
  const applied = applyChange(ledger, change);
  if (!applied.ok) throw new Error(`a change does not fit: ${applied.problem}`);
  return applied.value;
}

function withChanges(event: LiveEvent, changes: readonly Change[]): LiveEvent {
  const ledger = changes.reduce(withChange, event.ledger);
  const claims = event.claims.filter((claim) => {
    const fixture = fixtureAt(ledger, meetingOf(claim));
    return fixture !== undefined && fixture.outcome === undefined;
  });
  return { ...event, ledger, claims, bytes: event.bytes + bytesOf(changes), revision: event.revision + 1 };
}

function withClaim(before: LiveEvent, claim: Claim, at: number): LiveEvent {
  const ids = [...(before.heard[claim.pair] ?? []), claim.id].slice(-REMEMBERED_CLAIMS);
  const event = { ...before, heard: { ...before.heard, [claim.pair]: ids } };
  const confirmation = confirmationBy(event, claim, at);
  if (confirmation) return withChanges(event, [confirmation]);
  const [earlier, rival] = [claimOf(event, claim), rivalOf(event, claim)];
  // A bare "no" was said of the other result, and is no answer to this one.
  const lapsed = rival?.outcome ? undefined : rival;
  const others = event.claims.filter((other) => other !== earlier && other !== lapsed);
  return { ...event, claims: [...others, { ...claim, answers: (earlier?.answers ?? 0) + 1 }] };
}

export function apply({ keyDigest, event }: State, entry: Entry): State {
  if (entry.type === 'event') return { keyDigest, event: entry.event };
  if (entry.type === 'ended') return { keyDigest };
  if (entry.type === 'key-renewed')
    return {
      keyDigest: entry.keyDigest,
      ...(event && { event: { ...event, revision: event.revision + 1 } }),
    };
  if (event === undefined) throw new Error('the event is not published');
  switch (entry.type) {
    case 'changed':
      return { keyDigest, event: withChanges(event, entry.changes) };
    case 'claimed':
      return { keyDigest, event: withClaim(event, entry.claim, entry.at) };
    case 'dismissed':
      return {
        keyDigest,
        event: { ...event, claims: event.claims.filter(({ id }) => !entry.claims.includes(id)) },
      };
    case 'code-renewed': {
      const secrets = { ...event.secrets, salts: { ...event.secrets.salts, [entry.pair]: entry.salt } };
      return { keyDigest, event: { ...event, secrets, revision: event.revision + 1 } };
    }
  }
}
