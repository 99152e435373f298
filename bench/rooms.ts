import { setTimeout as sleep } from 'node:timers/promises';
import { at } from '../src/core/lists.ts';
import { bundle } from '../scripts/bundle.js';
import { until } from '../test/support/auto-player.ts';
import { ARRANGEMENTS, playThroughKills } from '../test/support/kills.ts';
import { openStorage, startProcess, startServer, STORES, type Running } from '../test/support/server.ts';
import { median } from './measure.ts';
import { report } from './report.ts';
import { inBatches, Meter, relayTable, suecaTable, type LoadedTable } from './room-load.ts';

const TABLES = 500;
const KILLS = 50;
/** The servers take turns in short bursts, so that a drifting machine affects all alike. */
const BURSTS = 9;
const [RUN_UP_MS, BURST_MS, PACED_MS, UNLOAD_MS] = [500, 2000, 10_000, 6000];
/** A brisk table of people. */
const HUMAN_PAUSE_MS = 1000;

/** On a signal, a server collects its garbage and says what it holds. */
const PROBE = `data:text/javascript,process.on('SIGUSR2', () => {
  gc();
  gc();
  const { heapUsed, external, rss } = process.memoryUsage();
  console.error('probe', heapUsed + external, rss);
});`;
const NODE = [process.execPath, '--expose-gc', '--import', PROBE];

interface Probe {
  readonly live: number;
  readonly resident: number;
}

async function probe({ child, log }: Running): Promise<Probe> {
  const answers = (): string[] => log().match(/^probe .*\n/gm) ?? [];
  const count = answers().length;
  child.kill('SIGUSR2');
  await until(() => answers().length > count);
  const [, live = 0, resident = 0] = at(answers(), count).split(' ').map(Number);
  return { live, resident };
}

interface Rig {
  readonly name: string;
  readonly server: Running;
  readonly openTable: typeof suecaTable;
  readonly idle: Probe;
  meter: Meter;
  tables: LoadedTable[];
  readonly bursts: (readonly number[])[];
}

async function fill(rig: Rig): Promise<void> {
  rig.meter = new Meter();
  rig.tables = await inBatches(TABLES, (table) => rig.openTable(rig.server.url, table, rig.meter));
  for (const table of rig.tables) table.start();
  await play(rig, 0, BURST_MS);
}

async function empty({ tables, meter, server }: Rig): Promise<Probe> {
  for (const table of tables) table.close();
  if (meter.refusals > 0) throw new Error(`The server refused ${meter.refusals} moves.`);
  await sleep(UNLOAD_MS);
  return probe(server);
}

/** The latency of each move made in that time. */
async function play({ meter }: Rig, pause: number, milliseconds: number): Promise<number[]> {
  meter.release(pause);
  await sleep(RUN_UP_MS + pause);
  meter.latencies = [];
  await sleep(milliseconds);
  const latencies = [...meter.latencies];
  meter.hold();
  await sleep(RUN_UP_MS + 2 * pause);
  return latencies;
}

async function setUp(name: string, server: Running, openTable: typeof suecaTable): Promise<Rig> {
  const rig = {
    name,
    server,
    openTable,
    idle: await probe(server),
    meter: new Meter(),
    tables: [],
    bursts: [],
  };
  await fill(rig);
  return rig;
}

function reportLatency(name: string, latencies: readonly number[]): void {
  const sorted = latencies.toSorted((a, b) => a - b);
  for (const percent of [50, 99])
    report(`${name}, p${percent}, ms`, at(sorted, Math.floor((sorted.length * percent) / 100)));
}

async function reportSpeed(rig: Rig, relay: Rig): Promise<void> {
  const { name, bursts } = rig;
  report(
    `${name}: moves a second, flat out`,
    Math.round((median(bursts.map(({ length }) => length)) * 1000) / BURST_MS),
  );
  const ratios = bursts.map(({ length }, turn) => length / at(relay.bursts, turn).length);
  if (rig !== relay) report(`${name}: that over the relay's`, median(ratios), { atLeast: 0.5 });
  reportLatency(`${name}: latency flat out`, bursts.flat());
  reportLatency(`${name}: latency at a card a second`, await play(rig, HUMAN_PAUSE_MS, PACED_MS));
}

/** Returns the kilobytes a table. The relay's stand for the sockets. */
async function reportMemory(rig: Rig, sockets?: Probe): Promise<Probe> {
  const since = (now: Probe, then: Probe): Probe => ({
    live: (now.live - then.live) / TABLES / 1000,
    resident: (now.resident - then.resident) / TABLES / 1000,
  });
  const busy = since(await probe(rig.server), rig.idle);
  for (const kind of ['live', 'resident'] as const) {
    report(`${rig.name}: ${kind} memory a table, kB`, busy[kind]);
    if (sockets) report('  beyond the relay’s', busy[kind] - sockets[kind], { atMost: 200 });
  }
  const closed = await empty(rig);
  report(`${rig.name}: live memory a table after they close, kB`, since(closed, rig.idle).live);
  // The first round also leaves compiled code and pools behind, which a second does not add to.
  await fill(rig);
  report(
    '  what a second round adds to that',
    since(await empty(rig), closed).live,
    sockets && { atMost: 2 },
  );
  return busy;
}

export async function benchRooms(): Promise<void> {
  await bundle({ relay: 'bench/relay.ts' }, 'build/bench');
  const readUrl = (line: string): string => (JSON.parse(line) as Running).url;
  const relay = await setUp(
    'relay',
    await startProcess([...NODE, 'build/bench/relay.js'], readUrl),
    relayTable,
  );
  const [rigs, storages] = [[relay], await Promise.all(STORES.map(openStorage))];
  try {
    for (const [index, { flags }] of storages.entries())
      rigs.push(
        await setUp(
          at(STORES, index),
          await startServer([...flags, '--trust-proxy', '--log', 'warn'], NODE),
          suecaTable,
        ),
      );
    for (let turn = 0; turn < BURSTS; turn++)
      for (const rig of rigs) rig.bursts.push(await play(rig, 0, BURST_MS));
    for (const rig of rigs) await reportSpeed(rig, relay);
    const sockets = await reportMemory(relay);
    for (const rig of rigs.slice(1)) await reportMemory(rig, sockets);
  } finally {
    await Promise.all(rigs.map(({ server }) => server.stop('SIGKILL')));
    await Promise.all(storages.map(({ remove }) => remove()));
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
