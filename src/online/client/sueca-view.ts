// From a room's view to what the Sueca rules and tables work with.
import { sortCards } from '../../games/sueca/rules/cards.ts';
import { isDealOver } from '../../games/sueca/rules/deal.ts';
import { beforeLastDeal, scoreOf, type Match } from '../../games/sueca/rules/match.ts';
import type { Seat } from '../../games/sueca/rules/seats.ts';
import { nextStep, type Step } from '../../games/sueca/rules/step.ts';
import { playsOf, type View } from '../../games/sueca/rules/view.ts';
import type { SuecaTable } from '../protocol/sueca.ts';
import type { RoomView, Update } from '../protocol/updates.ts';

export type Dealt = NonNullable<SuecaTable['dealt']>;

export function suecaTableOf({ table }: RoomView): SuecaTable {
  return table?.game === 'sueca' ? table : { game: 'sueca', dealt: null, shuffle: null };
}

export function stepIn(view: RoomView): Step {
  const deal = suecaTableOf(view).dealt ?? undefined;
  return nextStep({ isOver: view.phase !== 'playing', deal, deciding: deal?.deciding ?? [] });
}

/** The serial of the deal that waits for this client's randomness. */
export function awaitedShuffle(view: RoomView): number | undefined {
  const { shuffle } = suecaTableOf(view);
  return shuffle?.awaited.some((seat) => seat === view.you) ? shuffle.serial : undefined;
}

/** Undefined if the card is not the next of this deal. */
export function withCard(
  view: RoomView,
  { serial, index, card, timeLeft }: Extract<Update, { type: 'card' }>,
): RoomView | undefined {
  const { dealt, ...table } = suecaTableOf(view);
  if (dealt?.serial !== serial || dealt.play.length !== index) return undefined;
  const played = { ...dealt, play: [...dealt.play, card], hand: dealt.hand.filter((held) => held !== card) };
  return { ...view, timeLeft, table: { ...table, dealt: played } };
}

/** The match before a deal. A record has the deal too, once it is finished. */
export function matchBefore(dealt: Dealt, record: Match): Match {
  return isDealOver(dealt) ? beforeLastDeal(record) : record;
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
