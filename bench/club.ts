// An old club against a young one: how long each takes to open from its store.
import { readFileSync } from 'node:fs';
import { shuffled } from '../src/core/draws.ts';
import { at, times } from '../src/core/lists.ts';
import { seededRandom } from '../src/core/random.ts';
import { bySeat } from '../src/games/sueca/rules/seats.ts';
import { newCode, newToken } from '../src/online/protocol/secrets.ts';
import { hashOf } from '../src/server/log.ts';
import { matchOf } from '../src/server/modules/club/records.ts';
import { newRoom, replayLog } from '../src/server/modules/log.ts';
import type { Typed } from '../src/server/room/module.ts';
import { advance, condense, effectsOf } from '../src/server/room/state.ts';
import { RedisStore } from '../src/server/stores/redis.ts';
import { SqliteStore } from '../src/server/stores/sqlite.ts';
import { DAY_MS, type Store } from '../src/server/stores/store.ts';
import { writeOf } from '../src/server/transport/journal.ts';
import type { Change } from '../src/server/room/journal.ts';
import { until } from '../test/support/auto-player.ts';
import { clubClient, granted, TERMS } from '../test/support/club-clients.ts';
import { openStorage, startServer, STORES, type Running } from '../test/support/server.ts';
import { median } from './measure.ts';
import { report } from './report.ts';

const [YOUNG, OLD] = [100, 100_000];
const MEMBERS = 40;
const ROUNDS = 11;
/** Matches stored in one write. The last ones go one by one, so that the log ends as a server would leave it. */
const BATCH = 500;
const RECORD = readFileSync('test/fixtures/room-record-v1.json', 'utf8');

interface Built {
  readonly code: string;
  readonly key: string;
  readonly matches: number;
}

function admission(key: string, id: number): Typed[] {
  const [holder, name] = [hashOf(key), `Member ${id}`];
  const member = { id, holder, name, isFounder: id === 1, since: Date.now() };
  const entries = [
    { type: 'joined', holder, name: String(id), role: id },
    { type: 'admitted', member },
  ];
  return entries;
}

/** Stores what the club's own module makes of so many matches, all in one season. */
async function build(store: Store, matches: number): Promise<Built> {
  const [code, keys, random] = [newCode(), times(MEMBERS, newToken), seededRandom(1)];
  const settings = { club: 'Café', pass: newCode(), founder: null, terms: TERMS };
  await store.create(newRoom(code, { settings, entries: [] }));
  const claim = await store.claim(code);
  let state = claim.outcome === 'ours' ? replayLog(claim.lines) : undefined;
  if (claim.outcome !== 'ours' || state === undefined) throw new Error('The club could not be made.');
  const tenure = { code, epoch: claim.epoch };
  let { place } = claim;

  async function save(change: Change): Promise<void> {
    const write = writeOf(code, change);
    if (!(await store.append(tenure, place, write))) throw new Error('The store refused a write.');
    place += write.lines.length;
  }
  async function read(names: readonly string[]): Promise<unknown[]> {
    return (await store.readFiles(code, names)).map((text): unknown => text && JSON.parse(text));
  }
  function played(): Typed {
    const [ids, winner] = [
      shuffled(
        random,
        times(MEMBERS, (index) => index + 1),
      ),
      random.between(0, 1),
    ];
    const score = {
      games: [4 - 2 * winner, 2 + 2 * winner],
      points: [60, 60],
      winner: winner ? 1 : 0,
    } as const;
    const table = { at: Date.now(), match: 1, seats: bySeat((seat) => at(ids, seat)), isFourPeople: true };
    return { type: 'match', ...matchOf({ type: 'finished', ...table, ...score, record: RECORD }) };
  }

  const batches = Math.max(0, Math.floor(matches / BATCH) - 1);
  const writes = [
    () => keys.flatMap((key, index) => admission(key, index + 1)),
    ...times(batches, () => () => times(BATCH, played)),
    ...times(matches - batches * BATCH, () => () => [played()]),
  ];
  for (const entries of writes) {
    const next = advance(state, entries());
    await save({ ...next.change, effects: await effectsOf(next.steps, read) });
    const condensed = condense(next.state);
    if (condensed) await save(condensed.change);
    ({ state } = condensed ?? next);
  }
  await store.release(tenure);
  return { code, key: at(keys, 0), matches };
}

/** Milliseconds until a member has the lobby, the players' ladder and the latest matches. */
async function open({ url }: Running, { code, key, matches }: Built): Promise<number> {
  const start = performance.now();
  const client = clubClient({ base: url, code, key });
  const ladder = granted(await client.ask({ type: 'ladder', of: 'players' }));
  const latest = granted(await client.ask({ type: 'matches' }));
  const milliseconds = performance.now() - start;
  client.close();
  const seatsPlayed = ladder.rows.reduce((total, { played }) => total + played, 0);
  if (seatsPlayed !== 4 * matches || latest.matches[0]?.number !== matches)
    throw new Error(`The club does not have its ${matches} matches.`);
  return milliseconds;
}

async function benchStore(kind: (typeof STORES)[number]): Promise<void> {
  const storage = await openStorage(kind);
  let server: Running | undefined;
  try {
    const { redis, folder } = storage;
    const store = redis ? await RedisStore.connect(redis.url, DAY_MS) : new SqliteStore(folder, DAY_MS);
    const clubs = [await build(store, YOUNG), await build(store, OLD)];
    await store.close();
    const running = (server = await startServer(storage.flags));
    const spent: number[][] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      // They take turns to go first, and each is unloaded before the next round.
      for (const index of round % 2 ? [0, 1] : [1, 0])
        at(spent, index).push(await open(running, at(clubs, index)));
      await until(() => running.log().split('room unloaded').length > 2 * (round + 1));
    }
    const [young = 0, old = 0] = spent.map(median);
    report(`${kind}: a club of ${YOUNG} matches opens, ms`, young);
    report(`${kind}: a club of ${OLD} matches opens, ms`, old);
    report('  the second over the first', old / young, { atMost: 2 });
  } finally {
    await server?.stop();
    await storage.remove();
  }
}

export async function benchClub(): Promise<void> {
  for (const kind of STORES) await benchStore(kind);
}
