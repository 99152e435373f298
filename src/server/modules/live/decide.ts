// Who may do what to a live event. A request that has already been carried out is answered as if it just had been.
import { fail, ok } from '../../../core/result.ts';
import type { Change } from '../../../events/tournament/actions.ts';
import { boardRoundOf } from '../../../events/tournament/board.ts';
import { applyChange, openLedger } from '../../../events/tournament/ledger.ts';
import { isSameOutcome } from '../../../events/tournament/outcome.ts';
import { applyActions } from '../../../events/tournament/apply.ts';
import { accessOf, digestOf } from '../../../online/live/codes.ts';
import { sharedBoardOf } from '../../../online/live/feed.ts';
import { fixtureAt, meetingOf, outcomeAt } from '../../../online/live/meeting.ts';
import { lastMatchOf, matchesOf } from '../../../online/live/pairings.ts';
import {
  LIVE_LIMITS,
  markOf,
  pageOf,
  type Claim,
  type LiveRefusal,
  type Page,
  type Request,
} from '../../../online/live/protocol.ts';
import type { Context, Decision } from '../../room/module.ts';
import {
  bytesOf,
  claimOf,
  confirmationBy,
  rivalOf,
  type Entry,
  type LiveEvent,
  type State,
} from './state.ts';

type Decided = Decision<never, Entry, LiveRefusal>;
type Of<Type extends Request['type']> = Extract<Request, { type: Type }>;

function reply(fields: object, ...entries: Entry[]): Decided {
  return ok({ reply: { type: 'reply', ...fields }, entries });
}

function unlock(event: LiveEvent, { pair, code }: Of<'unlock'>, context: Context<never>): Decided {
  if (!context.house.mayGuess(`${context.code} ${pair}`)) return fail('too-many-guesses');
  const access = accessOf(event.secrets, event.ledger, pair);
  return digestOf(code) === digestOf(access.code) ? reply({ pass: access.pass }) : fail('wrong-code');
}

function limitOn(event: LiveEvent, claim: Claim): LiveRefusal | undefined {
  const earlier = claimOf(event, claim);
  if ((earlier?.answers ?? 0) >= LIVE_LIMITS.answers) return 'too-many-answers';
  const waiting = event.claims.filter(
    (other) => other !== earlier && other.pair === claim.pair && other.outcome,
  );
  return claim.outcome && waiting.length >= LIVE_LIMITS.waiting ? 'too-many-waiting' : undefined;
}

function takeClaim(event: LiveEvent, { pass, claim }: Of<'claim'>, at: number): Decided {
  const { ledger, secrets, heard } = event;
  const { id, pair, outcome } = claim;
  // Digests are compared, so that the time taken tells nothing of the pass.
  if (digestOf(pass) !== digestOf(accessOf(secrets, ledger, pair).pass)) return fail('wrong-code');
  if (heard[pair]?.includes(id)) return reply({});
  const meeting = meetingOf(claim);
  if (fixtureAt(ledger, meeting) === undefined) return fail('no-such-match');
  const recorded = outcomeAt(ledger, meeting);
  if (recorded) return isSameOutcome(recorded, outcome) ? reply({}) : fail('decided');
  if (!applyActions(ledger, [{ kind: 'result', ...meeting, outcome }]).ok) return fail('impossible');
  if (!outcome && !claimOf(event, claim)?.outcome && !rivalOf(event, claim)?.outcome) return reply({});
  const confirmation = confirmationBy(event, claim, at);
  if (confirmation && (event.bytes > LIVE_LIMITS.eventBytes || !applyChange(ledger, confirmation).ok))
    return fail('event-full');
  const limit = confirmation ? undefined : limitOn(event, claim);
  return limit ? fail(limit) : reply({}, { type: 'claimed', claim, at });
}

/** Takes the changes as far as they fit. The device learns from the page why one did not, and deals with it. */
function sync(event: LiveEvent, { since, mark, changes }: Of<'sync'>): Decided {
  const { secrets, bytes } = event;
  let { ledger } = event;
  const isKnown = since <= ledger.changes.length && mark === markOf(ledger, since);
  const taken: Change[] = [];
  for (const change of isKnown ? pageOf(changes) : []) {
    const applied = applyChange(ledger, change);
    if (!applied.ok) break;
    if (applied.value !== ledger) taken.push(change);
    ledger = applied.value;
    // An undoing replays the whole history, so each has a request to itself.
    if ('undoes' in change) break;
  }
  if (taken.length > 0 && bytes + bytesOf(taken) > LIVE_LIMITS.eventBytes) return fail('event-full');
  const unknown = ledger.changes.slice(isKnown ? since : 0);
  const sent = pageOf(unknown);
  const page: Page = {
    start: isKnown ? undefined : ledger.start,
    changes: sent,
    isLast: sent.length === unknown.length,
    secrets,
  };
  return taken.length > 0 ? reply(page, { type: 'changed', changes: taken }) : reply(page);
}

function publish({ start, secrets }: Of<'publish'>): Decided {
  const event = {
    ledger: openLedger(start),
    bytes: bytesOf(start),
    secrets,
    claims: [],
    heard: {},
    revision: 0,
  };
  return reply({}, { type: 'event', event });
}

export function decide({ keyDigest, event }: State, request: Request, context: Context<never>): Decided {
  if (request.type === 'renew-key' && request.keyDigest === keyDigest) return reply({});
  if ('key' in request && digestOf(request.key) !== keyDigest) return fail('wrong-key');
  if (request.type === 'publish') return event ? reply({}) : publish(request);
  if (request.type === 'renew-key') return reply({}, { type: 'key-renewed', keyDigest: request.keyDigest });
  if (request.type === 'end')
    return (event?.ledger.changes.length ?? 0) > request.since
      ? fail('behind')
      : reply({}, { type: 'ended', code: context.code });
  if (event === undefined) return fail('unpublished');
  const { ledger, claims, secrets } = event;
  switch (request.type) {
    case 'round':
      return ledger.rounds[request.round]
        ? reply({ round: boardRoundOf(ledger, request.round) })
        : fail('no-such-match');
    case 'matches':
      return reply({ matches: matchesOf(ledger, request.pair) });
    case 'last-match':
      return reply({ matches: lastMatchOf(ledger, request.pair) });
    case 'standing':
      return reply({
        standing: sharedBoardOf(ledger)
          .tables.flat()
          .find(({ pair }) => pair === request.pair),
      });
    case 'unlock':
      return unlock(event, request, context);
    case 'claim':
      return takeClaim(event, request, context.house.now());
    case 'sync':
      return sync(event, request);
    case 'dismiss':
      return claims.some(({ id }) => request.claims.includes(id))
        ? reply({}, { type: 'dismissed', claims: request.claims })
        : reply({});
    case 'renew-code': {
      const { pair, salt } = request;
      return secrets.salts[pair] === salt ? reply({}) : reply({}, { type: 'code-renewed', pair, salt });
    }
  }
}
