// Why a card is good or bad, from facts that the player could see. `messages` puts them into words.
import { inSuit, pointsOf, suitOf, type Card } from '../rules/cards.ts';
import {
  higherUnseen,
  isPartnerToPlay,
  isPartnerWinning,
  isRuff,
  lacks,
  mayRuff,
  opponentsToPlay,
  outlookOf,
  potOf,
  takesLead,
  trumpsPartner,
  type Outlook,
} from './outlook.ts';
import { seatAfter } from '../rules/seats.ts';
import { beats, winningCard } from '../rules/trick.ts';
import { choicesOf, type View } from '../rules/view.ts';

export type MeritCode =
  | 'only-card'
  | 'draws-trumps'
  | 'partner-can-trump'
  | 'forces-a-trump'
  | 'spares-other-suits'
  | 'top-card'
  | 'cheap-lead'
  | 'opens-suit'
  | 'feeds-partner'
  | 'leaves-partner'
  | 'protects-trick'
  | 'takes-over'
  | 'trumps'
  | 'takes-trick'
  | 'fights-for-trick'
  | 'trusts-partner'
  | 'holds-back'
  | 'empties-suit'
  | 'gives-least'
  | 'keeps-others';

export type FlawCode =
  'trumped-partner' | 'gave-points' | 'open-to-trump' | 'open-to-higher' | 'let-trick-go' | 'spent-trump';

export interface Reason<Code> {
  readonly code: Code;
  /** The points in question: the trick's for a card that contests it, else the card's own. */
  readonly points: number;
}

function opponentMayRuff(outlook: Outlook, card: Card): boolean {
  return opponentsToPlay(outlook).some((seat) => mayRuff(outlook, seat, suitOf(card)));
}

function meritOfLead(outlook: Outlook, card: Card): MeritCode {
  const isTop = higherUnseen(outlook, card).length === 0;
  if (
    suitOf(card) === outlook.trump &&
    opponentsToPlay(outlook).some((seat) => !lacks(outlook, seat, outlook.trump))
  )
    return 'draws-trumps';
  if (opponentMayRuff(outlook, card)) return pointsOf(card) === 0 ? 'forces-a-trump' : 'spares-other-suits';
  if (isTop) return 'top-card';
  if (mayRuff(outlook, seatAfter(outlook.seat, 2), suitOf(card))) return 'partner-can-trump';
  return pointsOf(card) === 0 ? 'cheap-lead' : 'opens-suit';
}

/** Whether some card that would beat the partner's would not beat this one. */
function protectsPartner({ trick, trump, unseen }: Outlook, card: Card): boolean {
  return unseen.some((other) => beats(other, winningCard(trick, trump), trump) && !beats(other, card, trump));
}

function meritOfWinner(outlook: Outlook, card: Card): MeritCode {
  const isLast = opponentsToPlay(outlook).length === 0;
  if (isPartnerWinning(outlook))
    return !isLast && protectsPartner(outlook, card) ? 'protects-trick' : 'takes-over';
  if (isRuff(outlook, card)) return 'trumps';
  const isSafe = higherUnseen(outlook, card).length === 0 && !opponentMayRuff(outlook, card);
  return isLast || isSafe ? 'takes-trick' : 'fights-for-trick';
}

function meritOfLoser(outlook: Outlook, card: Card, choices: readonly Card[]): MeritCode {
  const { hand, trump } = outlook;
  if (isPartnerWinning(outlook)) return pointsOf(card) > 0 ? 'feeds-partner' : 'leaves-partner';
  const isCheapest = choices.every((other) => pointsOf(other) >= pointsOf(card));
  if (!isCheapest && isPartnerToPlay(outlook)) return 'trusts-partner';
  if (choices.some((other) => takesLead(outlook, other))) return 'holds-back';
  if (suitOf(card) !== trump && inSuit(hand, suitOf(card)).length === 1 && inSuit(hand, trump).length > 0)
    return 'empties-suit';
  return isCheapest ? 'gives-least' : 'keeps-others';
}

/** What the card does for the seat on turn. */
export function meritOf(view: View, card: Card): Reason<MeritCode> {
  const [outlook, choices] = [outlookOf(view), choicesOf(view)];
  const points = pointsOf(card);
  if (choices.length === 1) return { code: 'only-card', points };
  if (outlook.trick.cards.length === 0) return { code: meritOfLead(outlook, card), points };
  if (takesLead(outlook, card))
    return { code: meritOfWinner(outlook, card), points: points + potOf(outlook) };
  return { code: meritOfLoser(outlook, card, choices), points };
}

/** What is plainly wrong with `card` that is not wrong with `better`, if anything. */
export function flawOf(view: View, card: Card, better: Card): Reason<FlawCode> | undefined {
  const outlook = outlookOf(view);
  const points = pointsOf(card);
  const [leads, isOurs] = [takesLead(outlook, card), isPartnerWinning(outlook)];
  const risksMore = points > pointsOf(better);
  if (trumpsPartner(outlook, card) && !isRuff(outlook, better)) return { code: 'trumped-partner', points };
  if (!leads && !isOurs && takesLead(outlook, better))
    return { code: 'let-trick-go', points: points + potOf(outlook) };
  if (!leads && !isOurs && risksMore) return { code: 'gave-points', points };
  if (leads && risksMore && opponentMayRuff(outlook, card)) return { code: 'open-to-trump', points };
  const canBeTopped =
    opponentsToPlay(outlook).some((seat) => !lacks(outlook, seat, suitOf(card))) &&
    higherUnseen(outlook, card).length > 0;
  if (leads && risksMore && canBeTopped && !isRuff(outlook, card)) return { code: 'open-to-higher', points };
  return suitOf(card) === outlook.trump && suitOf(better) !== outlook.trump
    ? { code: 'spent-trump', points }
    : undefined;
}
