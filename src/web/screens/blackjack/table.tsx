import './table.css';
import type { VNode } from 'preact';
import { times } from '../../../core/lists.ts';
import { PLAYERS, type Card } from '../../../games/blackjack/shoe.ts';
import { blackjackMessages } from '../../../messages/programs/blackjack.ts';
import { CardArt } from '../../components/card.tsx';
import { inLanguage } from '../../storage/settings.ts';

/** A round as it lies: the dealer's card, and each player's pair. */
export function Table({ cards }: { readonly cards: readonly Card[] }): VNode {
  const messages = inLanguage(blackjackMessages);
  const hand = (from: number, size: number): VNode[] =>
    cards.slice(from, from + size).map((card, place) => <CardArt key={place} {...card} />);
  return (
    <div class="blackjack baize">
      <div class="dealer" role="group" aria-label={messages.dealer}>
        {hand(2 * PLAYERS, 1)}
      </div>
      {times(PLAYERS, (player) => (
        <div key={player} role="group" aria-label={messages.players}>
          {hand(2 * player, 2)}
        </div>
      ))}
    </div>
  );
}
