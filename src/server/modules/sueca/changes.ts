// What a club may change in a Sueca match, beside its play.
import { isSealed } from '../../../games/sueca/fairness/duplicate.ts';
import { parseRecord } from '../../../games/sueca/formats/record.ts';
import { hasCards, type MatchDeal } from '../../../games/sueca/rules/match.ts';
import { bySeat, SEATS, type BySeat, type Seat } from '../../../games/sueca/rules/seats.ts';
import type { Settings } from '../../../online/protocol/games.ts';
import { present, type SuecaState } from './state.ts';

export function renamed(state: SuecaState, seat: Seat, name: string): SuecaState {
  const before = present(state.record.players ?? null);
  const players = bySeat((other) => (other === seat ? { name } : before[other]));
  return { ...state, record: { ...state.record, players } };
}

/** The record names a seat's last player, so it says that a bot played that seat's cards until then. */
function playedByBot(deal: MatchDeal, seat: Seat): MatchDeal {
  if (!hasCards(deal) || deal.play.length === 0) return deal;
  const places = deal.play.flatMap((card, place) =>
    deal.hands[seat].includes(card) || deal.botPlayed?.includes(place) ? place : [],
  );
  return { ...deal, botPlayed: places };
}

/** People take these bots' seats, between deals. */
export function withLatecomers(state: SuecaState, names: BySeat<string | undefined>): SuecaState {
  return SEATS.reduce((before, seat): SuecaState => {
    const name = names[seat];
    if (name === undefined) return before;
    const { record, bots } = renamed(before, seat, name);
    const deals = record.deals.map((deal) => playedByBot(deal, seat));
    const left = bots.filter((bot) => bot !== seat);
    return {
      ...before,
      record: { ...record, deals },
      bots: left,
      latecomers: [...(before.latecomers ?? []), seat],
    };
  }, state);
}

export function revealed({ sealedWith: secret, ...state }: SuecaState): SuecaState {
  const duplicate = { ...present(state.record.duplicate ?? null), secret };
  return { ...state, record: { ...state.record, duplicate } };
}

/** A finished match, from its record alone. `secret` is its round's, if it is a duplicate's. */
export function recalled(settings: Settings, text: string, serial: number, secret?: string): SuecaState {
  const read = parseRecord(text);
  if (!read.ok || settings.game !== 'sueca') throw new RangeError('the log recalls no match of Sueca');
  const record = read.value;
  const bots = SEATS.filter((seat) => record.players?.[seat].bot);
  const over = { settings, record, bots, serial, shuffle: null, dealt: null, isOver: true };
  return isSealed(record) ? { ...over, sealedWith: secret } : over;
}
