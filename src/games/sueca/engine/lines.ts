// Reads imagined layouts, and the play on them, back out of the kernel.
import { at, times } from '../../../core/lists.ts';
import { DECK, DECK_SIZE, suitOf, type Card } from '../rules/cards.ts';
import { bySeat, type BySeat } from '../rules/seats.ts';
import { playsOf, type View } from '../rules/view.ts';
import { EXACT_FROM } from './contest.ts';
import type { Layout } from './imagine.ts';
import { getKernel, toKernel } from './kernel.ts';

export interface LayoutReader {
  /** All four hands, as dealt. */
  readonly handsOf: (layout: Layout) => BySeat<Card[]>;
  /** The whole deal, from its first card, if the seat goes on with this one. */
  readonly lineOf: (layout: Layout, card: Card) => Card[];
}

/** For the layouts imagined since `loadView` of the same view. */
export function layoutReader(view: View): LayoutReader {
  const kernel = getKernel();
  const plays = playsOf(view);
  const deck = DECK.map((card) => ({
    card,
    code: toKernel(card, suitOf(view.trump)),
    player: plays.find((play) => play.card === card)?.seat,
  }));
  const cards: Card[] = [];
  for (const { card, code } of deck) cards[code] = card;
  return {
    handsOf: ({ index }) =>
      bySeat((seat) =>
        deck
          .filter(({ code, player }) => player === seat || kernel.holdsInLayout(index, seat, code) === 1)
          .map(({ card }) => card),
      ),
    lineOf({ index }, card) {
      kernel.traceLayout(index, cards.indexOf(card), EXACT_FROM);
      const rest = times(DECK_SIZE - view.play.length - 1, (place) => at(cards, kernel.tracedCard(place)));
      return [...view.play, card, ...rest];
    },
  };
}
