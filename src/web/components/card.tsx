import type { VNode } from 'preact';
import { SUIT_SIGNS, SUITS, type Suit } from '../../games/cards/suits.ts';
import { cardName } from '../../messages/common/card-names.ts';
import { language, settings } from '../storage/settings.ts';

export interface Face {
  readonly rank: string;
  readonly suit: Suit;
}

/** The card's picture. `silent` leaves it unnamed, inside something that names it. */
export function CardArt({ rank, suit, silent }: Face & { readonly silent?: boolean }): VNode {
  const colours = settings.value.fourColours && (suit === 'D' || suit === 'C') ? 4 : 2;
  const source = `cards/${colours}/${rank === '10' ? 'T' : rank}${suit}.svg`;
  return (
    <img
      class="card"
      src={source}
      alt={silent ? '' : cardName(rank, suit, language.value)}
      width={240}
      height={336}
      draggable={false}
    />
  );
}

/** Fetches every picture ahead, for cards that will show too briefly to wait for one. */
export function CardsAhead({ ranks }: { readonly ranks: readonly string[] }): VNode {
  return (
    <div hidden>
      {SUITS.flatMap((suit) =>
        ranks.map((rank) => <CardArt key={rank + suit} rank={rank} suit={suit} silent />),
      )}
    </div>
  );
}

/** A card small enough to sit in a sentence. */
export function CardTag({ rank, suit }: Face): VNode {
  return (
    <span class={`card-tag suit-${suit}`} role="img" aria-label={cardName(rank, suit, language.value)}>
      {rank}
      {/* The variation selector keeps phones from drawing an emoji. */}
      {`${SUIT_SIGNS[suit]}\ufe0e`}
    </span>
  );
}
