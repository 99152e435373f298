// node scripts/tool.js scripts/daily-deals [--count N] [--seed S] [--out FILE]
// Writes the list of deals of the day: those in which a good player in seat 0 does clearly better than a beginner.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { pick } from '../src/core/draws.ts';
import { sum, times } from '../src/core/lists.ts';
import { seededRandom } from '../src/core/random.ts';
import { chooseCard } from '../src/games/sueca/bots/choose.ts';
import type { Level } from '../src/games/sueca/bots/levels.ts';
import { formatHands } from '../src/games/sueca/formats/notation.ts';
import { resultOf, shuffleDeal, type Deal } from '../src/games/sueca/rules/deal.ts';
import { SEATS } from '../src/games/sueca/rules/seats.ts';
import { gamesForDeal } from '../src/games/sueca/rules/worth.ts';
import { DAILY_TABLE, playedBy } from '../src/training/daily/table.ts';

/** A quick round drops most deals. The second has seeds of its own, so that luck in the first counts for nothing. */
const ROUNDS = [2, 6];
const LEAST_GAIN = { points: 8, games: 0.5 };

async function meanResult(level: Level, deal: Deal, seeds: readonly string[]): Promise<typeof LEAST_GAIN> {
  const played = await Promise.all(seeds.map((seed) => playedBy(level, deal, seed, chooseCard)));
  const results = played.flatMap((finished) => resultOf(finished) ?? []);
  const games = results.map((result) => gamesForDeal(result, DAILY_TABLE.rules));
  return {
    points: sum(results.map(({ points }) => points)) / seeds.length,
    games: sum(games.map(([ours, theirs]) => ours - theirs)) / seeds.length,
  };
}

async function rewardsSkill(deal: Deal): Promise<boolean> {
  for (const [round, plays] of ROUNDS.entries()) {
    const seeds = times(plays, (play) => `${round} ${play}`);
    const [good, weak] = [await meanResult(3, deal, seeds), await meanResult(1, deal, seeds)];
    if (good.points - weak.points < LEAST_GAIN.points || good.games - weak.games < LEAST_GAIN.games)
      return false;
  }
  return true;
}

const { values: flags } = parseArgs({
  options: {
    count: { type: 'string', default: '400' },
    seed: { type: 'string', default: 'daily' },
    out: { type: 'string', default: 'src/training/daily/deals.ts' },
  },
});

const random = seededRandom(flags.seed);
const lines: string[] = [];
let tried = 0;
for (; lines.length < Number(flags.count); tried++) {
  const deal = shuffleDeal(random, pick(random, SEATS));
  if (await rewardsSkill(deal)) lines.push(`  '${deal.dealer} ${deal.trump} ${formatHands(deal.hands)}',`);
}

writeFileSync(
  flags.out,
  `// Written by scripts/daily-deals.ts. Each line is DEALER TRUMP HANDS. Changing the list changes every day's deal.
// oxlint-disable max-lines
export const DAILY_DEALS: readonly string[] = [
${lines.join('\n')}
];
`,
);
console.log(`Kept ${lines.length} of ${tried} deals in ${flags.out}`);
