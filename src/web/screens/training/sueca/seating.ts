// How the drills name a table's seats and its trumps.
import { at } from '../../../../core/lists.ts';
import { SUIT_SIGNS } from '../../../../games/cards/suits.ts';
import { suitOf } from '../../../../games/sueca/rules/cards.ts';
import type { PublicDeal } from '../../../../games/sueca/rules/deal.ts';
import { bySeat, type Seat } from '../../../../games/sueca/rules/seats.ts';
import { suitName } from '../../../../messages/common/card-names.ts';
import { suecaDrillMessages } from '../../../../messages/training/sueca-drills.ts';
import { tableMessages } from '../../../../messages/sueca/table.ts';
import { setup } from '../../../storage/matches.ts';
import { inLanguage, language } from '../../../storage/settings.ts';
import type { Seating } from '../../../components/card-table/seating.ts';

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
  const { you, partner } = inLanguage(tableMessages);
  return {
    seat,
    direction,
    names: bySeat((other) => (other % 2 === seat % 2 ? (other === seat ? you : partner) : names[other])),
  };
}

export function trumpsOf({ trump }: PublicDeal): string {
  const suit = suitOf(trump);
  return inLanguage(suecaDrillMessages).trumpsAre(
    `${suitName(suit, language.value)} ${SUIT_SIGNS[suit]}\ufe0e`,
  );
}
