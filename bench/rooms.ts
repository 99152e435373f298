import { at } from '../src/core/lists.ts';
import { openStorage, STORES } from '../test/support/server.ts';
import { median } from './measure.ts';
import { report } from './report.ts';
import {
  BURST_MS,
  empty,
  fill,
  HUMAN_PAUSE_MS,
  play,
  probe,
  relayRig,
  reportLatency,
  tentoRig,
  type Probe,
  type Rig,
} from './room-rig.ts';

const TABLES = 500;
const FULL_HOUSE = 2500;
/** The servers take turns in short bursts, so that a drifting machine affects all alike. */
const BURSTS = 9;
const [PACED_MS, FULL_HOUSE_MS] = [10_000, 30_000];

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
  const relay = await relayRig(TABLES);
  const [rigs, storages] = [[relay], await Promise.all(STORES.map(openStorage))];
  try {
    for (const storage of storages) rigs.push(await tentoRig(storage, TABLES));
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

/** Gives the moves a second, and stops the server. */
async function reportFullHouse(rig: Rig): Promise<number> {
  try {
    const latencies = await play(rig, HUMAN_PAUSE_MS, FULL_HOUSE_MS);
    const rate = (1000 * latencies.length) / FULL_HOUSE_MS;
    report(`${rig.name}: moves a second at ${FULL_HOUSE} tables`, Math.round(rate));
    reportLatency('  latency', latencies);
    report('  resident memory, MB', Math.round((await probe(rig.server)).resident / 1e6));
    const lost = rig.tables.filter((table) => !table.isWhole()).length;
    report('  tables that lost a socket, and moves refused', lost + rig.meter.refusals, { atMost: 0 });
    return rate;
  } finally {
    await rig.server.stop('SIGKILL');
  }
}

/** One server at a time, since each takes 10,000 of this process's sockets. */
export async function benchCapacity(): Promise<void> {
  const relayed = await reportFullHouse(await relayRig(FULL_HOUSE));
  for (const kind of STORES) {
    const storage = await openStorage(kind);
    const rate = await tentoRig(storage, FULL_HOUSE).then(reportFullHouse).finally(storage.remove);
    report('  moves over the relay’s', rate / relayed, { atLeast: 0.95 });
  }
}
