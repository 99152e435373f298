// The deals that tell of a player's skill.
import { DECK_SIZE } from '../../games/sueca/rules/cards.ts';
import type { Deal } from '../../games/sueca/rules/deal.ts';
import { hasCards, type Match } from '../../games/sueca/rules/match.ts';
import type { Seat } from '../../games/sueca/rules/seats.ts';
import { playsOf, stakesOf, type Stakes } from '../../games/sueca/rules/view.ts';

export interface OwnDeal {
  /** The same for every copy of the deal, since a whole play fixes the hands. */
  readonly key: string;
  readonly deal: Deal;
  readonly seat: Seat;
  readonly stakes: Stakes;
}

/** The deals that were played to the end, without a bot standing in for the seat. */
export function ownDealsIn(match: Match, seat: Seat): OwnDeal[] {
  return match.deals.flatMap((played, place) => {
    if (!hasCards(played) || played.play.length < DECK_SIZE) return [];
    const { dealer, trump, hands, play, botPlayed = [] } = played;
    if (botPlayed.some((index) => playsOf(played)[index]?.seat === seat)) return [];
    const key = [seat, dealer, trump, ...play].join('');
    return [{ key, deal: { dealer, trump, hands, play }, seat, stakes: stakesOf(match, place) }];
  });
}

/** A deal that was saved twice would make the margin look smaller than it is. */
export function withoutCopies<Own extends OwnDeal>(deals: readonly Own[]): Own[] {
  return [...new Map(deals.map((own) => [own.key, own])).values()];
}
