// The guided first deal: the rule that matters now. What to do about it is the hint's to say.
import type { Suit } from '../../cards/suits.ts';
import { HAND_SIZE, inSuit, suitOf } from '../rules/cards.ts';
import { tricksOf } from '../rules/deal.ts';
import { ledSuit } from '../rules/trick.ts';
import type { View } from '../rules/view.ts';

export type GuideRule = 'follow' | 'may-trump' | 'no-suit-or-trump' | 'no-trump';

export type Guidance =
  { readonly rule: 'goal' | 'lead' } | { readonly rule: GuideRule; readonly led: Suit; readonly trump: Suit };

function ruleFor({ hand }: View, led: Suit, trump: Suit): GuideRule {
  if (inSuit(hand, led).length > 0) return 'follow';
  if (led === trump) return 'no-trump';
  return inSuit(hand, trump).length > 0 ? 'may-trump' : 'no-suit-or-trump';
}

/** For the seat on turn. */
export function guidanceFor(view: View): Guidance {
  const [led, trump] = [ledSuit(tricksOf(view).current), suitOf(view.trump)];
  if (view.hand.length === HAND_SIZE) return { rule: 'goal' };
  return led === undefined ? { rule: 'lead' } : { rule: ruleFor(view, led, trump), led, trump };
}
