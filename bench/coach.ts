// npm run bench:coach -- [--baseline NAME=COMMAND]… [--earlier FILE] [--seed N] [mistakes|reading|skill|levels]…
// The baselines are `rules`, `sampler` and `random`, each a command or one of Tento's levels.
// `--earlier` is another build's `dist/games/sueca/index.js`.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { at, sum, times } from '../src/core/lists.ts';
import { seededRandom } from '../src/core/random.ts';
import { intervalOf } from '../src/games/sueca/bots/duplicate.ts';
import { LEVELS } from '../src/games/sueca/bots/levels.ts';
import { chancesOf } from '../src/games/sueca/coach/chances.ts';
import { hintFor } from '../src/games/sueca/coach/hint.ts';
import { judgeCard, reviewDeal } from '../src/games/sueca/coach/review.ts';
import { trickNumberOf, type CardReview } from '../src/games/sueca/coach/verdict.ts';
import { solveCard } from '../src/games/sueca/engine/solver.ts';
import { dealAfter, type Deal } from '../src/games/sueca/rules/deal.ts';
import { newMatch } from '../src/games/sueca/rules/match.ts';
import { SEATS, type Seat } from '../src/games/sueca/rules/seats.ts';
import { unseenCards, viewOf } from '../src/games/sueca/rules/view.ts';
import { costOf } from '../src/training/skill/cost.ts';
import { ownDealsIn } from '../src/training/skill/own-deals.ts';
import { LEVEL_LOSSES } from '../src/training/skill/skill.ts';
import { playDeals, type Bot } from './coach-deals.ts';
import { evenChances, evenLayouts } from './coach-layouts.ts';
import { report } from './report.ts';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    baseline: { type: 'string', multiple: true, default: [] },
    earlier: { type: 'string' },
    seed: { type: 'string', default: '1' },
  },
});

function baseline(name: string): Bot {
  const command = flags.baseline.find((entry) => entry.startsWith(`${name}=`))?.slice(name.length + 1);
  if (command === undefined) throw new Error(`Say what ${name} is: --baseline '${name}=COMMAND'`);
  return LEVELS.find((level) => String(level) === command) ?? command;
}

/** Milliseconds of this process's own time, which a busy machine hardly changes. */
function cpuTime(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

function percent<Item>(items: readonly Item[], isSo: (item: Item) => boolean): number {
  return (100 * items.filter(isSo).length) / items.length;
}

/** The kinds of fact that name a card, a void, the trumps or the score. */
const CARD_FACTS = ['void', 'out', 'gone', 'master', 'trumps', 'shown', 'needs', 'likely'];

interface Found extends CardReview {
  readonly deal: Deal;
}

/** What `best` gains on the card with open hands, on each of some equally likely layouts. */
function openGains({ deal, index, card, best }: Found, count: number): number[] {
  const draw = evenLayouts(
    dealAfter(deal, index),
    seededRandom(`${flags.seed} ${deal.play.join()} ${index}`),
  );
  return times(count, draw).map((position) => solveCard(position, best) - solveCard(position, card));
}

/** A layout at a time, since the first that differs settles it, and whole deals are slow to solve. */
function isEqualEverywhere({ deal, index, card, best }: Found): boolean {
  const draw = evenLayouts(dealAfter(deal, index), seededRandom(`equal ${index}`));
  return times(60, draw).every((position) => solveCard(position, best) === solveCard(position, card));
}

async function benchMistakes(): Promise<void> {
  const deals = await playDeals(60, flags.seed, baseline('rules'));
  const earlier =
    flags.earlier &&
    ((await import(pathToFileURL(resolve(flags.earlier)).href)) as { reviewDeal: typeof reviewDeal });
  const mistakes: Found[] = [];
  let [ours, theirs] = [0, 0];
  for (const deal of deals) {
    ours += cpuTime(() => {
      for (const review of reviewDeal(deal))
        if (review.verdict === 'mistake') mistakes.push({ ...review, deal });
    });
    if (earlier) theirs += cpuTime(() => [...earlier.reviewDeal(deal)]);
  }
  report('review: ms a deal', Math.round(ours / deals.length));
  if (earlier) report('review: time over the earlier build’s', ours / theirs, { atMost: 2 });
  const firsts = deals.map((deal) => cpuTime(() => judgeCard(deal, 0)));
  report('review: slowest verdict on a first card, ms', Math.round(Math.max(...firsts)), { atMost: 1000 });

  report('mistakes a deal', mistakes.length / deals.length, { atLeast: 2 });
  report(
    'mistakes with a fact, %',
    percent(
      mistakes,
      ({ explanation }) => explanation?.facts.some(({ fact }) => CARD_FACTS.includes(fact)) ?? false,
    ),
    { atLeast: 90 },
  );
  const isBlamedAgain = ({ deal, index }: Found): boolean =>
    judgeCard(deal, index, { seed: 1 }).verdict === 'mistake';
  report('mistakes that are mistakes under another seed, %', percent(mistakes, isBlamedAgain), {
    atLeast: 92,
  });
  const late = mistakes.filter(({ index }) => trickNumberOf(index) >= 6);
  const gains = (found: Found): boolean => intervalOf(openGains(found, 400)).mean >= 0.5;
  report('mistakes from trick 6 whose best gains with open hands, %', percent(late, gains), { atLeast: 88 });
  report('mistakes between cards that are equal in 60 layouts', mistakes.filter(isEqualEverywhere).length, {
    atMost: 0,
  });
  const unhinted = mistakes.filter(
    ({ deal, index, best }) => hintFor(viewOf(dealAfter(deal, index))).card !== best,
  );
  report('mistakes whose best is not the hint', unhinted.length, { atMost: 0 });
}

async function benchReading(): Promise<void> {
  const deals = await playDeals(60, flags.seed, baseline('rules'), baseline('sampler'));
  const tenths = times(10, () => ({ count: 0, excess: 0 }));
  let [ours, even] = [0, 0];
  for (const moment of deals.flatMap((deal) => deal.play.map((_, index) => dealAfter(deal, index)))) {
    const view = viewOf(moment);
    const chances = chancesOf(view);
    for (const card of unseenCards(view)) {
      const [stated = [0, 0, 0, 0], holder] = [
        chances[card],
        moment.hands.findIndex((hand) => hand.includes(card)),
      ];
      ours -= Math.log(at(stated, holder));
      even -= Math.log(at(evenChances(moment, card), holder));
      // Certainties would only flatter the first tenth and the last.
      for (const seat of SEATS.filter((other) => stated[other] > 0 && stated[other] < 1)) {
        const tenth = at(tenths, Math.floor(10 * stated[seat]));
        tenth.count++;
        tenth.excess += stated[seat] - Number(seat === holder);
      }
    }
  }
  report('ler: log loss below that of equal chances, %', 100 * (1 - ours / even), { atLeast: 5 });
  const gaps = tenths.map(({ count, excess }) => Math.abs(excess / count));
  report('ler: widest gap of stated and observed, in a tenth', Math.max(...gaps), { atMost: 0.06 });
}

async function lossOf(
  name: string,
  bot: Bot,
  count: number,
  seats: readonly Seat[],
): Promise<[number, number]> {
  const deals = await playDeals(count, flags.seed, bot);
  const own = deals.flatMap((deal) =>
    seats.flatMap((seat) => ownDealsIn({ ...newMatch(), deals: [deal] }, seat)),
  );
  const { mean, margin } = intervalOf(own.map((deal) => costOf(deal).loss));
  console.log(`nivel, ${name}: ${mean.toFixed(2)} ± ${margin?.toFixed(2)} points a deal, over ${own.length}`);
  return [mean, margin ?? Infinity];
}

async function benchSkill(): Promise<void> {
  const measure = (name: string): Promise<[number, number]> => lossOf(name, baseline(name), 40, [0]);
  const [sampler, rules, random] = [
    await measure('sampler'),
    await measure('rules'),
    await measure('random'),
  ];
  report(
    'nivel: the smaller step from sampler to rules to random',
    Math.min(rules[0] - sampler[0], random[0] - rules[0]),
    { atLeast: 0 },
  );
  report('nivel: gap between the margins of sampler and random', random[0] - random[1] - sum(sampler), {
    atLeast: 0,
  });
}

/** When this misses, put the means in `LEVEL_LOSSES`. */
async function benchLevels(): Promise<void> {
  for (const level of LEVELS) {
    const [mean, margin] = await lossOf(`level ${level}`, level, 50, SEATS);
    report(
      `level ${level}: margins from the loss that the page gives it`,
      Math.abs(mean - LEVEL_LOSSES[level]) / margin,
      { atMost: 1.5 },
    );
  }
}

const PARTS = new Map(
  Object.entries({ mistakes: benchMistakes, reading: benchReading, skill: benchSkill, levels: benchLevels }),
);

for (const name of positionals.length > 0 ? positionals : PARTS.keys()) {
  const part = PARTS.get(name);
  if (part === undefined)
    throw new Error(`There is no part "${name}". Use: ${[...PARTS.keys()].join(', ')}.`);
  await part();
}
