// The guided first deal: the rule that matters now and, where it is plain, what to do about it.
import type { Suit } from '../../cards/suits.ts';
import { HAND_SIZE, inSuit, suitOf } from '../rules/cards.ts';
import { ledSuit, winningCard } from '../rules/trick.ts';
import { choicesOf, type View } from '../rules/view.ts';
import {
  higherUnseen,
  isPartnerToPlay,
  isPartnerWinning,
  mayRuff,
  opponentsToPlay,
  outlookOf,
  takesLead,
  type Outlook,
} from './outlook.ts';

export type GuideRule = 'follow' | 'may-trump' | 'no-suit-or-trump' | 'no-trump';
export type GuideTip = 'feed' | 'partner-for-now' | 'cheap' | 'cheap-unless-partner';

export type Guidance =
  | { readonly rule: 'goal' | 'lead' }
  | {
      readonly rule: GuideRule;
      readonly led: Suit;
      readonly trump: Suit;
      readonly tip: GuideTip | undefined;
    };

function ruleFor({ hand, trump }: Outlook, led: Suit): GuideRule {
  if (inSuit(hand, led).length > 0) return 'follow';
  if (led === trump) return 'no-trump';
  return inSuit(hand, trump).length > 0 ? 'may-trump' : 'no-suit-or-trump';
}

function looksSafe(outlook: Outlook, led: Suit): boolean {
  const [best, opponents] = [winningCard(outlook.trick, outlook.trump), opponentsToPlay(outlook)];
  const mayBeRuffed = opponents.some((seat) => mayRuff(outlook, seat, led));
  const mayBeTopped = higherUnseen(outlook, best).length > 0;
  return (
    opponents.length === 0 ||
    !(suitOf(best) === led ? mayBeRuffed || mayBeTopped : mayBeRuffed && mayBeTopped)
  );
}

function tipFor(view: View, outlook: Outlook, led: Suit): GuideTip | undefined {
  const choices = choicesOf(view);
  if (choices.length === 1) return undefined;
  if (isPartnerWinning(outlook)) return looksSafe(outlook, led) ? 'feed' : 'partner-for-now';
  if (choices.some((card) => takesLead(outlook, card))) return undefined;
  return isPartnerToPlay(outlook) ? 'cheap-unless-partner' : 'cheap';
}

/** For the seat on turn. */
export function guidanceFor(view: View): Guidance {
  const outlook = outlookOf(view);
  const led = ledSuit(outlook.trick);
  if (view.hand.length === HAND_SIZE) return { rule: 'goal' };
  if (led === undefined) return { rule: 'lead' };
  return { rule: ruleFor(outlook, led), led, trump: outlook.trump, tip: tipFor(view, outlook, led) };
}
