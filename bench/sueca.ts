import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sum, times } from '../src/core/lists.ts';
import { seededRandom } from '../src/core/random.ts';
import { chooseCard } from '../src/games/sueca/bots/choose.ts';
import { isDealOver, playCard, positionOf, shuffleDeal } from '../src/games/sueca/rules/deal.ts';
import { nodesSearched, solve } from '../src/games/sueca/engine/solver.ts';
import { formatPosition } from '../src/games/sueca/formats/notation.ts';
import { reviewDeal } from '../src/games/sueca/coach/review.ts';
import { viewOf } from '../src/games/sueca/rules/view.ts';
import { median, runNode, runProgram, TENTO, timed, type Run } from './measure.ts';
import { report } from './report.ts';

export interface Baselines {
  /** A command that reads positions and prints their values. */
  readonly solver?: string | undefined;
  /** Files of positions, each followed by its value. */
  readonly deals?: string | undefined;
  readonly endings?: string | undefined;
  /** The same, with one deal that takes many seconds. */
  readonly hard?: string | undefined;
  /** A command that speaks the bot protocol. */
  readonly bot?: string | undefined;
}

const OWN_DEALS = times(20, (seed) => shuffleDeal(seededRandom(`bench ${seed}`), 3));

function linesOf(text: string): string[] {
  return text.trim().split('\n');
}

function resolve(inputFile: string, threads: number): Run {
  return runNode([TENTO, 'sueca', 'resolver', '--threads', String(threads)], { inputFile, keepOutput: true });
}

function countWrong({ stdout }: Run, values: readonly (string | undefined)[]): number {
  const answers = linesOf(stdout);
  return values.filter((value, index) => value !== answers[index]).length;
}

function checkValues(name: string, file: string, run: Run): void {
  const values = linesOf(readFileSync(file, 'utf8')).map((line) => line.split(' ')[3]);
  report(`solver: wrong values in ${values.length} ${name}`, countWrong(run, values), { atMost: 0 });
}

function benchSolver(folder: string, { solver, deals, endings }: Baselines): void {
  const positions =
    deals === undefined
      ? OWN_DEALS.map((deal) => formatPosition(positionOf(deal)))
      : linesOf(readFileSync(deals, 'utf8'));
  const inputFile = join(folder, 'positions.txt');
  writeFileSync(inputFile, positions.map((line) => `${line.split(' ', 3).join(' ')}\n`).join(''));
  const single = resolve(inputFile, 1);
  if (deals !== undefined) checkValues('deals', deals, single);
  if (endings !== undefined) checkValues('endings', endings, resolve(endings, 1));
  report(`solver, ${positions.length} deals on one thread: seconds`, single.seconds);
  report('solver: peak MB', single.megabytes, { atMost: 256 });
  if (solver === undefined) console.log('solver: not compared, for want of --solver COMMAND');
  else {
    const baseline = runProgram('sh', ['-c', solver], { inputFile, keepOutput: true });
    report('solver: values that differ from the baseline’s', countWrong(single, linesOf(baseline.stdout)), {
      atMost: 0,
    });
    report('solver: time over the baseline’s', single.seconds / baseline.seconds, { atMost: 0.2 });
  }
  report('solver: speed-up on two threads', single.seconds / resolve(inputFile, 2).seconds, { atLeast: 1.7 });
}

function benchHardDeal(hard: string | undefined): void {
  if (hard === undefined) return console.log('solver: no single deal timed, for want of --hard FILE');
  const [single, double] = [resolve(hard, 1), resolve(hard, 2)];
  checkValues('hard deals, two threads', hard, double);
  report('solver, hard deal on one thread: seconds', single.seconds);
  report('solver, hard deal: speed-up on two threads', single.seconds / double.seconds, { atLeast: 1.2 });
  report('solver, hard deal: peak MB a thread', double.megabytes / 2, { atMost: 256 });
}

/** Must be the first to search in this process, for the signature to repeat. */
function benchReview(): void {
  const deals = OWN_DEALS.slice(0, 9);
  const solving = deals.map((deal) => timed(() => solve(positionOf(deal))));
  report('solver: node-count signature', nodesSearched());
  const slowest: number[] = [];
  const ratios = deals.map((start, index) => {
    let deal = start;
    const moves: number[] = [];
    while (!isDealOver(deal)) moves.push(timed(() => (deal = playCard(deal, chooseCard(viewOf(deal))))));
    slowest.push(Math.max(...moves));
    return timed(() => [...reviewDeal(deal)]) / (5 * (solving[index] ?? 0) + sum(moves));
  });
  report('level 4: slowest move of a deal, median ms', median(slowest));
  report('review: time over 5 solves plus the bot’s 40 cards', median(ratios), { atMost: 1 });
}

function benchBotPace({ bot }: Baselines): void {
  if (bot === undefined) return console.log('level 4: not compared, for want of --bot COMMAND');
  const ours = `"${process.execPath}" "${TENTO}" sueca bot --seed 1`;
  const { stdout } = runProgram(
    process.execPath,
    [TENTO, 'sueca', 'arena', ours, bot, '--deals', '20', '--seed', '1', '--json'],
    { keepOutput: true },
  );
  const paceOf = (side: string): number =>
    Number(new RegExp(`"msPerMove${side}":([^,}]+)`).exec(stdout)?.[1]);
  report('level 4: time a move over the baseline bot’s', paceOf('A') / paceOf('B'), { atMost: 30 });
}

export function benchSueca(folder: string, baselines: Baselines): void {
  benchSolver(folder, baselines);
  benchHardDeal(baselines.hard);
  benchReview();
  benchBotPace(baselines);
}
