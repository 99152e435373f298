// Where a count went astray: known, if the player called the cards, or else worked back from how far off it ended.
import { sum } from '../../core/lists.ts';
import type { Card } from '../../games/blackjack/shoe.ts';
import { ranksByTag, tagOf, type System } from '../../games/blackjack/systems.ts';

export interface Slip {
  /** The card's place among those shown, from 0. */
  readonly index: number;
  readonly card: Card;
  readonly tag: number;
  readonly countedAs: number;
}

function slipsAt(
  system: System,
  cards: readonly Card[],
  count: (tag: number, index: number) => number,
): Slip[] {
  return cards.map((card, index) => {
    const tag = tagOf(system, card.rank);
    return { index, card, tag, countedAs: count(tag, index) };
  });
}

/**
 * The wrong values among those tapped, by the card's place, if they are what left the count off by `error`. Taps that
 * each came a card late are no slips.
 */
export function wrongCalls(
  system: System,
  cards: readonly Card[],
  calls: readonly (number | null)[],
  error: number,
): Slip[] {
  const all = slipsAt(system, cards, (tag, index) => calls[index] ?? tag);
  const wrong = all.filter(({ tag, countedAs }) => tag !== countedAs);
  const areLate =
    wrong.length > 1 && wrong.every(({ index, countedAs }) => countedAs === all[index - 1]?.tag);
  return !areLate && sum(wrong.map(({ tag, countedAs }) => countedAs - tag)) === error ? wrong : [];
}

/** Every card at which one slip, of the likeliest kind that fits, would leave the count off by `error`. */
export function findSlips(system: System, cards: readonly Card[], error: number): Slip[] {
  const slips = slipsAt(system, cards, (tag) => tag + error);
  const known = ranksByTag(system).map(({ tag }) => tag);
  const kinds: ((slip: Slip) => boolean)[] = [
    // Missed; taken with the wrong sign; counted twice; taken for another rank; the only card there was.
    ({ countedAs }) => countedAs === 0,
    ({ tag, countedAs }) => countedAs === -tag,
    ({ tag, countedAs }) => countedAs === 2 * tag,
    ({ countedAs }) => known.includes(countedAs),
    () => cards.length === 1,
  ];
  if (error === 0) return [];
  return kinds.map((kind) => slips.filter(kind)).find((found) => found.length > 0) ?? [];
}
