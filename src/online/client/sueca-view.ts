// From a room's view to what the Sueca rules and tables work with.
import { DECK_SIZE, sortCards } from '../../games/sueca/rules/cards.ts';
import { mayAskRedeal, scoreOf, type Match } from '../../games/sueca/rules/match.ts';
import { bySeat, type Seat } from '../../games/sueca/rules/seats.ts';
import { playsOf, turnOf, type View } from '../../games/sueca/rules/view.ts';
import type { RoomView, SuecaTable, Update } from '../protocol/updates.ts';

export type Dealt = NonNullable<SuecaTable['dealt']>;

export function dealtIn({ table }: RoomView): Dealt | null {
  return table?.game === 'sueca' ? table.dealt : null;
}

export function isFinished({ play, redeal }: Dealt): boolean {
  return play.length === DECK_SIZE || redeal !== null;
}

/** The seat whose card the room is waiting for, if any. */
export function seatOnTurn(view: RoomView): Seat | undefined {
  const dealt = dealtIn(view);
  const isOpen =
    view.phase === 'playing' && dealt !== null && !isFinished(dealt) && dealt.deciding.length === 0;
  return isOpen ? turnOf(dealt) : undefined;
}

/** Undefined if the card is not the next of this deal. */
export function withCard(
  view: RoomView,
  { serial, index, card, timeLeft }: Extract<Update, { type: 'card' }>,
): RoomView | undefined {
  const [{ table }, dealt] = [view, dealtIn(view)];
  if (table?.game !== 'sueca' || dealt?.serial !== serial || dealt.play.length !== index) return undefined;
  const played = { ...dealt, play: [...dealt.play, card], hand: dealt.hand.filter((held) => held !== card) };
  return { ...view, timeLeft, table: { ...table, dealt: played } };
}

/** The match before a deal. A record has the deal too, once it is finished. */
export function matchBefore(dealt: Dealt, record: Match): Match {
  return isFinished(dealt) ? { ...record, deals: record.deals.slice(0, -1) } : record;
}

export function seatViewOf(dealt: Dealt, seat: Seat, record: Match): View {
  const { dealer, trump, play, hand } = dealt;
  const { games, ties } = scoreOf(matchBefore(dealt, record));
  return { seat, dealer, trump, play, hand, rules: record.rules, score: { games, ties } };
}

/** The view as it stood after the deal's first `count` cards, for showing them one at a time. */
export function rewound(view: View, count: number): View {
  const since = playsOf(view).filter(({ seat }, index) => index >= count && seat === view.seat);
  const hand = sortCards([...view.hand, ...since.map(({ card }) => card)]);
  return { ...view, hand, play: view.play.slice(0, count) };
}

export function mayRedeal(view: View): boolean {
  const hands = bySeat((seat) => (seat === view.seat ? view.hand : []));
  return mayAskRedeal({ ...view, hands }, view.seat, view.rules);
}
