import { SUITS, type Suit } from '../../../games/cards/suits.ts';
import { inSuit, rankOf, sortCards, suitOf, type Card } from '../../../games/sueca/rules/cards.ts';
import { cardName } from '../../../messages/common/card-names.ts';
import type { Face } from '../card.tsx';
import { language } from '../../storage/settings.ts';

export function faceOf(card: Card): Face {
  return { rank: rankOf(card), suit: suitOf(card) };
}

export function nameOf(card: Card): string {
  return cardName(rankOf(card), suitOf(card), language.value);
}

/** As people hold them: trumps first, and colours alternating. */
export function arrange(cards: readonly Card[], trump: Suit): Card[] {
  const alternating: readonly Suit[] = ['S', 'H', 'C', 'D'];
  const start = alternating.indexOf(trump);
  return SUITS.flatMap((_, step) =>
    inSuit(sortCards(cards), alternating[(start + step) % SUITS.length] ?? trump),
  );
}
