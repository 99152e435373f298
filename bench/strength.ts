// npm run bench:strength -- [--baseline NAME=COMMAND]… [--deals N] [--seed N] [PAIRING…]
// A pairing such as `4:sampler` names two levels or baselines. Results are kept deal by deal, so a run resumes.
import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { Contender } from '../src/cli/commands/sueca/arena/contender.ts';
import { sum } from '../src/core/lists.ts';
import { seededRandom } from '../src/core/random.ts';
import { shuffleDeal } from '../src/games/sueca/deal.ts';
import { intervalOf, playDuplicate, type DuplicateResult } from '../src/games/sueca/duplicate.ts';
import { PRESETS } from '../src/games/sueca/rules.ts';
import { seatAfter } from '../src/games/sueca/seats.ts';
import { TENTO } from './measure.ts';

interface Row extends DuplicateResult {
  readonly milliseconds: readonly [number, number];
}

const FOLDER = 'build/strength';
const MOVES_A_SIDE = 40;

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

async function play(commandA: string, commandB: string): Promise<Row[]> {
  const file = fileOf([commandA, commandB]);
  const rows = readRows(file).slice(0, Number(flags.deals));
  const [a, b] = [enter(commandA), enter(commandB)];
  try {
    while (rows.length < Number(flags.deals)) {
      const deal = shuffleDeal(seededRandom(`${flags.seed} ${rows.length}`), seatAfter(0, rows.length));
      a.milliseconds = b.milliseconds = 0;
      const result = await playDuplicate(
        deal,
        PRESETS.portugal,
        (view) => a.play(view),
        (view) => b.play(view),
      );
      rows.push({ ...result, milliseconds: [a.milliseconds, b.milliseconds] });
      appendFileSync(file, `\n${JSON.stringify(rows.at(-1))}`);
    }
  } finally {
    a.stop();
    b.stop();
  }
  return rows;
}

function describe(rows: readonly Row[]): string {
  const interval = (values: number[]): string => {
    const { mean, margin } = intervalOf(values);
    return `${mean.toFixed(2)} ± ${margin?.toFixed(2)}`;
  };
  const pace = (side: 0 | 1): string =>
    (sum(rows.map((row) => row.milliseconds[side])) / rows.length / MOVES_A_SIDE).toFixed(2);
  const [points, games] = [
    interval(rows.map((row) => row.points)),
    interval(rows.map((row) => row.netGames)),
  ];
  return `${rows.length} deals, ${points} points, ${games} net games, ${pace(0)} against ${pace(1)} ms a move`;
}

mkdirSync(FOLDER, { recursive: true });
const againstBaselines = [...baselines.keys()].flatMap((name) =>
  ['1', '2', '3', '4'].map((level) => `${level}:${name}`),
);
for (const pairing of positionals.length > 0 ? positionals : ['2:1', '3:2', '4:3', ...againstBaselines]) {
  const [a = '', b = ''] = pairing.split(':');
  console.log(`${a} against ${b}: ${describe(await play(commandOf(a), commandOf(b)))}`);
}
