// A Sueca match at a table, and what each entry of the log does to it.
import * as v from 'valibot';
import { digestSchema, proofSchema } from '../../../games/sueca/fairness/fair-deal.ts';
import type { Proof } from '../../../games/sueca/fairness/proof.ts';
import { bySeatSchema, cardSchema, playSchema, seatSchema } from '../../../games/sueca/formats/schemas.ts';
import { isDealOver, positionOf, type Deal } from '../../../games/sueca/rules/deal.ts';
import { isPlayedOut, type Match } from '../../../games/sueca/rules/match.ts';
import { afterCard, type Position } from '../../../games/sueca/rules/position.ts';
import { bySeat, type Seat } from '../../../games/sueca/rules/seats.ts';
import { seatsToAsk } from '../../../games/sueca/rules/step.ts';
import { cardNotes, type SuecaSettings } from '../../../online/protocol/sueca.ts';
import type { Play } from '../table/game.ts';

const { version, commitment, secret } = proofSchema.entries;

export const entrySchema = v.variant('type', [
  v.object({ type: v.literal('card'), card: cardSchema, ...cardNotes }),
  v.object({ type: v.literal('committed'), dealer: seatSchema, version, commitment, secret }),
  v.object({ type: v.literal('randomness'), seat: seatSchema, value: digestSchema }),
  /** In a duplicate, which takes nobody's randomness. */
  v.object({ type: v.literal('ready'), seat: seatSchema }),
  v.object({ type: v.literal('dealt'), trump: cardSchema, hands: bySeatSchema(playSchema) }),
  v.object({ type: v.literal('kept'), seats: v.array(seatSchema) }),
  v.object({ type: v.literal('redeal'), seat: seatSchema }),
]);
export type Entry = v.InferOutput<typeof entrySchema>;

export interface Shuffle {
  readonly dealer: Seat;
  readonly proof: Proof;
  /** The seats that it need not wait for. */
  readonly ready: readonly Seat[];
}

export interface Dealt {
  readonly deal: Deal & { readonly proof: Proof; readonly botPlayed?: readonly number[] };
  /** Follows from the deal. It is kept so that checking a card replays nothing. */
  readonly position: Position;
  readonly deciding: readonly Seat[];
  readonly hadLateBot?: true | undefined;
}

/** Its serial is the number of the room's latest commitment. */
export interface SuecaState extends Play {
  readonly settings: SuecaSettings;
  /** Only deals that are over, so it is safe to send to anyone, unless it is sealed. */
  readonly record: Match;
  /** The secret of a duplicate's round, for as long as another table may be playing these deals. */
  readonly sealedWith?: string | undefined;
  /** The seats that people have taken from bots. */
  readonly latecomers?: readonly Seat[];
  readonly shuffle: Shuffle | null;
  readonly dealt: Dealt | null;
}

export function inPlay({ dealt }: SuecaState): Dealt | null {
  return dealt && !isDealOver(dealt.deal) ? dealt : null;
}

export function present<Value>(value: Value | null): Value {
  if (value === null) throw new RangeError('an entry of the log is out of place');
  return value;
}

function playOn(dealt: Dealt, entry: Extract<Entry, { type: 'card' | 'kept' | 'redeal' }>): Dealt {
  const { deal, position, deciding } = dealt;
  if (entry.type === 'kept')
    return { ...dealt, deciding: deciding.filter((seat) => !entry.seats.includes(seat)) };
  if (entry.type === 'redeal') return { ...dealt, deal: { ...deal, redeal: entry.seat }, deciding: [] };
  const botPlayed = entry.byBot ? [...(deal.botPlayed ?? []), deal.play.length] : deal.botPlayed;
  const [play, hadLateBot] = [[...deal.play, entry.card], entry.isLate ?? dealt.hadLateBot];
  return {
    deal: { ...deal, play, botPlayed },
    position: afterCard(position, entry.card),
    deciding,
    hadLateBot,
  };
}

export function apply(state: SuecaState, entry: Entry): SuecaState {
  switch (entry.type) {
    case 'committed': {
      const serial = state.serial + 1;
      const sealed = { version: entry.version, serial, commitment: entry.commitment, secret: entry.secret };
      const proof = { ...sealed, randomness: bySeat(() => null) };
      return { ...state, serial, shuffle: { dealer: entry.dealer, proof, ready: state.bots } };
    }
    case 'ready':
    case 'randomness': {
      const { dealer, proof, ready } = present(state.shuffle);
      const value = entry.type === 'ready' ? null : entry.value;
      const randomness = bySeat((seat) => (seat === entry.seat ? value : proof.randomness[seat]));
      return {
        ...state,
        shuffle: { dealer, proof: { ...proof, randomness }, ready: [...ready, entry.seat] },
      };
    }
    case 'dealt': {
      const { dealer, proof } = present(state.shuffle);
      const deal = { dealer, proof, trump: entry.trump, hands: entry.hands, play: [] };
      const deciding = seatsToAsk(deal, state.settings.rules, state.bots);
      return { ...state, shuffle: null, dealt: { deal, position: positionOf(deal), deciding } };
    }
    default: {
      const dealt = playOn(present(inPlay(state)), entry);
      if (!isDealOver(dealt.deal)) return { ...state, dealt };
      const record = { ...state.record, deals: [...state.record.deals, dealt.deal] };
      return { ...state, dealt, record, isOver: isPlayedOut(record) };
    }
  }
}

/** A secret that was committed to is revealed, whether or not it was dealt. */
export function end(state: SuecaState): SuecaState {
  const cut = inPlay(state)?.deal ?? (state.shuffle && { ...state.shuffle, play: [] });
  const abandoned = cut && { dealer: cut.dealer, play: cut.play, proof: cut.proof };
  return {
    ...state,
    record: { ...state.record, ...(abandoned ? { abandoned } : { ended: true }) },
    shuffle: null,
    isOver: true,
  };
}
