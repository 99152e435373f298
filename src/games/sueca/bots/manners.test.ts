// What a partner or an opponent would complain about, sought in positions from many random deals.
import { describe, expect, test } from 'vitest';
import { randomDeal } from '../../../../test/support/sueca.ts';
import { times } from '../../../core/lists.ts';
import { pointsOf } from '../rules/cards.ts';
import { dealAfter, playCard } from '../rules/deal.ts';
import { chooseCard, choicesOf, reviewDeal } from '../index.ts';
import { isPartnerWinning, isRuff, outlookOf, trumpsPartner } from '../coach/outlook.ts';
import { viewOf } from '../rules/view.ts';
import { LEVELS } from './levels.ts';

const deals = new Map(
  times(600, (seed) => randomDeal(seed))
    .flatMap((deal) => times(9, (trick) => dealAfter(deal, 4 * trick + 3)))
    .map((deal) => [viewOf(deal), deal]),
);
const lastToPlay = [...deals.keys()];

const trumpedAces = lastToPlay.filter((view) => {
  const [outlook, choices] = [outlookOf(view), choicesOf(view)];
  const led = outlook.trick.cards[0][1];
  const isTrumped = outlook.trick.cards.some((card) => isRuff(outlook, card));
  return (
    isTrumped &&
    !isPartnerWinning(outlook) &&
    choices.includes(`A${led}`) &&
    choices.some((card) => pointsOf(card) === 0)
  );
});

const partnersTricks = lastToPlay.filter((view) => {
  const [outlook, choices] = [outlookOf(view), choicesOf(view)];
  return (
    isPartnerWinning(outlook) &&
    choices.some((card) => isRuff(outlook, card)) &&
    choices.some((card) => !isRuff(outlook, card))
  );
});

describe.each(LEVELS)('playing last, level %i', (level) => {
  test('keeps its ace off a trick that the opponents have trumped', () => {
    expect(trumpedAces.length).toBeGreaterThan(10);
    expect(trumpedAces.filter((view) => chooseCard(view, level).startsWith('A'))).toEqual([]);
  });

  test('seldom trumps its partner’s winner, and never where a review would call it a mistake', () => {
    const verdicts = partnersTricks.flatMap((view) => {
      const card = chooseCard(view, level);
      return trumpsPartner(outlookOf(view), card)
        ? [reviewDeal(playCard(deals.get(view), card)).next().value.verdict]
        : [];
    });
    expect(verdicts.length).toBeLessThan(partnersTricks.length / 20);
    expect(verdicts).not.toContain('mistake');
  });
});
