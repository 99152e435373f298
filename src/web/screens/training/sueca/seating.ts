// How the drills name a table's seats and its trumps.
import { at } from '../../../../core/lists.ts';
import { SUIT_SIGNS } from '../../../../core/suits.ts';
import { suitOf } from '../../../../games/sueca/cards.ts';
import type { PublicDeal } from '../../../../games/sueca/deal.ts';
import { bySeat, type Seat } from '../../../../games/sueca/seats.ts';
import { suitName } from '../../../../messages/card-names.ts';
import { suecaDrillMessages } from '../../../../messages/sueca-drills.ts';
import { tableMessages } from '../../../../messages/sueca-table.ts';
import { setup } from '../../../state/matches.ts';
import { inLanguage, language } from '../../../state/settings.ts';
import type { Seating } from '../../sueca/felt.tsx';

/** The points of the compass, with `seat` in the south and play going round as in the person's own matches. */
export function compassSeating(seat: Seat): Seating {
  const { direction } = setup.value;
  const turn = direction === 'clockwise' ? -1 : 1;
  const names = bySeat((other) => at(inLanguage(suecaDrillMessages).compass, (turn * (other - seat)) & 3));
  return { seat, names, direction };
}

/** The same, for one who plays rather than watches. */
export function playerSeating(seat: Seat): Seating {
  const { names, direction } = compassSeating(seat);
  const { seats } = inLanguage(tableMessages);
  return {
    seat,
    direction,
    names: bySeat((other) => (other % 2 === seat % 2 ? at(seats, (other - seat) & 3) : names[other])),
  };
}

export function trumpsOf({ trump }: PublicDeal): string {
  const suit = suitOf(trump);
  return inLanguage(suecaDrillMessages).trumpsAre(
    `${suitName(suit, language.value)} ${SUIT_SIGNS[suit]}\ufe0e`,
  );
}
