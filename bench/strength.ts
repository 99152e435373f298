// npm run bench:strength -- [--baseline NAME=COMMAND]… [--deals N] [--seed N] [PAIRING…]
// A pairing such as `4:sampler` names two levels or baselines, and `4+rules:sampler` gives the first a partner.
// Results are kept deal by deal, so a run resumes.
import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { Contender } from '../src/cli/commands/sueca/arena/contender.ts';
import { at, sum } from '../src/core/lists.ts';
import { seededRandom } from '../src/core/random.ts';
import { shuffleDeal } from '../src/games/sueca/rules/deal.ts';
import {
  intervalOf,
  playDuplicate,
  type DuplicateResult,
  type Interval,
} from '../src/games/sueca/bots/duplicate.ts';
import { PRESETS } from '../src/games/sueca/rules/rules.ts';
import { seatAfter } from '../src/games/sueca/rules/seats.ts';
import { TENTO } from './measure.ts';
import { report } from './report.ts';

interface Row extends DuplicateResult {
  readonly milliseconds: readonly [number, number];
}

const FOLDER = 'build/strength';
/** In the two plays of a deal. */
const MOVES_A_SEAT = 20;
const POINTS_WANTED = { '4:earlier': 61.5, '4:sampler': 66.5, '4:rules': 67.5, '4+rules:rules': 63.5 };

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    baseline: { type: 'string', multiple: true, default: [] },
    deals: { type: 'string', default: '500' },
    seed: { type: 'string', default: '1' },
  },
});
const baselines = new Map(
  flags.baseline.map((entry) => [entry.split('=', 1).join(''), entry.replace(/^.*?=/, '')]),
);

function commandOf(name: string): string {
  if (/^[1-4]$/.test(name))
    return `"${process.execPath}" "${TENTO}" sueca bot --level ${name} --seed ${flags.seed}`;
  const command = baselines.get(name);
  if (command === undefined) throw new Error(`Say what ${name} is: --baseline '${name}=COMMAND'`);
  return command;
}

/** Named after all that decides the result, so that a changed bot never resumes an older run. */
function fileOf(commands: readonly string[]): string {
  const hash = createHash('sha256').update(JSON.stringify([commands, flags.seed]));
  return `${FOLDER}/${hash.update(readFileSync('dist/.sources')).digest('hex').slice(0, 16)}.jsonl`;
}

function readRows(file: string): Row[] {
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [];
  // A kill can leave half a line.
  return lines.filter((line) => line.endsWith('}')).map((line) => JSON.parse(line) as Row);
}

function enter(command: string): Contender {
  return new Contender(command, 60_000, ({ kind, line }) => {
    throw new Error(`${command}: ${kind} on ${line}`);
  });
}

async function play(commandA: string, commandB: string, partner?: string): Promise<Row[]> {
  const file = fileOf([commandA, commandB, ...(partner === undefined ? [] : [partner])]);
  const rows = readRows(file).slice(0, Number(flags.deals));
  const [a, b] = [enter(commandA), enter(commandB)];
  const mate = partner === undefined ? a : enter(partner);
  try {
    while (rows.length < Number(flags.deals)) {
      const deal = shuffleDeal(seededRandom(`${flags.seed} ${rows.length}`), seatAfter(0, rows.length));
      a.milliseconds = b.milliseconds = 0;
      const result = await playDuplicate(
        deal,
        PRESETS.portugal,
        (view) => (view.seat < 2 ? a : mate).play(view),
        (view) => b.play(view),
      );
      rows.push({ ...result, milliseconds: [a.milliseconds, b.milliseconds] });
      appendFileSync(file, `\n${JSON.stringify(rows.at(-1))}`);
    }
  } finally {
    a.stop();
    b.stop();
    mate.stop();
  }
  return rows;
}

function format({ mean, margin }: Interval): string {
  return `${mean.toFixed(2)} ± ${margin?.toFixed(2)}`;
}

function describe(rows: readonly Row[], seatsOfA: number): string {
  const pace = (side: 0 | 1, seats: number): string =>
    (sum(rows.map((row) => row.milliseconds[side])) / rows.length / (seats * MOVES_A_SEAT)).toFixed(2);
  const points = format(intervalOf(rows.map((row) => row.points)));
  const games = format(intervalOf(rows.map((row) => row.netGames)));
  return `${rows.length} deals, ${points} points, ${games} net games, ${pace(0, seatsOfA)} against ${pace(1, 2)} ms a move`;
}

function lowerEnd(values: readonly number[]): number {
  const { mean, margin } = intervalOf(values);
  return mean - (margin ?? Infinity);
}

/** The targets that the pairings played can speak to. They go by the baselines' names. */
function reportTargets(results: ReadonlyMap<string, readonly Row[]>): void {
  const pointsOf = (pairing: string): number[] => (results.get(pairing) ?? []).map((row) => row.points);
  for (const [pairing, atLeast] of Object.entries(POINTS_WANTED))
    if (results.has(pairing)) report(`${pairing}: points`, intervalOf(pointsOf(pairing)).mean, { atLeast });
  const earlier = results.get('4:earlier')?.map((row) => row.netGames);
  if (earlier) report('4:earlier: net games, lower end of the interval', lowerEnd(earlier), { atLeast: 0 });
  const [ours, theirs] = [pointsOf('4+rules:rules'), pointsOf('sampler+rules:rules')];
  if (ours.length === 0 || theirs.length === 0) return;
  const gains = ours.map((points, deal) => points - at(theirs, deal));
  console.log(`4 over sampler, as the partner of rules: ${format(intervalOf(gains))} points`);
  report('that gain', intervalOf(gains).mean, { atLeast: 0 });
}

mkdirSync(FOLDER, { recursive: true });
const againstBaselines = [...baselines.keys()].flatMap((name) =>
  ['1', '2', '3', '4'].map((level) => `${level}:${name}`),
);
const results = new Map<string, Row[]>();
for (const pairing of positionals.length > 0 ? positionals : ['2:1', '3:2', '4:3', ...againstBaselines]) {
  const [side = '', b = ''] = pairing.split(':');
  const [a = '', partner] = side.split('+');
  const rows = await play(commandOf(a), commandOf(b), partner && commandOf(partner));
  results.set(pairing, rows);
  console.log(`${side} against ${b}: ${describe(rows, partner ? 1 : 2)}`);
}
reportTargets(results);
