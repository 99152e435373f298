// A server under load: its tables, its pace and its memory.
import { setTimeout as sleep } from 'node:timers/promises';
import { at } from '../src/core/lists.ts';
import { bundle } from '../scripts/bundle.js';
import { until } from '../test/support/auto-player.ts';
import { startProcess, startServer, type Running, type Storage } from '../test/support/server.ts';
import { report } from './report.ts';
import { inBatches, Meter, relayTable, suecaTable, type LoadedTable } from './room-load.ts';

export const BURST_MS = 2000;
/** A brisk table of people. */
export const HUMAN_PAUSE_MS = 1000;
const [RUN_UP_MS, UNLOAD_MS] = [500, 6000];

/** On a signal, a server collects its garbage and says what it holds. */
const PROBE = `data:text/javascript,process.on('SIGUSR2', () => {
  gc();
  gc();
  const { heapUsed, external, rss } = process.memoryUsage();
  console.error('probe', heapUsed + external, rss);
});`;
const NODE = [process.execPath, '--expose-gc', '--import', PROBE];

export interface Probe {
  readonly live: number;
  readonly resident: number;
}

export async function probe({ child, log }: Running): Promise<Probe> {
  const answers = (): string[] => log().match(/^probe .*\n/gm) ?? [];
  const count = answers().length;
  child.kill('SIGUSR2');
  await until(() => answers().length > count);
  const [, live = 0, resident = 0] = at(answers(), count).split(' ').map(Number);
  return { live, resident };
}

export interface Rig {
  readonly name: string;
  readonly server: Running;
  readonly openTable: typeof suecaTable;
  /** How many tables it holds when full. */
  readonly size: number;
  readonly idle: Probe;
  meter: Meter;
  tables: LoadedTable[];
  readonly bursts: (readonly number[])[];
}

export async function fill(rig: Rig): Promise<void> {
  rig.meter = new Meter();
  rig.tables = await inBatches(rig.size, (table) => rig.openTable(rig.server.url, table, rig.meter));
  for (const table of rig.tables) table.start();
  await play(rig, 0, BURST_MS);
}

export async function empty({ tables, meter, server }: Rig): Promise<Probe> {
  for (const table of tables) table.close();
  if (meter.refusals > 0) throw new Error(`The server refused ${meter.refusals} moves.`);
  await sleep(UNLOAD_MS);
  return probe(server);
}

/** The latency of each move made in that time. */
export async function play({ meter }: Rig, pause: number, milliseconds: number): Promise<number[]> {
  meter.release(pause);
  await sleep(RUN_UP_MS + pause);
  meter.latencies = [];
  await sleep(milliseconds);
  const latencies = [...meter.latencies];
  meter.hold();
  await sleep(RUN_UP_MS + 2 * pause);
  return latencies;
}

async function setUp(
  name: string,
  server: Running,
  openTable: typeof suecaTable,
  size: number,
): Promise<Rig> {
  const rig = {
    name,
    server,
    openTable,
    size,
    idle: await probe(server),
    meter: new Meter(),
    tables: [],
    bursts: [],
  };
  await fill(rig);
  return rig;
}

export function reportLatency(name: string, latencies: readonly number[]): void {
  const sorted = latencies.toSorted((a, b) => a - b);
  for (const percent of [50, 99])
    report(`${name}, p${percent}, ms`, at(sorted, Math.floor((sorted.length * percent) / 100)));
}

export async function relayRig(size: number): Promise<Rig> {
  await bundle({ relay: 'bench/relay.ts' }, 'build/bench');
  const readUrl = (line: string): string => (JSON.parse(line) as Running).url;
  return setUp('relay', await startProcess([...NODE, 'build/bench/relay.js'], readUrl), relayTable, size);
}

export async function tentoRig({ flags, redis }: Storage, size: number): Promise<Rig> {
  const server = await startServer([...flags, '--trust-proxy', '--log', 'warn'], NODE);
  return setUp(redis ? 'redis' : 'sqlite', server, suecaTable, size);
}
