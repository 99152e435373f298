import type { Challenge } from '../formats/challenge.ts';
import { dealAfter } from '../rules/deal.ts';
import { viewOf } from '../rules/view.ts';
import { chooseCard } from './choose.ts';

/** Whether these bots would play every card of theirs in the deal. Only then may a challenge promise the same ones. */
export function botsRepeat({ deal, rules, score, level, botSeed }: Challenge): boolean {
  return deal.play.every((card, index) => {
    const view = viewOf(dealAfter(deal, index), undefined, rules, score);
    return view.seat === 0 || chooseCard(view, level, botSeed) === card;
  });
}
