import { at } from '../../../core/lists.ts';
import { followsConventions } from '../bots/conventions.ts';
import { dealAfter, type Deal } from '../rules/deal.ts';
import type { Match } from '../rules/match.ts';
import { viewOf, type Stakes } from '../rules/view.ts';
import type { Question } from './answer.ts';

/** Of the deal's card at `index`. The other hands go no further than this. */
export function questionAt(
  deal: Deal,
  index: number,
  { rules, score }: Stakes,
  players: Match['players'],
): Question {
  const view = viewOf(dealAfter(deal, index), undefined, rules, score);
  return { view, card: at(deal.play, index), isConventional: followsConventions(players?.[view.seat]) };
}
