// Kills the server again and again under tables in play, and then holds what was heard against what was stored.
import { setTimeout as sleep } from 'node:timers/promises';
import { sum, times } from '../../src/core/lists.ts';
import { seededRandom } from '../../src/core/random.ts';
import type { Card } from '../../src/games/sueca/rules/cards.ts';
import { PRESETS } from '../../src/games/sueca/rules/rules.ts';
import { verifyRecord } from '../../src/games/sueca/fairness/verify.ts';
import { AutoPlayer, newRoom, until } from './auto-player.ts';
import { startBalancer } from './balancer.ts';
import { readLog } from './logs.ts';
import { openStorage, startServer, type Running, type Storage } from './server.ts';

export const ARRANGEMENTS = {
  'SQLite, restarted': { store: 'sqlite', processes: 1 },
  'Redis, restarted': { store: 'redis', processes: 1 },
  'Redis, two processes, of which the killed one stays dead': { store: 'redis', processes: 2 },
} as const;

/** With three people, the fourth seat's bot is killed in mid-thought too. */
const PEOPLE = [4, 4, 3];

export interface Outcome {
  readonly cards: number;
  readonly faults: readonly string[];
}

async function endMatch(players: readonly AutoPlayer[]): Promise<void> {
  for (const player of players) {
    player.wantsRematch = false;
    player.hold();
  }
  // A rematch that was already agreed on may still start. Outside the lobby `start` is refused, in its turn, so
  // two rounds of refusals show that the room has nothing left to do.
  for (let [quiet, rounds] = [0, 0]; quiet < 2; rounds++) {
    if (rounds === 200) throw new Error('The match could not be ended.');
    const before = players.map(({ refusals }) => refusals.length);
    for (const { client } of players) {
      client.send({ type: 'vote', motion: 'end', agrees: true });
      client.send({ type: 'start' });
    }
    await sleep(300);
    const isOver = players.every(
      ({ snapshot, refusals }, seat) => snapshot.view?.phase === 'over' && refusals.length !== before[seat],
    );
    quiet = isOver ? quiet + 1 : 0;
  }
}

/** Ends a table's match, and compares every card that anyone heard with the records, and those with the log. */
export async function auditTable(
  storage: Storage,
  code: string,
  players: readonly AutoPlayer[],
): Promise<Outcome> {
  await endMatch(players);
  const faults = players.flatMap((player) => [...player.faults]);
  const records = new Map(players.flatMap((player) => [...player.records]));
  const plays = new Map<number, readonly Card[]>();
  for (const { revealed, fault } of [...records.values()].flatMap(verifyRecord)) {
    if (fault) faults.push(`a record fails its proof: ${fault}`);
    if (revealed) plays.set(revealed.proof.serial, revealed.deal.play);
  }
  for (const [serial, { play }] of players.flatMap((player) => [...player.heard]))
    if (play.some((card, index) => plays.get(serial)?.[index] !== card))
      faults.push(`deal ${serial} lost a card`);
  const recorded = [...plays].toSorted(([a], [b]) => a - b).flatMap(([, play]) => play);
  const logged = (await readLog(storage, code)).flatMap((entry) => JSON.parse(entry).card ?? []);
  if (logged.join() !== recorded.join())
    faults.push(`${logged.length} cards are logged, and ${recorded.length} recorded`);
  return { cards: recorded.length, faults };
}

/** The process that has loaded the most rooms, so that killing it costs something. */
function busiest(servers: readonly Running[]): Running | undefined {
  const rooms = ({ log }: Running): number => log().split('room loaded').length;
  return servers.toSorted((a, b) => rooms(b) - rooms(a))[0];
}

export async function playThroughKills(
  arrangement: keyof typeof ARRANGEMENTS,
  kills: number,
  seed: number,
): Promise<Outcome> {
  const { store, processes } = ARRANGEMENTS[arrangement];
  const [random, storage, balancer] = [seededRandom(seed), await openStorage(store), await startBalancer([])];
  let servers: Running[] = [];
  const tables: { code: string; players: AutoPlayer[] }[] = [];

  async function addServer(port = 0): Promise<void> {
    servers.push(await startServer([...storage.flags, '--pace', '0', '--port', String(port)]));
    balancer.ports = servers.map((server) => server.port);
  }
  async function untilAllPlay(): Promise<void> {
    const counts = (): number[] =>
      tables.map(({ players }) => sum(players.map(({ cardsHeard }) => cardsHeard)));
    const before = counts();
    // More than could have been on their way at the kill.
    await until(
      () => counts().every((count, table) => count > (before[table] ?? 0) + 12),
      'every table plays on',
    );
  }

  try {
    for (let count = 0; count < processes; count++) await addServer();
    for (const startAt of PEOPLE) {
      const link = await newRoom(balancer.url, { startAt, rules: PRESETS.brasil });
      const players = times(startAt, (seat) =>
        Object.assign(new AutoPlayer(link, `P${seat}`), { wantsRematch: true }),
      );
      tables.push({ code: link.code, players });
    }
    for (let kill = 0; kill < kills; kill++) {
      await untilAllPlay();
      await sleep(random.between(0, 100));
      const victim = busiest(servers);
      await victim?.stop('SIGKILL');
      servers = servers.filter((server) => server !== victim);
      balancer.ports = servers.map((server) => server.port);
      if (processes === 1) await addServer(victim?.port);
      else await untilAllPlay().then(() => addServer());
    }
    await untilAllPlay();
    const outcomes = await Promise.all(tables.map(({ code, players }) => auditTable(storage, code, players)));
    return {
      cards: sum(outcomes.map(({ cards }) => cards)),
      faults: outcomes.flatMap(({ faults }) => faults),
    };
  } finally {
    for (const { client } of tables.flatMap(({ players }) => players)) client.close();
    balancer.close();
    await Promise.all(servers.map((server) => server.stop('SIGKILL')));
    await storage.remove();
  }
}
