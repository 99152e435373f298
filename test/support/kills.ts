// Kills the server again and again under people who keep acting, and then holds what they heard against what was stored.
import { setTimeout as sleep } from 'node:timers/promises';
import { at } from '../../src/core/lists.ts';
import { seededRandom } from '../../src/core/random.ts';
import { until } from './auto-player.ts';
import { startBalancer } from './balancer.ts';
import { openStorage, startServer, type Running, type Storage } from './server.ts';

export const ARRANGEMENTS = {
  'SQLite, restarted': { store: 'sqlite', processes: 1 },
  'Redis, restarted': { store: 'redis', processes: 1 },
  'Redis, two processes, of which the killed one stays dead': { store: 'redis', processes: 2 },
} as const;

export interface Outcome {
  /** How much was done, by what it is called: cards, results, matches. */
  readonly counts: Readonly<Record<string, number>>;
  readonly faults: readonly string[];
}

/** People who keep acting, and reconnect by themselves. */
export interface Workload {
  readonly name: string;
  /** Grows by 1 only once a living server has done something for them. */
  progress(): number;
  /** Stops them, and compares all that they were told with what the server has. */
  audit(): Promise<Outcome>;
  close(): void;
}

export type StartWorkload = (url: string, storage: Storage) => Promise<Workload>;

export function together(outcomes: readonly Outcome[]): Outcome {
  const counts: Record<string, number> = {};
  for (const [name, count] of outcomes.flatMap((outcome) => Object.entries(outcome.counts)))
    counts[name] = (counts[name] ?? 0) + count;
  return { counts, faults: outcomes.flatMap(({ faults }) => faults) };
}

/** The process that has loaded the most rooms, so that killing it costs something. */
function busiest(servers: readonly Running[]): Running | undefined {
  const rooms = ({ log }: Running): number => log().split('room loaded').length;
  return servers.toSorted((a, b) => rooms(b) - rooms(a))[0];
}

export async function workThroughKills(
  arrangement: keyof typeof ARRANGEMENTS,
  starters: readonly StartWorkload[],
  kills: number,
  seed: number,
): Promise<Outcome> {
  const { store, processes } = ARRANGEMENTS[arrangement];
  const [random, storage, balancer] = [seededRandom(seed), await openStorage(store), await startBalancer([])];
  let servers: Running[] = [];
  const workloads: Workload[] = [];

  async function addServer(port = 0): Promise<void> {
    servers.push(await startServer([...storage.flags, '--pace', '0', '--port', String(port)]));
    balancer.ports = servers.map((server) => server.port);
  }
  async function untilAllGoOn(): Promise<void> {
    const before = workloads.map((workload) => workload.progress());
    for (const [index, workload] of workloads.entries())
      await until(() => workload.progress() >= at(before, index) + 1, `${workload.name} goes on`);
  }

  try {
    for (let count = 0; count < processes; count++) await addServer();
    for (const start of starters) workloads.push(await start(balancer.url, storage));
    for (let kill = 0; kill < kills; kill++) {
      await untilAllGoOn();
      await sleep(random.between(0, 100));
      const victim = busiest(servers);
      await victim?.stop('SIGKILL');
      servers = servers.filter((server) => server !== victim);
      balancer.ports = servers.map((server) => server.port);
      if (processes === 1) await addServer(victim?.port);
      else await untilAllGoOn().then(() => addServer());
    }
    await untilAllGoOn();
    return together(await Promise.all(workloads.map((workload) => workload.audit())));
  } finally {
    for (const workload of workloads) workload.close();
    balancer.close();
    await Promise.all(servers.map((server) => server.stop('SIGKILL')));
    await storage.remove();
  }
}
