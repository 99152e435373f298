// Deals for the coach's benchmark, played by Tento's levels or by baseline bots.
import { Contender } from '../src/cli/commands/sueca/arena/contender.ts';
import { seededRandom } from '../src/core/random.ts';
import { chooseCard } from '../src/games/sueca/bots/choose.ts';
import type { CardPlayer } from '../src/games/sueca/bots/duplicate.ts';
import type { Level } from '../src/games/sueca/bots/levels.ts';
import { isDealOver, playCard, shuffleDeal, type Deal } from '../src/games/sueca/rules/deal.ts';
import { pairOf, seatAfter } from '../src/games/sueca/rules/seats.ts';
import { viewOf } from '../src/games/sueca/rules/view.ts';

/** One of Tento's levels, or a command that speaks the bot protocol. */
export type Bot = Level | string;

/** `even` plays seats 0 and 2. */
export async function playDeals(count: number, seed: string, even: Bot, odd: Bot = even): Promise<Deal[]> {
  const contenders: Contender[] = [];
  function enter(bot: Bot): CardPlayer {
    if (typeof bot === 'number') return (view) => chooseCard(view, bot, seed);
    const contender = new Contender(bot, 60_000, ({ kind, line }) => {
      throw new Error(`${bot}: ${kind} on ${line}`);
    });
    contenders.push(contender);
    return (view) => contender.play(view);
  }
  const players = [enter(even), enter(odd)] as const;
  const deals: Deal[] = [];
  try {
    while (deals.length < count) {
      let deal = shuffleDeal(seededRandom(`coach ${seed} ${deals.length}`), seatAfter(0, deals.length));
      while (!isDealOver(deal)) {
        const view = viewOf(deal);
        deal = playCard(deal, await players[pairOf(view.seat)](view));
      }
      deals.push(deal);
    }
  } finally {
    for (const contender of contenders) contender.stop();
  }
  return deals;
}
