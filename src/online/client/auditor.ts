// Keeps what this client was told and what it sent, and holds each revealed deal against that.
import * as v from 'valibot';
import type { Card } from '../../games/sueca/rules/cards.ts';
import { isDealOver, type Deal } from '../../games/sueca/rules/deal.ts';
import { digestSchema, serialSchema } from '../../games/sueca/fairness/fair-deal.ts';
import type { Proof } from '../../games/sueca/fairness/proof.ts';
import type { Match } from '../../games/sueca/rules/match.ts';
import { formatHand } from '../../games/sueca/formats/notation.ts';
import { cardSchema, playSchema, seatSchema } from '../../games/sueca/formats/schemas.ts';
import { SEATS } from '../../games/sueca/rules/seats.ts';
import { verifyRecord, type Verification } from '../../games/sueca/fairness/verify.ts';
import { newSecret } from '../protocol/secrets.ts';
import type { SuecaTable } from '../protocol/sueca.ts';
import type { RoomView } from '../protocol/updates.ts';
import { awaitedShuffle, suecaTableOf } from './sueca-view.ts';

/** Signs of cheating that an honest server never gives. */
export const CHEATS = ['commitment', 'randomness', 'cards', 'proof', 'seal'] as const;
/** A lost connection or a second device can cause these too. */
export const DOUBTS = ['left-out', 'other-device', 'unrevealed'] as const;
/** `promised` is a duplicate's deal that matches the seal which this client was shown, and `sealed` one yet to be revealed. */
const VERDICTS = ['fair', 'consistent', 'promised', 'sealed', ...DOUBTS, ...CHEATS] as const;
export type Verdict = (typeof VERDICTS)[number];

/** Enough for the longest match and the one before it. */
const KEPT_RECEIPTS = 100;

export const receiptSchema = v.object({
  serial: serialSchema,
  dealer: seatSchema,
  commitment: digestSchema,
  seat: v.nullable(seatSchema),
  bots: v.array(seatSchema),
  /** Of the duplicate event that the deal was said to belong to. */
  seal: v.optional(digestSchema),
  /** And of which of its rounds, from 0. */
  round: v.optional(v.number()),
  randomness: v.optional(digestSchema),
  /** Whether the server took that randomness, and so can have had no other from this seat. */
  isAcknowledged: v.optional(v.boolean()),
  /** The latest that this client saw of the deal. */
  seen: v.optional(v.object({ trump: cardSchema, hand: playSchema, play: playSchema })),
  verdict: v.optional(v.picklist(VERDICTS)),
});
export type Receipt = v.InferOutput<typeof receiptSchema>;
type Seen = NonNullable<Receipt['seen']>;

export interface Check {
  readonly serial: number;
  readonly verdict: Verdict;
}

export function isCheat(verdict: Verdict | undefined): boolean {
  return CHEATS.some((cheat) => cheat === verdict);
}

export interface Finding {
  /** Counts the record's deals from 1, and then its abandoned one. Null for a deal that it lacks. */
  readonly deal: number | null;
  readonly verdict: Verdict;
}

/** A record's checks, and then the alarms that it does not account for. */
export function findingsOf(checks: readonly Check[], alarms: readonly Check[]): Finding[] {
  const others = alarms.filter((alarm) => !checks.some(({ serial }) => serial === alarm.serial));
  return [
    ...checks.map(({ verdict }, index) => ({ deal: index + 1, verdict })),
    ...others.map(({ verdict }) => ({ deal: null, verdict })),
  ];
}

/** Whether `later` is `earlier` with more cards played. */
function follows(later: Seen, earlier: Seen): boolean {
  const held = (hand: readonly Card[]): string =>
    formatHand(hand.filter((card) => !later.play.includes(card)));
  return (
    later.trump === earlier.trump &&
    earlier.play.every((card, index) => later.play[index] === card) &&
    held(later.hand) === held(earlier.hand)
  );
}

function judgeReceipt({ seat, seen, ...kept }: Receipt, deal: Deal, proof: Proof, record: Match): Verdict {
  if (kept.seal !== record.duplicate?.seal || kept.round !== record.duplicate?.round) return 'seal';
  if (proof.commitment !== kept.commitment || deal.dealer !== kept.dealer) return 'commitment';
  if (kept.bots.some((bot) => proof.randomness[bot] !== null)) return 'randomness';
  // Against the hand as dealt, since every card of it has been played by now.
  const hand = seat === null ? [] : deal.hands[seat].filter((card) => !seen?.play.includes(card));
  if (seen && (formatHand(hand) !== formatHand(seen.hand) || !follows({ ...deal, hand }, seen)))
    return 'cards';
  if (kept.seal !== undefined) return 'promised';
  const used = seat === null ? null : proof.randomness[seat];
  if (kept.randomness === undefined) return used === null ? 'consistent' : 'other-device';
  if (used === null) return 'left-out';
  if (used === kept.randomness) return 'fair';
  return kept.isAcknowledged ? 'randomness' : 'other-device';
}

/** Releases that kept no acknowledgement accused without one. The record, once seen again, shows any real fault. */
function withoutGuesswork(receipt: Receipt): Receipt {
  const isGuess =
    receipt.verdict === 'randomness' && receipt.randomness && receipt.isAcknowledged === undefined;
  return isGuess ? { ...receipt, verdict: 'other-device' } : receipt;
}

function judgeFault({ fault }: Verification): Verdict | undefined {
  if (fault === undefined || fault === 'commitment' || fault === 'cards' || fault === 'seal') return fault;
  return fault === 'bot-randomness' ? 'randomness' : 'proof';
}

function judgeUnrevealed({ fault }: Verification): Verdict {
  if (fault === 'sealed' || fault === 'seal') return fault;
  return fault === 'newer-proof' ? 'unrevealed' : 'proof';
}

export class Auditor {
  #receipts: readonly Receipt[];
  /** The deal whose randomness was sent on the present connection, while the server awaited it. */
  #sent: number | undefined;
  readonly #keep: (receipts: readonly Receipt[]) => void;

  /** `keep` is called before any randomness leaves, so that a reload cannot lose its commitment. */
  constructor(receipts: readonly Receipt[] = [], keep: (receipts: readonly Receipt[]) => void = () => {}) {
    this.#receipts = receipts.map(withoutGuesswork);
    this.#keep = keep;
  }

  /** Notes a view's commitments and cards. */
  observe(view: RoomView): void {
    const { dealt, shuffle, sealed } = suecaTableOf(view);
    const isInPlay = view.phase === 'playing' && dealt !== null && !isDealOver(dealt);
    const open = shuffle ?? (isInPlay ? dealt : null);
    if (dealt && (dealt === open || this.#find(dealt.serial))) this.#note(view, dealt, dealt);
    if (shuffle) this.#note(view, shuffle);
    if (this.#sent !== awaitedShuffle(view)) this.#acknowledge(true);
    for (const receipt of this.#receipts)
      if (receipt.serial !== open?.serial && receipt.verdict === undefined && !(sealed && receipt.seal))
        this.#judge(receipt, 'unrevealed');
  }

  /**
   * The randomness for a deal that has been observed: always the same, once a connection, and none if the server has
   * cheated on it.
   * A seat has one connection at a time. So if this goes out on a live one, and the server then stops awaiting the seat
   * without a break or a refusal, it has taken this randomness.
   */
  randomnessFor(serial: number, isConnected: boolean): string | undefined {
    const receipt = this.#find(serial);
    if (receipt === undefined || receipt.verdict !== undefined || this.#sent === serial) return undefined;
    const { randomness = newSecret(), isAcknowledged = false } = receipt;
    if (isConnected) this.#sent = serial;
    this.#put({ ...receipt, randomness, isAcknowledged });
    return randomness;
  }

  /** After a break, or another action, what the server says is no answer to the randomness. */
  stopListening(): void {
    this.#sent = undefined;
  }

  /** It may mean that another device's randomness was just ahead of this one's. */
  noteRefusal(): void {
    this.#acknowledge(false);
    this.stopListening();
  }

  /** A verdict on each deal of a record. `you` is this client's seat in that match, if it had one. */
  audit(record: Match, you: RoomView['you']): Check[] {
    return verifyRecord(record).map((verification): Check => {
      const fault = judgeFault(verification);
      if (verification.revealed === undefined) return { serial: 0, verdict: judgeUnrevealed(verification) };
      const { deal, proof } = verification.revealed;
      const receipt = this.#find(proof.serial);
      const isUnexplained = you !== null && proof.randomness[you] !== null;
      const verdict = receipt
        ? this.#judge(receipt, fault ?? judgeReceipt(receipt, deal, proof, record))
        : (fault ?? (isUnexplained ? 'other-device' : 'consistent'));
      return { serial: proof.serial, verdict };
    });
  }

  /** The deals that this client saw go wrong, whether or not a record has them. */
  alarms(): Check[] {
    return this.#receipts.flatMap(({ serial, verdict }) =>
      verdict === 'unrevealed' || (verdict && isCheat(verdict)) ? [{ serial, verdict }] : [],
    );
  }

  #note(view: RoomView, told: NonNullable<SuecaTable['shuffle' | 'dealt']>, seen?: Seen): void {
    const { serial, dealer, commitment } = told;
    const bots = SEATS.filter((seat) => view.seats[seat]?.presence === 'bot');
    const { seal, round: ordinal = 1 } = view.club?.event ?? {};
    const round = seal === undefined ? undefined : ordinal - 1;
    const kept = this.#find(serial) ?? { serial, dealer, commitment, seat: view.you, bots, seal, round };
    // A latecomer watches the shuffle, and has the seat by the time of its cards.
    const receipt = kept.seat === null && kept.seen === undefined ? { ...kept, seat: view.you } : kept;
    // A club seats a spectator, or unseats a player, without the deal that they saw being any different.
    if (view.club && (receipt.seat === null) !== (view.you === null)) return;
    if (receipt.commitment !== commitment || receipt.dealer !== dealer) this.#judge(receipt, 'commitment');
    else if (seal !== undefined && receipt.seal !== seal) this.#judge(receipt, 'seal');
    else if (receipt.seat !== view.you) this.#judge(receipt, 'cards');
    else if (receipt.seen && !(seen && follows(seen, receipt.seen))) this.#judge(receipt, 'cards');
    else this.#put({ ...receipt, seen: seen && { trump: seen.trump, hand: seen.hand, play: seen.play } });
  }

  #acknowledge(isAcknowledged: boolean): void {
    const receipt = this.#sent === undefined ? undefined : this.#find(this.#sent);
    if (receipt && receipt.isAcknowledged !== isAcknowledged) this.#put({ ...receipt, isAcknowledged });
  }

  /** A cheat, once seen, is never unsaid. */
  #judge(receipt: Receipt, verdict: Verdict): Verdict {
    if (receipt.verdict !== undefined && isCheat(receipt.verdict)) return receipt.verdict;
    if (receipt.verdict !== verdict) this.#put({ ...receipt, verdict });
    return verdict;
  }

  #find(serial: number): Receipt | undefined {
    return this.#receipts.find((receipt) => receipt.serial === serial);
  }

  #put(receipt: Receipt): void {
    const others = this.#receipts.filter(({ serial }) => serial !== receipt.serial);
    this.#receipts = [...others, receipt].toSorted((a, b) => a.serial - b.serial).slice(-KEPT_RECEIPTS);
    this.#keep(this.#receipts);
  }
}
