import { setTimeout as sleep } from 'node:timers/promises';
import { at } from '../src/core/lists.ts';
import { bundle } from '../scripts/bundle.js';
import { until } from '../test/support/auto-player.ts';
import { ARRANGEMENTS, playThroughKills } from '../test/support/kills.ts';
import { openStorage, startProcess, startServer, STORES, type Running } from '../test/support/server.ts';
import { report } from './report.ts';
import { inBatches, Meter, relayTable, suecaTable } from './room-load.ts';

const TABLES = 500;
const KILLS = 50;
const [WARM_UP_MS, MEASURE_MS, UNLOAD_MS] = [3000, 8000, 6000];
/** A brisk table of people. */
const HUMAN_PAUSE_MS = 1000;

/** On a signal, a server collects its garbage and says what it holds, and how much processor time it has used. */
const PROBE = `data:text/javascript,process.on('SIGUSR2', () => {
  const { user, system } = process.cpuUsage();
  gc();
  gc();
  const { heapUsed, external, rss } = process.memoryUsage();
  console.error('probe', heapUsed + external, rss, user + system);
});`;
const NODE = [process.execPath, '--expose-gc', '--import', PROBE];

interface Probe {
  readonly live: number;
  readonly resident: number;
  readonly microseconds: number;
}

interface Stretch {
  readonly rate: number;
  readonly p50: number;
  readonly p99: number;
  readonly microsecondsAMove: number;
}

interface Figures {
  readonly flatOut: Stretch;
  readonly paced: Stretch;
  /** Kilobytes a table. */
  readonly live: number;
  readonly resident: number;
  readonly left: number;
  readonly leftAgain: number;
}

async function probe({ child, log }: Running): Promise<Probe> {
  const answers = (): string[] => log().match(/^probe .*\n/gm) ?? [];
  const count = answers().length;
  child.kill('SIGUSR2');
  await until(() => answers().length > count);
  const [, live = 0, resident = 0, microseconds = 0] = at(answers(), count).split(' ').map(Number);
  return { live, resident, microseconds };
}

async function measure(server: Running, meter: Meter, pause: number): Promise<Stretch> {
  meter.pause = pause;
  const before = await probe(server);
  meter.latencies = [];
  await sleep(WARM_UP_MS);
  const [warmUp, start] = [meter.latencies.length, performance.now()];
  await sleep(MEASURE_MS);
  const latencies = meter.latencies.slice(warmUp).toSorted((a, b) => a - b);
  const rate = latencies.length / ((performance.now() - start) / 1000);
  const used = (await probe(server)).microseconds - before.microseconds;
  const percentile = (share: number): number => at(latencies, Math.floor(latencies.length * share));
  return {
    rate,
    p50: percentile(0.5),
    p99: percentile(0.99),
    microsecondsAMove: used / meter.latencies.length,
  };
}

/** Opens all the tables, lets `use` watch them play, and closes them. */
async function round<Value>(
  server: Running,
  openTable: typeof suecaTable,
  use: (meter: Meter) => Promise<Value>,
): Promise<[Value, Probe]> {
  const meter = new Meter();
  const tables = await inBatches(TABLES, (table) => openTable(server.url, table, meter));
  for (const table of tables) table.start();
  const value = await use(meter);
  for (const table of tables) table.close();
  if (meter.refusals > 0) throw new Error(`The server refused ${meter.refusals} moves.`);
  await sleep(UNLOAD_MS);
  return [value, await probe(server)];
}

async function load(server: Running, openTable: typeof suecaTable): Promise<Figures> {
  try {
    const idle = await probe(server);
    const [{ busy, ...speeds }, closed] = await round(server, openTable, async (meter) => ({
      flatOut: await measure(server, meter, 0),
      paced: await measure(server, meter, HUMAN_PAUSE_MS),
      busy: await probe(server),
    }));
    // The first round also leaves compiled code and pools behind, which a second does not add to.
    const [, closedAgain] = await round(server, openTable, () => sleep(WARM_UP_MS));
    const aTable = (bytes: number): number => bytes / TABLES / 1000;
    return {
      ...speeds,
      live: aTable(busy.live - idle.live),
      resident: aTable(busy.resident - idle.resident),
      left: aTable(closed.live - idle.live),
      leftAgain: aTable(closedAgain.live - closed.live),
    };
  } finally {
    await server.stop('SIGKILL');
  }
}

function reportSpeed(name: string, { flatOut, paced }: Figures): void {
  report(`${name}: moves a second, flat out`, Math.round(flatOut.rate));
  report(`${name}: server's processor time a move, µs`, Math.round(flatOut.microsecondsAMove));
  for (const [pace, { p50, p99 }] of Object.entries({ 'flat out': flatOut, 'a card a second': paced })) {
    report(`${name}: p50 latency, ${pace}, ms`, p50);
    report(`${name}: p99 latency, ${pace}, ms`, p99);
  }
}

export async function benchRooms(): Promise<void> {
  await bundle({ relay: 'bench/relay.ts' }, 'build/bench');
  const relay = await load(
    await startProcess([...NODE, 'build/bench/relay.js'], (line) => (JSON.parse(line) as Running).url),
    relayTable,
  );
  reportSpeed('bare relay', relay);
  report('bare relay: live memory a table, with its sockets, kB', relay.live);
  report('bare relay: resident memory a table, kB', relay.resident);
  report('bare relay: live memory a table after they close, kB', relay.left);
  for (const kind of STORES) {
    const storage = await openStorage(kind);
    const server = await startServer([...storage.flags, '--trust-proxy', '--log', 'warn'], NODE);
    const ours = await load(server, suecaTable).finally(storage.remove);
    reportSpeed(kind, ours);
    report(`${kind}: moves a second ÷ the relay's`, ours.flatOut.rate / relay.flatOut.rate, { atLeast: 0.5 });
    report(`${kind}: live memory a table, beyond the relay's, kB`, ours.live - relay.live, { atMost: 200 });
    report(`${kind}: resident memory a table, beyond the relay's, kB`, ours.resident - relay.resident, {
      atMost: 200,
    });
    report(`${kind}: live memory a table after they close, kB`, ours.left);
    report(`${kind}: what a second round adds to that, kB`, ours.leftAgain, { atMost: 2 });
  }
}

export async function benchKills(): Promise<void> {
  for (const arrangement of Object.keys(ARRANGEMENTS) as (keyof typeof ARRANGEMENTS)[]) {
    const { cards, faults } = await playThroughKills(arrangement, KILLS, Date.now());
    console.log(arrangement, ...faults);
    report(`  cards played through ${KILLS} kills`, cards);
    report('  cards lost or repeated, and other faults', faults.length, { atMost: 0 });
  }
}
