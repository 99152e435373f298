import type { Language } from '../../../core/language.ts';
import { times } from '../../../core/lists.ts';
import { PLAYERS, type Card } from '../../../games/blackjack/shoe.ts';
import { blackjackMessages } from '../../../messages/programs/blackjack.ts';
import { paintCard } from '../../io/paint.ts';

export function drawCards(cards: readonly Card[]): string {
  return cards.map(({ rank, suit }) => paintCard(rank, suit)).join(' ');
}

/** The players' pairs, and under them the dealer's card. */
export function drawTable(cards: readonly Card[], language: Language): string {
  const { players, dealer } = blackjackMessages[language];
  const pairs = times(PLAYERS, (player) => drawCards(cards.slice(2 * player, 2 * player + 2)));
  return `${players.padEnd(10)}${pairs.join('   ')}\n${dealer.padEnd(10)}${drawCards(cards.slice(-1))}`;
}
