// The guided first deal: one sentence at a time, about the rule that matters now.
import { HAND_SIZE, inSuit, suitOf } from '../../../games/sueca/rules/cards.ts';
import { isPartnerWinning, outlookOf } from '../../../games/sueca/coach/outlook.ts';
import type { TakenTrick } from '../../../games/sueca/rules/scene.ts';
import { ledSuit } from '../../../games/sueca/rules/trick.ts';
import type { View } from '../../../games/sueca/rules/view.ts';
import { suitName } from '../../../messages/common/card-names.ts';
import { webSuecaMessages } from '../../../messages/sueca/screens.ts';
import { inLanguage, language } from '../../storage/settings.ts';

export function guideForTurn(view: View): string {
  const { guide } = inLanguage(webSuecaMessages);
  const outlook = outlookOf(view);
  const led = ledSuit(outlook.trick);
  if (view.hand.length === HAND_SIZE) return guide.goal;
  if (led === undefined) return guide.lead;
  if (isPartnerWinning(outlook) && outlook.trick.cards.length === 3) return guide.feed;
  const suit = suitName(led, language.value);
  if (inSuit(view.hand, led).length > 0) return guide.follow(suit);
  return inSuit(view.hand, outlook.trump).length > 0
    ? guide.ruff(suit, suitName(outlook.trump, language.value))
    : guide.discard(suit);
}

export function guideForTrick({ plays }: TakenTrick, view: View): string {
  const { guide } = inLanguage(webSuecaMessages);
  return plays.some(({ card }) => suitOf(card) === suitOf(view.trump)) ? guide.wonByTrump : guide.wonBySuit;
}
