// The table at which a deal of the day is played, the same for everybody.
import type { Level } from '../../games/sueca/bots/levels.ts';
import type { Card } from '../../games/sueca/rules/cards.ts';
import { isDealOver, playCard, type Deal } from '../../games/sueca/rules/deal.ts';
import { PRESETS } from '../../games/sueca/rules/rules.ts';
import { viewOf, type View } from '../../games/sueca/rules/view.ts';

/** One deal for card points, with no redeal. Level 3 answers at once on any phone. */
export const DAILY_TABLE = { rules: { ...PRESETS.portugal, fixedDeals: 1 }, level: 3 } as const;
/** The level that a person is compared with. */
export const MASTER: Level = 4;

export type ChooseCard = (view: View, level: Level, seed: string) => Card | Promise<Card>;

/** The whole deal with a bot of this level in seat 0, among the bots that a person meets with the same seed. */
export async function playedBy(level: Level, start: Deal, seed: string, choose: ChooseCard): Promise<Deal> {
  let deal = start;
  while (!isDealOver(deal)) {
    const view = viewOf(deal, undefined, DAILY_TABLE.rules);
    deal = playCard(deal, await choose(view, view.seat === 0 ? level : DAILY_TABLE.level, seed));
  }
  return deal;
}
