// What a record's proofs show with nothing else to go on: that its deals are consistent with them.
import * as v from 'valibot';
import { fail, ok, type Result } from '../../../core/result.ts';
import { checkDeal, type Deal } from '../rules/deal.ts';
import { commitmentTo, dealFrom, PROOF_VERSION, proofSchema, type Proof } from './fair-deal.ts';
import { hasCards, type Match, type MatchDeal } from '../rules/match.ts';
import { formatHands } from '../formats/notation.ts';
import { playSchema, seatSchema } from '../formats/schemas.ts';
import { SEATS } from '../rules/seats.ts';

export type ProofFault = 'no-proof' | 'bad-proof' | 'newer-proof' | 'commitment' | 'bot-randomness' | 'cards';

export interface Verification {
  /** The deal that was cut short when the match was ended. A record keeps it beside its deals. */
  readonly isAbandoned: boolean;
  /** Wherever the proof could be read, whether or not it holds. */
  readonly revealed?: { readonly deal: Deal; readonly proof: Proof };
  readonly fault?: ProofFault;
}

const abandonedSchema = v.object({ dealer: seatSchema, play: playSchema, proof: v.unknown() });
const newerSchema = v.object({ version: v.pipe(v.number(), v.gtValue(PROOF_VERSION)) });

function readProof(input: unknown): Result<Proof, ProofFault> {
  if (input === undefined) return fail('no-proof');
  const proof = v.safeParse(proofSchema, input);
  if (proof.success) return ok(proof.output);
  return fail(v.is(newerSchema, input) ? 'newer-proof' : 'bad-proof');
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
  const proof = readProof(deal.extras?.proof);
  if (!proof.ok) return { fault: proof.problem };
  return { revealed: { deal, proof: proof.value }, fault: faultOf(deal, proof.value, match) };
}

function verifyAbandoned(input: unknown, match: Match): Omit<Verification, 'isAbandoned'> {
  if (!v.is(abandonedSchema, input)) return { fault: 'bad-proof' };
  const proof = readProof(input.proof);
  if (!proof.ok) return { fault: proof.problem };
  const dealt = dealFrom(proof.value.secret, proof.value.randomness, input.dealer);
  return verifyDeal({ ...dealt, play: input.play, extras: { proof: proof.value } }, match);
}

/** One entry a deal, in order, and then one for an abandoned deal. */
export function verifyRecord(match: Match): Verification[] {
  const abandoned = match.extras?.abandoned;
  return [
    ...match.deals.map((deal) => ({ isAbandoned: false, ...verifyDeal(deal, match) })),
    ...(abandoned === undefined ? [] : [{ isAbandoned: true, ...verifyAbandoned(abandoned, match) }]),
  ];
}
