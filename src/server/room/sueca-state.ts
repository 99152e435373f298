// A Sueca match in a room, and what each entry of the log does to it.
import type { Card } from '../../games/sueca/rules/cards.ts';
import { hasPoorHand, isDealOver, positionOf, type Deal } from '../../games/sueca/rules/deal.ts';
import { commitmentTo, dealFrom, PROOF_VERSION, type Proof } from '../../games/sueca/fairness/fair-deal.ts';
import { newMatch, scoreOf, type Match } from '../../games/sueca/rules/match.ts';
import { afterCard, type Position } from '../../games/sueca/rules/position.ts';
import { bySeat, SEATS, type BySeat, type Seat } from '../../games/sueca/rules/seats.ts';
import type { SuecaSettings } from '../../online/protocol/settings.ts';
import { botName } from './bot-name.ts';
import type { SuecaEvent } from './events.ts';

export interface Shuffle {
  readonly dealer: Seat;
  readonly proof: Proof;
}

export interface Dealt {
  readonly proof: Proof;
  readonly deal: Deal;
  /** Follows from the deal. It is kept so that checking a card replays nothing. */
  readonly position: Position;
  readonly deciding: readonly Seat[];
  /** The places in the play of the cards that a bot played for a person. */
  readonly botPlayed: readonly number[];
}

export interface SuecaState {
  readonly kind: 'sueca';
  readonly settings: SuecaSettings;
  /** Only deals that are over, so it is safe to send to anyone. */
  readonly record: Match;
  readonly bots: readonly Seat[];
  /** The number of the room's latest commitment. */
  readonly serial: number;
  readonly shuffle: Shuffle | null;
  readonly dealt: Dealt | null;
  readonly isOver: boolean;
}

export function startSueca(
  settings: SuecaSettings,
  names: BySeat<string | undefined>,
  serial: number,
  engine: number,
): SuecaState {
  const bots = SEATS.filter((seat) => names[seat] === undefined);
  const players = bySeat((seat) => ({
    name: names[seat] ?? botName(bots, seat),
    ...(bots.includes(seat) && { bot: { level: settings.level, engine } }),
  }));
  const record = newMatch(settings.rules, players);
  return { kind: 'sueca', settings, record, bots, serial, shuffle: null, dealt: null, isOver: false };
}

export function inPlay({ dealt }: SuecaState): Dealt | null {
  return dealt && !isDealOver(dealt.deal) ? dealt : null;
}

function present<Value>(value: Value | null): Value {
  if (value === null) throw new RangeError('an entry of the log is out of place');
  return value;
}

function withDealt(state: SuecaState, dealt: Dealt): SuecaState {
  if (!isDealOver(dealt.deal)) return { ...state, dealt };
  const { proof, botPlayed } = dealt;
  const deal = { ...dealt.deal, extras: { proof, ...(botPlayed.length > 0 && { botPlayed }) } };
  const record = { ...state.record, deals: [...state.record.deals, deal] };
  return { ...state, dealt, record, isOver: scoreOf(record).winner !== null };
}

function dealCards(state: SuecaState, { dealer, proof }: Shuffle): SuecaState {
  const cards = dealFrom(proof.secret, proof.randomness, dealer);
  const people = state.settings.rules.redeal ? SEATS.filter((seat) => !state.bots.includes(seat)) : [];
  // Among several people everyone is asked, since waiting only for poor hands would tell who has one.
  const deciding = people.filter((seat) => people.length > 1 || hasPoorHand(cards, seat));
  const dealt = { proof, deal: cards, position: positionOf(cards), deciding, botPlayed: [] };
  return { ...state, shuffle: null, dealt };
}

function play(dealt: Dealt, card: Card, byBot: boolean): Dealt {
  const { deal: before, position, botPlayed } = dealt;
  return {
    ...dealt,
    deal: { ...before, play: [...before.play, card] },
    position: afterCard(position, card),
    botPlayed: byBot ? [...botPlayed, before.play.length] : botPlayed,
  };
}

export function applySueca(state: SuecaState, event: SuecaEvent): SuecaState {
  switch (event.type) {
    case 'card':
      return withDealt(state, play(present(inPlay(state)), event.card, event.byBot ?? false));
    case 'committed': {
      const [{ dealer, secret }, serial] = [event, state.serial + 1];
      const [commitment, randomness] = [commitmentTo(secret, dealer), bySeat(() => null)];
      const proof: Proof = { version: PROOF_VERSION, serial, commitment, secret, randomness };
      return { ...state, serial, shuffle: { dealer, proof } };
    }
    case 'randomness': {
      const { dealer, proof } = present(state.shuffle);
      const randomness = bySeat((seat) => (seat === event.seat ? event.value : proof.randomness[seat]));
      return { ...state, shuffle: { dealer, proof: { ...proof, randomness } } };
    }
    case 'dealt':
      return dealCards(state, present(state.shuffle));
    case 'kept': {
      const dealt = present(inPlay(state));
      return withDealt(state, {
        ...dealt,
        deciding: dealt.deciding.filter((seat) => !event.seats.includes(seat)),
      });
    }
    case 'redeal': {
      const dealt = present(inPlay(state));
      return withDealt(state, { ...dealt, deal: { ...dealt.deal, redeal: event.seat }, deciding: [] });
    }
  }
}

/** Ends the match early. A secret that was committed to is revealed, whether or not it was dealt. */
export function abandonSueca(state: SuecaState): SuecaState {
  const [{ shuffle }, dealt] = [state, inPlay(state)];
  const abandoned = dealt
    ? { dealer: dealt.deal.dealer, play: dealt.deal.play, proof: dealt.proof }
    : shuffle && { ...shuffle, play: [] };
  const record = abandoned ? { ...state.record, extras: { abandoned } } : state.record;
  return { ...state, record, shuffle: null, isOver: true };
}
