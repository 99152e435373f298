// How often level 4 keeps each convention. Levels 2 and 3 play the deals, so it is asked beside partners unlike itself.
import { seededRandom } from '../src/core/random.ts';
import { chooseCard } from '../src/games/sueca/bots/choose.ts';
import { CONVENTIONS, occasionsIn } from '../src/games/sueca/bots/conventions.ts';
import { isDealOver, playCard, shuffleDeal } from '../src/games/sueca/rules/deal.ts';
import { seatAfter } from '../src/games/sueca/rules/seats.ts';
import { viewOf, type View } from '../src/games/sueca/rules/view.ts';
import { report } from './report.ts';

type Options = Readonly<Record<'seed' | 'played' | 'chances', string | undefined>>;

const KEPT_IN_100 = 95;

function countOf(flag: string, text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new Error(`${flag} takes a whole number from 1, not "${text}".`);
  return Number(text);
}

function* turnsIn(deals: number, seed: string): Generator<View, void> {
  for (let number = 0; number < deals; number++) {
    const random = seededRandom(`conventions ${seed} ${number}`);
    let deal = shuffleDeal(random, seatAfter(0, number));
    // A bit for each seat says which level it has.
    const levels = random.between(0, 15);
    while (!isDealOver(deal)) {
      const view = viewOf(deal);
      yield view;
      deal = playCard(deal, chooseCard(view, (levels >> view.seat) & 1 ? 2 : 3, seed));
    }
  }
}

export function benchConventions({ seed = '1', played = '2000', chances = '400' }: Options): void {
  const [deals, most] = [countOf('--played', played), countOf('--chances', chances)];
  const tallies = CONVENTIONS.map((convention) => ({ convention, met: 0, asked: 0, kept: 0 }));
  for (const view of turnsIn(deals, seed))
    for (const { convention, breaking } of occasionsIn(view)) {
      const tally = tallies.find((other) => other.convention === convention);
      if (tally === undefined || tally.met++ >= most) continue;
      tally.asked++;
      if (!breaking.includes(chooseCard(view, 4, seed))) tally.kept++;
    }
  for (const { convention, met, asked, kept } of tallies) {
    report(`${convention}: chances in 100 deals, all four seats`, Math.round((100 * met) / deals));
    report(`${convention}: kept in 100, of ${asked} chances`, (100 * kept) / asked, { atLeast: KEPT_IN_100 });
  }
}
