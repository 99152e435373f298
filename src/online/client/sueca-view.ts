// From a room's view to what the Sueca rules and tables work with.
import { sortCards } from '../../games/sueca/rules/cards.ts';
import { isDealOver } from '../../games/sueca/rules/deal.ts';
import { beforeLastDeal, scoreOf, type Match } from '../../games/sueca/rules/match.ts';
import type { Seat } from '../../games/sueca/rules/seats.ts';
import { nextStep, type Step } from '../../games/sueca/rules/step.ts';
import type { Played } from '../../games/sueca/rules/trick.ts';
import { playsOf, type View } from '../../games/sueca/rules/view.ts';
import type { SuecaTable } from '../protocol/sueca.ts';
import type { RoomView, Update } from '../protocol/updates.ts';

/** The most cards from a seat's card to its next turn. */
const BOT_PLAY_NEWS = 7;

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
  { serial, index, card, timeLeft, byBot, isLate }: Extract<Update, { type: 'card' }>,
): RoomView | undefined {
  const { dealt, ...table } = suecaTableOf(view);
  if (dealt?.serial !== serial || dealt.play.length !== index) return undefined;
  const played = {
    ...dealt,
    play: [...dealt.play, card],
    hand: dealt.hand.filter((held) => held !== card),
    ...(byBot && { botPlayed: [...(dealt.botPlayed ?? []), index] }),
    ...(isLate && { hadLateBot: isLate }),
  };
  return { ...view, timeLeft, table: { ...table, dealt: played } };
}

/** Whether to tell this client, as the host, that the server was too busy for its bots in this deal. */
export function areBotsLate(view: RoomView): boolean {
  return (
    view.phase === 'playing' &&
    view.you !== null &&
    view.you === view.host &&
    suecaTableOf(view).dealt?.hadLateBot === true
  );
}

/** The last card that a bot played for a person, among the first `count`, for as long as it is news. */
export function recentBotPlay(dealt: Dealt, count = dealt.play.length): Played | undefined {
  const index = dealt.botPlayed?.findLast((place) => place < count && place >= count - BOT_PLAY_NEWS);
  return index === undefined ? undefined : playsOf(dealt)[index];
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
