// What a record's proofs show with nothing else to go on: that its deals are consistent with them.
import * as v from 'valibot';
import { checkDeal, type Deal } from '../rules/deal.ts';
import { isDealOf, isSealSound } from './duplicate.ts';
import { commitmentTo, dealFrom, PROOF } from './fair-deal.ts';
import type { Proof } from './proof.ts';
import { hasCards, type Match, type MatchDeal } from '../rules/match.ts';
import { formatHands } from '../formats/notation.ts';
import { SEATS } from '../rules/seats.ts';

export type ProofFault =
  'no-proof' | 'bad-proof' | 'newer-proof' | 'commitment' | 'bot-randomness' | 'cards' | 'sealed' | 'seal';

export interface Verification {
  /** The deal that was cut short when the match was ended. A record keeps it beside its deals. */
  readonly isAbandoned: boolean;
  /** Wherever the proof could be read, whether or not it holds. */
  readonly revealed?: { readonly deal: Deal; readonly proof: Proof };
  readonly fault?: ProofFault;
}

/** A proof that could not be read has stayed among the record's unknown fields. */
function whyUnread(proof: unknown): ProofFault {
  if (proof === undefined) return 'no-proof';
  const read = v.is(v.object({ version: v.number() }), proof) ? PROOF.open(proof.version, proof) : undefined;
  return read?.ok === false && read.problem.code === 'newer-version' ? 'newer-proof' : 'bad-proof';
}

function faultOf(deal: Deal, proof: Proof, { players }: Match): ProofFault | undefined {
  if (commitmentTo(proof.secret, deal.dealer) !== proof.commitment) return 'commitment';
  if (SEATS.some((seat) => players?.[seat].bot && proof.randomness[seat] !== null)) return 'bot-randomness';
  const { hands, trump } = dealFrom(proof.secret, proof.randomness, deal.dealer);
  const isSame = formatHands(hands) === formatHands(deal.hands) && trump === deal.trump;
  return isSame && checkDeal(deal) === undefined ? undefined : 'cards';
}

function verifyDeal(deal: MatchDeal, match: Match): Omit<Verification, 'isAbandoned'> {
  if (!hasCards(deal)) return { fault: 'no-proof' };
  const { proof, extras } = deal;
  return proof
    ? { revealed: { deal, proof }, fault: faultOf(deal, proof, match) }
    : { fault: whyUnread(extras?.proof) };
}

function verifyAbandoned(match: Match): Omit<Verification, 'isAbandoned'> | undefined {
  const [{ abandoned }, unread] = [match, match.extras?.abandoned];
  if (abandoned) {
    const { dealer, play, proof } = abandoned;
    return verifyDeal({ ...dealFrom(proof.secret, proof.randomness, dealer), play, proof }, match);
  }
  if (unread === undefined) return undefined;
  return { fault: v.is(v.object({ proof: v.unknown() }), unread) ? whyUnread(unread.proof) : 'bad-proof' };
}

/** A duplicate's deal must also be the one that its event promised for that place in the round. */
function heldToSeal(verification: Verification, place: number, { duplicate, extras }: Match): Verification {
  const { revealed, fault } = verification;
  if (extras?.duplicate !== undefined) return { ...verification, fault: whyUnread(extras.duplicate) };
  if (duplicate === undefined) return verification;
  if (!isSealSound(duplicate)) return { ...verification, fault: 'seal' };
  if (duplicate.secret === undefined) return { ...verification, fault: 'sealed' };
  if (fault || revealed === undefined) return verification;
  const isPromised = isDealOf(duplicate, duplicate.secret, place, revealed.deal.dealer, revealed.proof);
  return isPromised ? verification : { ...verification, fault: 'seal' };
}

/** One entry a deal, in order, and then one for an abandoned deal. */
export function verifyRecord(match: Match): Verification[] {
  const abandoned = verifyAbandoned(match);
  return [
    ...match.deals.map((deal) => ({ isAbandoned: false, ...verifyDeal(deal, match) })),
    ...(abandoned ? [{ isAbandoned: true, ...abandoned }] : []),
  ].map((verification, place) => heldToSeal(verification, place, match));
}
