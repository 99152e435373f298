// What happens next in a match. The terminal, the page, a room and its clients all ask here.
import { hasPoorHand, isDealOver, tricksOf, type Deal, type FollowedDeal } from './deal.ts';
import {
  dealerAfter,
  hasCards,
  isPlayedOut,
  mayAskRedeal,
  wasEndedEarly,
  type Match,
  type ScoredDeal,
} from './match.ts';
import type { Rules } from './rules.ts';
import { SEATS, type Seat } from './seats.ts';
import { turnIn, type Trick } from './trick.ts';

export type Step =
  | { readonly type: 'over' }
  /** The first deal's dealer is drawn. */
  | { readonly type: 'deal'; readonly dealer: Seat | undefined }
  /** The bot in this seat asks for a redeal, as one always does when it may. */
  | { readonly type: 'redeal'; readonly seat: Seat }
  /** The first card waits for these people to keep their hands or ask for a redeal. */
  | { readonly type: 'decide'; readonly seats: readonly Seat[] }
  | { readonly type: 'card'; readonly seat: Seat };

/** Where a match stands, as far as the asker knows. */
export interface Standing {
  /** Won, or ended early. */
  readonly isOver: boolean;
  /** The latest deal, which may be finished. */
  readonly deal: Deal | FollowedDeal | ScoredDeal | undefined;
  /** Those of `seatsToAsk` who have not answered yet. */
  readonly deciding: readonly Seat[];
  /** Given by whoever holds the hands, and so plays for the bots. */
  readonly dealing?: { readonly bots: readonly Seat[]; readonly rules: Rules };
  /** The trick in progress, where it is at hand: then nothing is replayed. */
  readonly trick?: Trick;
}

export function nextStep({ isOver, deal, deciding, dealing, trick }: Standing): Step {
  if (isOver) return { type: 'over' };
  if (deal === undefined || !('play' in deal) || isDealOver(deal))
    return { type: 'deal', dealer: deal && dealerAfter(deal) };
  const asker =
    'hands' in deal ? dealing?.bots.find((bot) => mayAskRedeal(deal, bot, dealing.rules)) : undefined;
  if (asker !== undefined) return { type: 'redeal', seat: asker };
  if (deciding.length > 0) return { type: 'decide', seats: deciding };
  return { type: 'card', seat: turnIn(trick ?? tricksOf(deal).current) };
}

/** Among several people everyone is asked, since waiting only for poor hands would tell who has one. */
export function seatsToAsk(deal: Deal, rules: Rules, bots: readonly Seat[]): Seat[] {
  const people = rules.redeal && deal.play.length === 0 ? SEATS.filter((seat) => !bots.includes(seat)) : [];
  return people.filter((seat) => people.length > 1 || hasPoorHand(deal, seat));
}

/** For one person and three bots. */
export function stepAgainstBots(match: Match, person: Seat): Step {
  const { rules, deals } = match;
  const [deal, bots] = [deals.at(-1), SEATS.filter((seat) => seat !== person)];
  const deciding = deal && hasCards(deal) && deal.kept !== person ? seatsToAsk(deal, rules, bots) : [];
  const isOver = isPlayedOut(match) || wasEndedEarly(match);
  return nextStep({ isOver, deal, deciding, dealing: { bots, rules } });
}
